"""Players that see only the view, and act only by pressing buttons."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from firmware_host.engine.dealer import Pack
from firmware_host.engine.presses import Control
from firmware_host.engine.roster.people import Strength
from firmware_host.engine.view.view import View

# After its last move, a bot that sees no change tries again.
PATIENCE_US = 3_000_000

YES, NO = Control(None, "yes"), Control(None, "no")


class Move(NamedTuple):
    after_us: int
    control: Control


class Bot(ABC):
    """Plays one game for some seats. A game's `bot` part makes one.

    A bot with a `strength` sits among people. It has a pad of its own, so the layout in its
    view is always "pads". One without plays a demo, on the box's own buttons.
    """

    # The game's packs, which it may have read as a person might. It is told nothing else.
    packs: Sequence[Pack[Any]] = ()

    def __init__(self, seats: Sequence[int], rng: Random, strength: Strength | None = None) -> None:
        self._seats = seats
        self._rng = rng
        self._strength = strength

    @abstractmethod
    def moves(self, view: View, now_us: int) -> Iterator[Move]:
        """The presses to make unless the view changes first. None for another game's scene."""

    def _in(self, soonest_s: float, latest_s: float, control: Control) -> Move:
        return Move(round(self._rng.uniform(soonest_s, latest_s) * 1e6), control)

    def _sometimes(self, share: float) -> bool:
        return self._rng.random() < share


BotMaker = Callable[[Sequence[int], Random, Strength | None], Bot]


def buzzer(view: View, seat: int) -> Control:
    return Control(seat, "buzzer" if view.layout == "console" else "centre")


def pot(view: View, seat: int, position: int) -> Control:
    return Control(None if view.layout == "console" else seat, position)
