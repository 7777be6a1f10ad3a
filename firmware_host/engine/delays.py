"""Even it up: a quick seat's press is acknowledged at once, and counts as that much later."""

from collections.abc import Mapping, Sized
from typing import Generic, TypeVar

from firmware_host.engine.cues import Cue, seat_voice
from firmware_host.engine.events import Event
from firmware_host.engine.option import Option
from firmware_host.engine.room import Room
from firmware_host.engine.sand import US_PER_MS
from firmware_host.engine.settings import ControlSettings
from firmware_host.engine.view.text import phrase

LONGEST_DELAY_MS = 5_000
# What a win adds to a seat's automatic delay. With equal steps, the quick seat would keep the lead
# that it took while its delay was growing.
STEP_AHEAD_MS, STEP_BEHIND_MS = 250, 150

# A game that honours the delays lists this among its options.
EVEN_IT_UP = Option(
    ControlSettings,
    "delays",
    phrase("Even it up"),
    {"off": phrase("No delays"), "by_hand": phrase("By hand"), "automatic": phrase("Automatic")},
    blurb=phrase("A quick player’s slaps count a little later"),
    in_lobby="pot",
)


class AnswerHeld(Event, name="answer_held"):
    """A delayed seat has answered. Nothing says yet whether it is right."""

    seat: int

    def cues(self, screenless: bool) -> tuple[Cue, ...]:
        del screenless
        return (seat_voice(self.seat),)


_Answer = TypeVar("_Answer")


class Lineup(Generic[_Answer]):
    """The seats that wait to be judged, in the order in which their presses count.

    A seat enters when it presses, and may give its answer later. Nobody behind it is due till then.
    """

    def __init__(self) -> None:
        self._counts_us: dict[int, int] = {}
        self._answers: dict[int, _Answer] = {}

    def __bool__(self) -> bool:
        return bool(self._counts_us)

    def __contains__(self, seat: int) -> bool:
        return seat in self._counts_us

    @property
    def next_us(self) -> int | None:
        return min(self._counts_us.values(), default=None)

    def enter(self, seat: int, at_us: int, delay_us: int) -> None:
        self._counts_us[seat] = at_us + delay_us

    def answer(self, seat: int, answer: _Answer) -> None:
        self._answers[seat] = answer

    def drop(self, seat: int) -> None:
        del self._counts_us[seat]

    def is_due(self, now_us: int) -> bool:
        if not self:
            return False
        return (seat := self._first()) in self._answers and self._counts_us[seat] <= now_us

    def take(self) -> tuple[int, _Answer]:
        self.drop(seat := self._first())
        return seat, self._answers.pop(seat)

    def _first(self) -> int:
        # Of equals, `min` gives the first to enter, which keeps the order drawn for a dead heat.
        return min(self._counts_us, key=self._counts_us.__getitem__)


def delay_us(room: Room, seat: int, seats: Sized) -> int:
    """A lone player has nobody to be even with, and so has no delay."""
    delay_ms = room.seating.contestants[seat].delay_ms
    if not delay_ms or len(seats) < 2 or room.settings[ControlSettings].delays == "off":
        return 0
    return delay_ms * US_PER_MS


def adjust_delays(room: Room, winner: int, scores: Mapping[int, int]) -> None:
    """Makes the next race a little harder for the winner of this one, if delays are automatic.

    Reaction times would mislead: a slow seat is usually beaten before it has pressed anything.
    """
    if room.settings[ControlSettings].delays != "automatic":
        return
    delays = {seat: room.seating.contestants[seat].delay_ms for seat in scores}
    ahead = scores[winner] * len(scores) > sum(scores.values())
    delays[winner] += STEP_AHEAD_MS if ahead else STEP_BEHIND_MS
    # Only the differences matter, so keep every delay as short as it can be.
    spare_ms = max(min(delays.values()), delays[winner] - LONGEST_DELAY_MS)
    room.set_delays({seat: max(0, delay_ms - spare_ms) for seat, delay_ms in delays.items()})
