"""Drops the presses that nobody meant: late slaps, a second Yes, and a worn switch's repeats."""

from firmware_host.engine.events import Event, Paused, Resumed
from firmware_host.engine.presses import Button, Press
from firmware_host.engine.sand import US_PER_MS
from firmware_host.engine.settings import ControlSettings


class Guard:
    def __init__(self, settings: ControlSettings) -> None:
        # While the screen is lost, pots are ignored: nobody can see what they would pick.
        self.screen_lost = False
        self._settings = settings
        self._hands_from_us = 0
        self._pots_from_us = 0
        self._yes_from_us = 0
        self._fresh_from_us: dict[tuple[int | None, Button], int] = {}

    def hear(self, event: Event) -> None:
        if event.late_slaps == "drop":
            self._hands_from_us = event.at_us + self._settings.late_hand_ms * US_PER_MS
        elif event.late_slaps == "accept":
            # The next race may start while late slaps are still being dropped, so stop now.
            self._hands_from_us = 0
        elif isinstance(event, Paused):
            self._pots_from_us = event.at_us + self._settings.late_hand_ms * US_PER_MS
        elif isinstance(event, Resumed):
            self._pots_from_us = 0

    def admits(self, press: Press) -> bool:
        button, at_us = press.button, press.ranked_us
        if button == "no":
            return True
        if button == "yes":
            if at_us < self._yes_from_us:
                return False
            self._yes_from_us = at_us + self._settings.second_yes_ms * US_PER_MS
            return True
        if isinstance(button, int) and (self.screen_lost or at_us < self._pots_from_us):
            return False
        return at_us >= self._hands_from_us

    def is_late(self, press: Press) -> bool:
        """It may have been meant for the game that has just been paused."""
        return press.ranked_us < self._pots_from_us

    def is_repeat(self, press: Press) -> bool:
        """A worn switch can open for 90 ms in one push, which no debounce can tell from two."""
        return press.at_us < self._fresh_from_us.get((press.seat, press.button), 0)

    def note_acted(self, press: Press) -> None:
        self._fresh_from_us[press.seat, press.button] = (
            press.at_us + self._settings.repeat_ms * US_PER_MS
        )
