"""The menu's Power off."""

import shutil
import subprocess

from firmware_host.engine.events import PowerOffAsked
from firmware_host.engine.update import Update
from firmware_host.engine.view.text import phrase
from firmware_host.support.faults import Faults
from firmware_host.support.worker import Worker

_COMMAND_WAIT_S = 1


class PowerSwitch:
    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self._asked = False
        self._worker = Worker(phrase("the power switch"), faults, self._step)
        self._worker.start()

    @staticmethod
    def available() -> bool:
        return shutil.which("systemctl") is not None

    def show(self, update: Update) -> None:
        if any(isinstance(event, PowerOffAsked) for event in update.events):
            self._asked = True
            self._worker.wake()

    def close(self) -> None:
        self._worker.close(_COMMAND_WAIT_S)

    def _step(self) -> None:
        if not self._asked:
            return
        self._asked = False
        command = ["systemctl", "--no-ask-password", "poweroff"]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        # A negative status means that the shutdown killed the command, which is no failure.
        if result.returncode > 0:
            self._faults.report(
                "power_off",
                "",
                f"Power off was refused ({result.stderr.strip()}). Run the installer again: it "
                "grants the permission. Meanwhile it is safe to pull the plug.",
            )
