"""A question's choices, each with its pot, and its answers once they are shown."""

from math import ceil
from string import ascii_uppercase

from firmware_host.engine.view.palette import INK, WHITE
from firmware_host.games.quiz.scene import Asked
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import SMALLEST_TYPE, Canvas
from firmware_host.outputs.screen.paint.theme import BAD, GOLD, GOOD, MIST, PANEL, WELL
from firmware_host.outputs.screen.parts.tokens import pot_button, sticker

_LARGEST_TYPE = 48
# A line's height and a little more, and the share of each line that wrapped words fill.
_LINE, _FILL = 1.25, 0.88


def choice_tiles(canvas: Canvas, asked: Asked, claimant: int | None, area: Area) -> None:
    tiles, size = _lay_out(canvas, asked.choices, area)
    for pot, (choice, tile) in enumerate(zip(asked.choices, tiles, strict=False), 1):
        badge, words = _parts(tile)
        paint, ink = PANEL, WHITE
        if pot == asked.pick and claimant:
            paint, ink = canvas.view.colour_of(claimant), INK
            canvas.panel(tile.inset(-4), WHITE, 20)
        elif pot in asked.struck:
            paint, ink = WELL, MIST
        canvas.panel(tile, paint, 16)
        if pot in asked.struck:
            sticker(canvas, "cross", badge, BAD)
        elif canvas.view.has_pots:
            pot_button(canvas, pot, badge, tile)
        else:
            canvas.text(ascii_uppercase[pot - 1], badge, 48, INK if ink == INK else GOLD)
        with canvas.faded(0.6 if paint == WELL else 1):
            canvas.text(choice, words, size, ink, "left")


def answer_panel(canvas: Canvas, answers: tuple[str, ...], area: Area) -> None:
    canvas.panel(area, GOOD)
    tick, words = area.inset(20, 10).cut_left(70, 20)
    canvas.art("tick", tick.middle(tick.w))
    canvas.text("  /  ".join(answers), words, 76)


def _lay_out(canvas: Canvas, choices: tuple[str, ...], area: Area) -> tuple[list[Area], int]:
    """Returns the tiles in reading order, and one type size for all, so that none stands out.

    They go two abreast, unless a single column allows larger type.
    """
    widest = max(canvas.width(choice, _LARGEST_TYPE) for choice in choices) / _LARGEST_TYPE
    column = area.rows(len(choices), 10 if len(choices) <= 4 else 4, most=130)
    rows = area.rows(ceil(len(choices) / 2), 10, most=130)
    pairs = [tile for row in rows for tile in row.columns(2, 12)]
    for size in range(_LARGEST_TYPE, SMALLEST_TYPE, -2):
        for tiles in (column, pairs) if len(choices) <= 3 else (pairs, column):
            _, room = _parts(tiles[0])
            lines = room.h // (size * _LINE)
            if lines and widest * size <= room.w * (1 if lines == 1 else lines * _FILL):
                return tiles, size
    return column, SMALLEST_TYPE


def _parts(tile: Area) -> tuple[Area, Area]:
    badge, words = tile.inset(10, 2).cut_left(min(64, tile.h * 0.86), 12)
    return badge.middle(badge.w), words
