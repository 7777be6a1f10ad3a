"""The shape of each line of a scenario."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from annotated_types import Ge, Interval
from pydantic import BaseModel, ConfigDict, Field

from firmware_host.engine.events import Event
from firmware_host.engine.presses import MOST_LISTED_SEATS
from firmware_host.engine.referee import Referee

_Item = TypeVar("_Item")

# Stops at the first bad item: listing the mistakes of a huge deck would take gigabytes.
Several = Annotated[tuple[_Item, ...], Field(fail_fast=True)]
SeatNumber = Annotated[int, Interval(ge=1, le=MOST_LISTED_SEATS)]


class ScenarioLine(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Opening(ScenarioLine):
    """The first line, which sets up the game."""

    game: str
    seats: int

    def mistakes(self) -> Iterable[tuple[str, str, str]]:
        """Mistakes that the field types cannot catch, each as (key, problem, cure)."""
        return ()


class ScenarioStep(ScenarioLine):
    at_us: Annotated[int, Ge(0)]
    do: str


class SeatAction(ScenarioStep):
    seat: SeatNumber


@dataclass(frozen=True)
class ScenarioFormat:
    """A game's `scenario` part."""

    opening: type[Opening]
    # Each kind of action, by the value of its `do` key.
    actions: Mapping[str, type[ScenarioStep]]
    set_up: Callable[[Any], tuple[Referee[Any], list[Event]]]
    play: Callable[[Any, ScenarioStep], list[Event]]
