"""Dash's events, its state and its referee."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from typing import Any

from firmware_host.engine.events import Event, GameWon
from firmware_host.engine.referee import Check, GameState, Referee, game_move

STEPS_TO_WIN = 3
WORDS = ("otter", "cloud", "melon", "piano", "tulip", "igloo", "robin")


class Stepped(Event, name="stepped", undoable=True, cue="step"):
    seat: int


def _rename_presses(stored: dict[str, Any]) -> dict[str, Any]:
    """Version 1 called the steps `presses`."""
    return {"steps": stored["presses"]}


@dataclass(frozen=True)
class DashState(GameState):
    # A new game needs none. Add one whenever a released state changes its shape.
    upgrades = (_rename_presses,)

    # By seat.
    steps: dict[int, int]

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, steps in self.steps.items() if steps >= STEPS_TO_WIN)

    def word_of(self, seat: int) -> str:
        return WORDS[(seat + self.steps[seat]) % len(WORDS)]

    def checks(self, seats: Set[int]) -> Iterator[Check]:
        yield self.steps.keys() == seats, "steps"


class Dash(Referee[DashState]):
    def summary(self) -> dict[str, object]:
        return {"scores": list(self.state.steps.values()), "winners": list(self.state.winners)}

    @game_move
    def step(self, at_us: int, seat: int) -> None:
        steps = self.state.steps
        self.state = DashState(steps | {seat: steps[seat] + 1})
        self._say(Stepped(at_us, seat))
        if self.state.winners:
            self._say(GameWon(at_us, self.state.winners))
