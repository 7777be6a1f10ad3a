"""When a press that did nothing is told why, and for how long."""

from firmware_host.engine.presses import Press
from firmware_host.engine.view.text import Text, phrase
from firmware_host.engine.view.view import Hint

# A hand that lands this soon after the scene changed was aimed at the scene before.
REACTION_US = 300_000
# One hint replaces another no sooner than this, so that drumming cannot make them flash.
STEADY_US = 700_000

NEEDS_A_PHONE = phrase("This game needs a phone: scan the code")


def not_now(press: Press) -> Text:
    """For when there is no better reason to give."""
    if press.button in ("yes", "no"):
        return phrase("There is nothing to decide just now")
    if press.button == "buzzer" or (press.button == "centre" and press.seat):
        return phrase("No need to buzz just now")
    if press.button == "centre":
        return phrase("The centre is not in use just now")
    return phrase("Pot {pot} is not in use just now", pot=press.button)


class Hints:
    def __init__(self) -> None:
        self.current: Hint | None = None
        self._from_us = 0

    def tell(self, press: Press, reason: Text | None) -> None:
        at_us, current = press.ranked_us, self.current
        if reason is None or at_us < self._from_us:
            return
        if (
            current
            and (current.text, current.seat) == (reason, press.seat)
            and current.shows(at_us)
        ):
            return
        self.current = Hint(reason, at_us, press.seat)
        self._from_us = at_us + STEADY_US

    def note_acted(self, press: Press) -> None:
        """Whoever was told has found a button that works."""
        if self.current and self.current.seat in (None, press.seat):
            self.current = None

    def note_new_scene(self, at_us: int) -> None:
        self.current = None
        self._from_us = max(self._from_us, at_us + REACTION_US)
