"""What the rings and the lamps have in common."""

from collections.abc import Callable
from typing import Protocol

from firmware_host.engine.sand import SECOND_US
from firmware_host.engine.view.text import Text
from firmware_host.engine.view.view import View
from firmware_host.support.clock import Clock

# Even a still light is set this often: WLED goes back to its own effect after 2.5 s of silence.
REFRESH_US = SECOND_US
# Sleeps for so many seconds. It ends early, with True, if there is a new view.
WokenWithin = Callable[[float], bool]


class Fixture(Protocol):
    """A chain of rings, or the lamps. Only its own thread calls it."""

    name: Text

    def step(self, view: View, now_us: int) -> int:
        """Shows the view as well as it can now, and says when to be called again."""

    def play_ahead(self, view: View, clock: Clock, woken_within: WokenWithin) -> bool:
        """Draws and sends the next few frames in one go, if that is cheaper than stepping.

        True means that a step is due at once, as it always is after a True from `woken_within`.
        """

    def close(self) -> None:
        """Goes dark, and lets go of the device. A later step takes it up again."""
