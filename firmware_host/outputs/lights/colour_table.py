"""Remembers what is worked out from a colour. Patterns use the same ones over and over."""

from collections.abc import Callable
from typing import TypeVar

from firmware_host.engine.colours import Rgb

_MOST_COLOURS = 1024

_Value = TypeVar("_Value")


class ColourTable(dict[Rgb, _Value]):
    """A cache by colour. It is a dict, which is over twice as quick to read as an `lru_cache`."""

    def __init__(self, work_out: Callable[[Rgb], _Value]) -> None:
        self._work_out = work_out

    def __missing__(self, colour: Rgb) -> _Value:
        if len(self) >= _MOST_COLOURS:
            self.clear()
        self[colour] = value = self._work_out(colour)
        return value
