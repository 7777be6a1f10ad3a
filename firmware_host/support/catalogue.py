"""The games that a box has. Each entry point takes it from `games`, and passes it down."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Generic, TypeVar

from firmware_host.engine.cues import SHARED_CUES, Cue
from firmware_host.engine.game import Game

_Kind = TypeVar("_Kind")


@dataclass(frozen=True)
class Part(Generic[_Kind]):
    """A module that a game's folder may have, such as `lights`, whose value is its `LIGHTS`."""

    name: str


@dataclass(frozen=True)
class Catalogue:
    """The games by name, so that it can go to another process. Each part is imported on use."""

    package: str
    keys: tuple[str, ...]

    @property
    def games(self) -> Mapping[str, Game]:
        return _values(self, "", "GAME")

    @property
    def cues(self) -> Mapping[Cue, int]:
        """Every cue, with the milliseconds for which it keeps the next one waiting."""
        own = {cue: ms for game in self.games.values() for cue, ms in game.cues.items()}
        return SHARED_CUES | own

    def parts(self, part: Part[_Kind]) -> Mapping[str, _Kind]:
        """That part of each game that has it, by the game's key."""
        return _values(self, f".{part.name}", part.name.upper())


@cache
def _values(catalogue: Catalogue, suffix: str, name: str) -> dict[str, Any]:
    modules = {key: f"{catalogue.package}.{key}{suffix}" for key in catalogue.keys}
    return {
        key: getattr(import_module(module), name)
        for key, module in modules.items()
        if find_spec(module)
    }


def files_named(name: str) -> list[Path]:
    """The package's files of this name, such as "art/pot.svg", in the games' folders or ours."""
    return sorted(Path(__file__).parents[1].glob(f"*/*/{name}"))
