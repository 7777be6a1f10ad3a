"""Where each seat's plate goes, round a screen that lies flat."""

from collections.abc import Sequence
from typing import NamedTuple

from firmware_host.outputs.screen.messages import TableSide
from firmware_host.outputs.screen.paint.area import Area

# How far a plate reaches in from its edge, and the room that it takes with its margins.
DEPTH = 104
BAND = DEPTH + 12
WIDEST = 470
MOST_PLATES = 8
_GAP = 12

# By quarter turns clockwise: a plate at the left is turned once to face its seat.
_SIDES: tuple[TableSide, ...] = ("bottom", "left", "top", "right")
# By the number of seats, each side's initial. They go clockwise, like North, East, South, West.
_USUAL = ("", "b", "tb", "rbl", "trbl", "ttrbl", "ttrbbl", "tttrbbl", "tttrbbbl")
_LENGTHS = {"bottom": 16, "left": 9, "top": 16, "right": 9}
_BY_INITIAL = {side[0]: side for side in _SIDES}


class Place(NamedTuple):
    area: Area
    quarters: int


def sides_of(chosen: Sequence[TableSide | None], count: int) -> list[TableSide]:
    """The side of each of `count` plates. The first are the box's own seats, as `chosen`.

    The rest go where there is most room, as does a seat whose usual side another has chosen.
    """
    usual = (_BY_INITIAL[initial] for initial in _USUAL[len(chosen)])
    sides = [
        own or (None if side in chosen else side) for own, side in zip(chosen, usual, strict=True)
    ]
    sides += [None] * (count - len(sides))
    for index, own in enumerate(sides):
        sides[index] = own or max(_SIDES, key=lambda side: _LENGTHS[side] / (sides.count(side) + 1))
    return [side for side in sides if side]


def with_bands(area: Area, sides: Sequence[TableSide]) -> Area:
    """The area, and room for the plates on each side that has a seat."""
    bottom, left, top, right = (BAND * (side in sides) for side in _SIDES)
    return Area(area.x - left, area.y - top, area.w + left + right, area.h + top + bottom)


def places(screen: Area, sides: Sequence[TableSide]) -> dict[int, Place]:
    """Each plate's place, numbered from 1. Those that share a side go clockwise."""
    room = screen.inset(8)
    clear = room.inset(BAND * ("left" in sides or "right" in sides), 0)
    found: dict[int, Place] = {}
    for quarters, side in enumerate(_SIDES):
        seats = _clockwise([seat for seat, each in enumerate(sides, 1) if each == side], len(sides))
        row = {
            "bottom": clear.cut_bottom(DEPTH)[0].columns(len(seats), _GAP, WIDEST)[::-1],
            "left": room.cut_left(DEPTH)[0].rows(len(seats), _GAP, WIDEST)[::-1],
            "top": clear.cut_top(DEPTH)[0].columns(len(seats), _GAP, WIDEST),
            "right": room.cut_right(DEPTH)[0].rows(len(seats), _GAP, WIDEST),
        }[side]
        found |= {seat: Place(area, quarters) for seat, area in zip(seats, row, strict=True)}
    return found


def _clockwise(seats: list[int], count: int) -> list[int]:
    """Orders one side's seats. Where the numbers start again, the last comes before the first."""
    first = next((at for at, seat in enumerate(seats) if (seat - 2) % count + 1 not in seats), 0)
    return seats[first:] + seats[:first]
