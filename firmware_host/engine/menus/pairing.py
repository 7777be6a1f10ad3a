"""Shows the code that makes a phone the host's."""

from collections.abc import Callable, Iterator

from firmware_host.engine.actions.action import Action, going_back, prompts_of
from firmware_host.engine.actions.activity import Activity, Picture
from firmware_host.engine.view.scenes import PairingScene

PAIRING_US = 120_000_000


class Pairing(Activity):
    """Every guest can see the screen, so a code works once, and only while it is shown."""

    def __init__(self, code: str, now_us: int, back: Callable[[], None]) -> None:
        self.code = code
        self._back = back
        self._until_us = now_us + PAIRING_US

    @property
    def deadline_us(self) -> int:
        return self._until_us

    def expire(self) -> None:
        self._back()

    def actions(self) -> Iterator[Action]:
        yield going_back(self._back, "no", "yes", "escape")

    def picture(self) -> Picture:
        return Picture(PairingScene(self.code), prompts_of(self.actions()))
