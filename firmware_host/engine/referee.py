"""The shape of every game's rules: a frozen state, moves with their time, and a next deadline."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Set
from functools import wraps
from random import Random
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec, TypeVar

from firmware_host.engine.events import Event

# Something that must be true of a stored state, and the name of the part that it is about.
Check = tuple[bool, str]


class GameState:
    """A frozen dataclass that holds a whole game. Its fields are the store's format."""

    # Upgrade N turns the JSON of version N into that of version N + 1. The first version is 1.
    upgrades: ClassVar[tuple[Callable[[Any], Any], ...]] = ()

    def checks(self, seats: Set[int]) -> Iterable[Check]:
        """The rules that a stored state must obey. If one fails, the store drops the game."""
        del seats
        return ()


StateT = TypeVar("StateT", bound=GameState)
_Referee = TypeVar("_Referee", bound="Referee[Any]")
_Rest = ParamSpec("_Rest")


class Referee(ABC, Generic[StateT]):
    """`state` is the whole game, so keeping one is all that undo and the store need."""

    def __init__(self, state: StateT) -> None:
        self.state = state
        self._events: list[Event] = []

    @property
    def deadline_us(self) -> int | None:
        """When the game next changes by itself."""
        return None

    def _expire(self, at_us: int) -> None:
        """Called at the deadline. A game that has deadlines must override it."""
        raise NotImplementedError

    @abstractmethod
    def summary(self) -> dict[str, object]:
        """The state that `replay` and `history` print."""

    def advance(self, now_us: int) -> list[Event]:
        while (deadline_us := self.deadline_us) is not None and deadline_us <= now_us:
            self._expire(deadline_us)
        events, self._events = self._events, []
        return events

    def _say(self, *events: Event) -> None:
        self._events.extend(events)


def game_move(
    apply: Callable[Concatenate[_Referee, int, _Rest], None],
) -> Callable[Concatenate[_Referee, int, _Rest], list[Event]]:
    """Makes a method a move: deadlines up to its time pass first, and it returns the events.

    A move that does not fit the moment does nothing.
    """

    @wraps(apply)
    def act(
        referee: _Referee, at_us: int, /, *args: _Rest.args, **kwargs: _Rest.kwargs
    ) -> list[Event]:
        before = referee.advance(at_us)
        apply(referee, at_us, *args, **kwargs)
        return before + referee.advance(at_us)

    return act


def chance(seed: int, *purpose: str | int) -> Random:
    """A random source for one purpose, so that no generator's state needs to be kept."""
    return Random("/".join(map(str, (seed, *purpose))))


def seat_after(seat: int, seats: Iterable[int]) -> int:
    ring = sorted(seats)
    return ring[(ring.index(seat) + 1) % len(ring)]


def among(named: Iterable[int | None], seats: Set[int]) -> bool:
    return all(seat is None or seat in seats for seat in named)
