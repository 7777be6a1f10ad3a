"""Sketch's board: a winding path, and the pawns that hop along it."""

from itertools import pairwise
from math import ceil

from firmware_host.engine.view.palette import INK, PAINT
from firmware_host.games.sketch.cards import Square
from firmware_host.games.sketch.drawing.dice import TUMBLE_MS
from firmware_host.games.sketch.events import Rolled
from firmware_host.outputs.screen.paint.area import Area, around
from firmware_host.outputs.screen.paint.canvas import Canvas, steady
from firmware_host.outputs.screen.paint.motion import between, hop
from firmware_host.outputs.screen.paint.theme import GOLD, MIST, PAPER, WELL
from firmware_host.outputs.screen.parts.tokens import pawn, symbol

HOP_MS = 190

# By how many pawns share a square: their height, and where each stands, in squares.
_SHARING = {
    1: (1.25, ((0, -0.16),)),
    2: (1.05, ((-0.3, -0.12), (0.3, -0.12))),
    3: (0.85, ((0, -0.34), (-0.36, 0.14), (0.36, 0.14))),
    4: (0.78, ((-0.3, -0.4), (0.3, -0.4), (-0.3, 0.26), (0.3, 0.26))),
}


def move_ms(roll: Rolled) -> int:
    """How long a move takes, from the roll until the pawn has come to rest."""
    return TUMBLE_MS + HOP_MS * roll.value


def _cells(count: int, area: Area) -> list[Area]:
    """The largest cells that fit, left to right and back again."""
    across = max(range(1, count + 1), key=lambda n: min(area.w / n, area.h / ceil(count / n) / 1.1))
    rows = area.rows(ceil(count / across), most=150)
    return [
        cell
        for index, row in enumerate(rows)
        for cell in row.columns(across, most=150)[:: -1 if index % 2 else 1]
    ][:count]


def square(canvas: Canvas, kind: Square, area: Area) -> None:
    canvas.panel(area, INK, area.w * 0.26)
    face = area.inset(area.w * 0.04)
    if kind == "finish":
        canvas.panel(face, GOLD, area.w * 0.22)
        canvas.art("flag", face.inset(area.w * 0.1))
    elif kind == "joker":
        canvas.panel(face, PAPER, area.w * 0.22)
        canvas.text("?", face, area.h * 0.7, INK)
    else:
        canvas.panel(face, PAINT[kind], area.w * 0.22)
        symbol(canvas, kind, face.inset(area.w * 0.19))


@steady
def _path(canvas: Canvas, squares: tuple[Square, ...], area: Area) -> list[Area]:
    """Draws the squares and the path between them, and returns each square's area."""
    canvas.panel(area, WELL)
    cells = _cells(len(squares), area.inset(20, 14).moved(0, 4))
    size = min(cells[0].w * 0.9, cells[0].h * 0.82)
    for one, other in pairwise(cells):
        across, down = abs(other.cx - one.cx), abs(other.cy - one.cy)
        x, y = (one.cx + other.cx) / 2, (one.cy + other.cy) / 2
        canvas.panel(around(x, y, across or size * 0.4, down or size * 0.4), MIST, 0)
    for kind, cell in zip(squares, cells, strict=True):
        square(canvas, kind, cell.middle(size))
    return [cell.middle(size) for cell in cells]


@steady
def board(
    canvas: Canvas,
    squares: tuple[Square, ...],
    pawns: tuple[tuple[int, int], ...],
    roll: Rolled | None,
    area: Area,
) -> None:
    cells = _path(canvas, squares, area)
    size = cells[0].w
    places = {seat: _place(canvas, seat, at, roll) for seat, at in pawns}
    for seat, place in sorted(places.items(), key=lambda item: item[1] % 1):
        sharing = [other for other, there in places.items() if there == place]
        height, spots = _SHARING[len(sharing)]
        across, down = spots[sharing.index(seat)]
        one, other, part = cells[int(place)], cells[ceil(place)], place % 1
        x = between(one.cx, other.cx, part) + size * across
        y = between(one.cy, other.cy, part) + size * (down - 0.45 * hop(part))
        pawn(canvas, seat, around(x, y, size * height))


def _place(canvas: Canvas, seat: int, at: int, roll: Rolled | None) -> float:
    """Where a pawn is now, which is between two squares during a hop."""
    if roll is None or roll.seat != seat or roll.square != at:
        return at
    steps = at - roll.origin
    return at - steps * (1 - canvas.progress(HOP_MS * max(1, steps), TUMBLE_MS, roll.at_us))
