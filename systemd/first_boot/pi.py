"""What the first-boot step asks of the machine, beyond what the installer does."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from installer.places import CHECKOUT
from installer.system import System

SYNCHRONISED = Path("/run/systemd/timesync/synchronized")
MAX_LOG_CHARACTERS = 100_000


class BootingPi(System):
    def now(self) -> float:
        return time.time()

    def has_network(self) -> bool:
        """Whether a router is known. Only a download can tell if it leads anywhere."""
        return any(self.ask("ip", family, "route", "show", "default") for family in ("-4", "-6"))

    def clock_is_synchronised(self) -> bool:
        return self.at(SYNCHRONISED).exists()

    def clock_is_settled(self) -> bool:
        """Whether it has been set, or nothing is going to set it."""
        state = self.ask("systemctl", "is-active", "systemd-timesyncd.service")
        return self.clock_is_synchronised() or state != "active"

    def is_applying_settings(self) -> bool:
        return bool(self.ask("systemctl", "list-jobs", "--no-legend", "cloud-*.service"))

    def run_installer(self, options: list[str], follow: Callable[[str], None]) -> int:
        """Gives `follow` each line of its output, and returns its status."""
        # The causes of a failure are known by their English. A cache could be cut short.
        environment = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "", "PIP_NO_CACHE_DIR": "1"}
        with subprocess.Popen(
            [sys.executable, CHECKOUT / "systemd/install.py", *options],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as installer:
            for line in installer.stdout or ():
                if line.strip():
                    follow(line.rstrip())
        return installer.returncode

    def keep_log(self, path: Path, output: str) -> None:
        self.at(path).write_text(f"{output[-MAX_LOG_CHARACTERS:]}\n", encoding="utf-8")
        # The owner's next move is to pull the plug, and read it on a laptop.
        self.execute(["sync"])
