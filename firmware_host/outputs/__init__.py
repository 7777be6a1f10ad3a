"""Everything that is told of each change: the screen, lights, sound, terminal and bots."""

from typing import Protocol

from firmware_host.engine.update import Update


class Output(Protocol):
    def show(self, update: Update) -> None:
        """Shows a change. It runs on the daemon's thread, so it must neither block nor raise."""

    def close(self) -> None: ...
