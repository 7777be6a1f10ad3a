"""Sketch's scenarios, for `buzzbox replay`."""

from collections.abc import Callable, Iterator
from itertools import cycle
from typing import Annotated, Literal

from annotated_types import Interval, MinLen
from pydantic import Field

from firmware_host.engine.events import Event
from firmware_host.engine.settings import Settings
from firmware_host.games.sketch.cards import CATEGORIES, Category, Square, Word, WordCard
from firmware_host.games.sketch.deck import StackedDeck
from firmware_host.games.sketch.rules import Sketch
from firmware_host.games.sketch.state import MAX_TEAMS, set_board
from firmware_host.tools.replay.lines import (
    Opening,
    ScenarioFormat,
    ScenarioLine,
    ScenarioStep,
    SeatAction,
    SeatNumber,
    Several,
)

WordText = Annotated[str, Field(pattern=r"[^▲\s]")]


class SketchCardLine(ScenarioLine):
    red: WordText
    orange: WordText
    yellow: WordText
    green: WordText
    blue: WordText


class SketchOpening(Opening):
    game: Literal["sketch"]
    seats: Annotated[int, Interval(ge=2, le=MAX_TEAMS)]
    board: Annotated[Several[Square], MinLen(2)]
    deck: Annotated[Several[SketchCardLine], MinLen(1)]
    first: SeatNumber | None = None
    dice: Several[Annotated[int, Interval(ge=1, le=6)]] = ()
    seed: int = 0

    def mistakes(self) -> Iterator[tuple[str, str, str]]:
        if self.first and self.first > self.seats:
            yield "first", f"there is no seat {self.first}", f"Use 1 to {self.seats}"
        if self.board[-1] != "finish" or self.board.count("finish") > 1:
            yield "board", 'needs "finish" at its end, and only there', "Move or add it"


class Choose(ScenarioStep):
    category: Category


def _set_up(opening: SketchOpening) -> tuple[Sketch, list[Event]]:
    deck = cycle(
        WordCard(number, tuple(Word.parse(getattr(card, category)) for category in CATEGORIES))
        for number, card in enumerate(opening.deck, 1)
    )
    state = set_board(tuple(range(1, opening.seats + 1)), opening.board, opening.seed)
    referee = Sketch(state, Settings(), StackedDeck(deck), opening.dice)
    return referee, referee.begin(0, opening.first) if opening.first else []


# The steps that need nothing but their time.
_TIMED_STEPS: dict[str, Callable[[Sketch, int], list[Event]]] = {
    "start": Sketch.start,
    "accept": Sketch.accept,
    "reject": Sketch.reject,
    "roll": Sketch.roll,
    "wait": Sketch.advance,
}


def _play(referee: Sketch, step: ScenarioStep) -> list[Event]:
    match step:
        case Choose():
            return referee.choose(step.at_us, step.category)
        case SeatAction():
            return (referee.buzz if step.do == "buzz" else referee.foul)(step.at_us, step.seat)
    return _TIMED_STEPS[step.do](referee, step.at_us)


_STEPS: dict[str, type[ScenarioStep]] = {"choose": Choose, "buzz": SeatAction, "foul": SeatAction}
_STEPS |= dict.fromkeys(_TIMED_STEPS, ScenarioStep)
SCENARIO = ScenarioFormat(SketchOpening, _STEPS, _set_up, _play)
