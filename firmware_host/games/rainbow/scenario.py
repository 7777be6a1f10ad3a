"""Rainbow's scenarios, for `buzzbox replay`."""

from collections.abc import Iterator
from typing import Annotated, Literal

from annotated_types import Interval, Len, MinLen
from pydantic import Field

from firmware_host.engine.colours import HUES, Colour, Hue
from firmware_host.engine.events import Event
from firmware_host.engine.presses import MOST_LISTED_SEATS
from firmware_host.engine.referee import chance
from firmware_host.games.rainbow.cards import RainbowCard, Side
from firmware_host.games.rainbow.deck import generate_pots
from firmware_host.games.rainbow.rules import Rainbow
from firmware_host.games.rainbow.settings import RainbowSettings
from firmware_host.games.rainbow.state import RainbowState
from firmware_host.tools.replay.lines import (
    Opening,
    ScenarioFormat,
    ScenarioLine,
    ScenarioStep,
    SeatAction,
    Several,
)

Position = Annotated[int, Interval(ge=1, le=7)]


class RainbowCardLine(ScenarioLine):
    bands: Annotated[Several[Colour], Len(7, 7)]
    extras: Several[Colour] = ()


class RainbowOpening(Opening):
    game: Literal["rainbow"]
    seats: Annotated[int, Interval(ge=2, le=MOST_LISTED_SEATS)]
    level: Literal[1, 2, 3, 4]
    side: Side
    deck: Annotated[Several[RainbowCardLine], MinLen(1)]
    circle: Annotated[Several[Hue], Len(7, 7)] | None = None
    seed: int = 0

    def mistakes(self) -> Iterator[tuple[str, str, str]]:
        if self.circle and len(set(self.circle)) < len(self.circle):
            yield "circle", "has a colour twice", "List each of the seven once"


class Slap(SeatAction):
    button: Position | Literal["centre"]


class Swap(ScenarioStep):
    position: Annotated[Position, Field(alias="with")]


def _set_up(opening: RainbowOpening) -> tuple[Rainbow, list[Event]]:
    state = RainbowState(
        level=opening.level,
        back="background",
        side=opening.side,
        pots=generate_pots(opening.circle or HUES, chance(opening.seed, "pots")),
        deck=tuple(RainbowCard(card.bands, card.extras) for card in opening.deck),
        scores=dict.fromkeys(range(1, opening.seats + 1), 0),
        active=1,
    )
    return Rainbow(state, RainbowSettings()), []


def _play(referee: Rainbow, action: ScenarioStep) -> list[Event]:
    match action:
        case Slap():
            return referee.slap(action.at_us, action.seat, action.button)
        case Swap():
            return referee.swap(action.at_us, action.position)
    return (referee.flip if action.do == "flip" else referee.advance)(action.at_us)


SCENARIO = ScenarioFormat(
    RainbowOpening,
    {"flip": ScenarioStep, "slap": Slap, "swap": Swap, "wait": ScenarioStep},
    _set_up,
    _play,
)
