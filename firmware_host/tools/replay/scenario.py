"""Plays a scenario. It is read whole first, so that a bad one prints no events."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from firmware_host.engine.events import Event
from firmware_host.support.catalogue import Catalogue, Part
from firmware_host.support.errors import BadInputError
from firmware_host.support.textfile import TextLines
from firmware_host.tools.replay.lines import (
    ScenarioFormat,
    ScenarioLine,
    ScenarioStep,
    SeatAction,
)

MAX_SCENARIO_BYTES = 8 * 1024 * 1024
MAX_SCENARIO_LINES = 1_000_000
# Room for a deck of about 10,000 cards.
LONGEST_SCENARIO_LINE = 1024 * 1024

_MOST_MISTAKES = 1_000

_Line = TypeVar("_Line", bound=ScenarioLine)


def replay(
    path: Path, hear: Callable[[list[Event]], None], catalogue: Catalogue
) -> dict[str, object]:
    """Plays a scenario, passing its events to `hear`. Returns the closing state."""
    formats = catalogue.parts(Part[ScenarioFormat]("scenario"))
    lines = TextLines(
        path, MAX_SCENARIO_BYTES, most_lines=MAX_SCENARIO_LINES, longest_line=LONGEST_SCENARIO_LINE
    )

    def rows() -> Iterator[_NumberedLine]:
        stripped = enumerate(map(str.strip, lines), 1)
        return (_NumberedLine(path, number, text) for number, text in stripped if text)

    if not (first := next(rows(), None)):
        raise BadInputError(path, "is empty", "Begin with a line that sets up the game")
    opening = first.parse("game", {game: each.opening for game, each in formats.items()})
    for mistake in opening.mistakes():
        raise first.error(*mistake)
    scenario = formats[opening.game]
    for _ in _actions(rows(), scenario, opening.seats):
        pass
    referee, events = scenario.set_up(opening)
    hear(events)
    # Parsed again, because holding a long scenario's actions would take hundreds of MiB.
    for action in _actions(rows(), scenario, opening.seats):
        hear(scenario.play(referee, action))
    return referee.summary()


def _actions(
    rows: Iterator["_NumberedLine"], scenario: ScenarioFormat, seats: int
) -> Iterator[ScenarioStep]:
    last_us = 0
    for row in islice(rows, 1, None):
        action = row.parse("do", scenario.actions)
        if action.at_us < last_us:
            problem = f"{action.at_us} is before the last action's {last_us}"
            raise row.error("at_us", problem, "Put the actions in time order")
        if isinstance(action, SeatAction) and action.seat > seats:
            raise row.error("seat", f"there is no seat {action.seat}", f"Use 1 to {seats}")
        last_us = action.at_us
        yield action


@dataclass(frozen=True)
class _NumberedLine:
    path: Path
    number: int
    text: str

    def error(self, key: str, problem: str, cure: str) -> BadInputError:
        place = f"line {self.number}, {key}" if key else f"line {self.number}"
        return BadInputError(self.path, problem, cure, place=place)

    def parse(self, kind_key: str, kinds: Mapping[str, type[_Line]]) -> _Line:
        try:
            fields = json.loads(self.text)
        except (ValueError, RecursionError) as error:
            problem = f"is not JSON ({getattr(error, 'msg', 'it is too deep or too long')})"
            raise self.error("", problem, "Write one whole object on each line") from error
        if not isinstance(fields, dict):
            raise self.error("", "is not a JSON object", "Write one {...} on each line")
        kind = fields.get(kind_key)
        if not isinstance(kind, str) or kind not in kinds:
            problem = f"{_shown(kind)} is unknown" if kind_key in fields else "is missing"
            raise self.error(kind_key, problem, f"Use one of: {', '.join(kinds)}")
        try:
            return kinds[kind].model_validate_json(self.text)
        except ValidationError as error:
            raise self._explain(error) from error

    def _explain(self, error: ValidationError) -> BadInputError:
        if error.error_count() > _MOST_MISTAKES:
            problem = f"has {error.error_count():,} mistakes"
            return self.error("", problem, "Check that it is the right file")
        # A misspelt key is also a missing one, and the misspelling is the better clue.
        first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        if first["loc"][:1] == ("button",) and first["type"] != "missing":
            problem = f"{_shown(first['input'])} is not a button"
            return self.error("button", problem, 'Use 1 to 7, or "centre"')
        key = "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in first["loc"])[1:]
        if first["type"] == "missing":
            return self.error(key, "is missing", "Add it")
        if first["type"] == "extra_forbidden":
            return self.error(key, "is not a known key", "Check its spelling, or remove it")
        _, should, rule = first["msg"].replace(" after validation", "").partition(" should ")
        cure = f"It should {rule}" if should and "pattern" not in rule else "Write a plain word"
        return self.error(key, f"{_shown(first['input'])} does not fit", cure)


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 40 else f"{text[:39]}…"
