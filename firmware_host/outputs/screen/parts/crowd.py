"""Sums up more seats than there is room for: the few that matter most, and a count."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from firmware_host.engine.view.text import phrase
from firmware_host.engine.view.view import Seat
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.theme import MIST

# The most seats that are legible side by side, or in a list, on the smallest screen.
LEGIBLE = 8

_Item = TypeVar("_Item")


def shortlist(
    items: Sequence[_Item], places: int = LEGIBLE, needed: Callable[[_Item], object] = bool
) -> tuple[list[_Item], int]:
    """The items to show, in their order, and how many are left out.

    If some are, the last place is left for `others`, and `needed` items are the last to go.
    """
    if len(items) <= places:
        return list(items), 0
    kept = sorted(range(len(items)), key=lambda at: not needed(items[at]))[: places - 1]
    return [items[at] for at in sorted(kept)], len(items) - len(kept)


def leading_seats(seats: Sequence[Seat]) -> tuple[list[Seat], int]:
    """A `shortlist` of the best scores, and of whoever has the floor or has just won."""
    if len(seats) > LEGIBLE:
        seats = sorted(seats, key=lambda seat: -(seat.score or 0))
    return shortlist(seats, needed=lambda seat: seat.signal in ("first", "winner"))


def others(canvas: Canvas, count: int, area: Area) -> None:
    """Says how many were left out, if any were."""
    if count:
        words = phrase("…and {n} more", n=count) if area.w > 100 else f"+{count}"
        canvas.text(words, area, 30, MIST)
