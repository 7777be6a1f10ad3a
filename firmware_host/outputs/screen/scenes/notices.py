"""The scenes that are only words: a maker's game, and news of what has gone wrong."""

from dataclasses import dataclass
from math import ceil

from firmware_host.engine.view.palette import INK, PAINT
from firmware_host.engine.view.scenes import FailureScene, NoticeScene, ProblemScene
from firmware_host.engine.view.text import Text, phrase
from firmware_host.engine.view.view import Scene
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.lettering import LEADING
from firmware_host.outputs.screen.paint.theme import (
    GOLD,
    MIST,
    PANEL,
    PAPER,
    STAGE,
    TALL_STAGE,
    UNPAINTED,
)
from firmware_host.outputs.screen.parts.header import header
from firmware_host.outputs.screen.parts.mascot import sam
from firmware_host.outputs.screen.parts.ring import sandglass
from firmware_host.outputs.screen.parts.surround import surround
from firmware_host.outputs.screen.parts.tokens import pot_button

_SIZES = (96, 84, 72, 64, 56, 48, 42, 36, 32, 28, 24)
# A little over the type's own, so that rounding to pixels does not shrink one line alone.
_ROW = LEADING * 1.04
_GAP = 10


@dataclass(frozen=True)
class UndrawableScene(Scene):
    """Takes the place of a scene whose drawing raised an exception."""


def draw_notice(canvas: Canvas, scene: NoticeScene) -> None:
    surround(canvas, scene.title)
    figure, room = STAGE.cut_left(280, 10)
    if canvas.view.glass:
        sandglass(canvas, figure.inset(8))
    else:
        sam(canvas, figure, PAINT["orange"])
    if scene.question:
        alone = not (scene.message or scene.choices)
        band, room = room.cut_bottom(room.h if alone else 84, _GAP)
        canvas.panel(band, GOLD, 30)
        _lines(canvas, scene.question, band.inset(30, 6))
        if alone:
            return
    if scene.choices:
        height = min(88 * _choice_rows(scene.choices), room.h * (0.58 if scene.message else 1))
        grid, rest = room.cut_bottom(height, _GAP)
        _choices(canvas, scene.choices, grid if scene.message else room.middle(room.w, height))
        room = rest
    if scene.message or not scene.choices:
        canvas.panel(room, PAPER, 30)
        _lines(canvas, scene.message, room.inset(36, room.h * 0.05))


def _choice_rows(choices: tuple[str, ...]) -> int:
    return len(choices) if len(choices) <= 3 else ceil(len(choices) / 2)


def _choices(canvas: Canvas, choices: tuple[str, ...], grid: Area) -> None:
    down = _choice_rows(choices)
    across = ceil(len(choices) / down)
    cells = [cell for row in grid.rows(down, 8) for cell in row.columns(across, _GAP)]
    for number, (choice, cell) in enumerate(zip(choices, cells, strict=False), 1):
        canvas.disc(cell, PANEL)
        badge, words = cell.inset(6, 0).cut_left(cell.h - 12, 14)
        pot_button(canvas, number, badge.middle(badge.w), cell)
        canvas.text(choice, words.cut_right(16)[1], 42, align="left")


def _lines(canvas: Canvas, text: str, area: Area) -> None:
    """Writes the text with its line breaks. Lines for which there is no room run together."""
    lines = text.strip().splitlines()
    most = max(1, int(area.h / (_SIZES[-1] * _ROW)))
    if len(lines) > most:
        lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    if len(lines) < 2:
        canvas.text("".join(lines), area, min(_SIZES[0], area.h * 0.7), INK)
        return
    for size in _SIZES:
        rows = [_rows_needed(canvas, line, area.w * _SIZES[0] / size) for line in lines]
        if sum(rows) * size * _ROW <= area.h:
            break
    else:
        rows = [1] * len(lines)
    room = area.middle(area.w, sum(rows) * size * _ROW)
    for line, count in zip(lines, rows, strict=True):
        place, room = room.cut_top(count * size * _ROW)
        canvas.text(line, place, size, INK)


def _rows_needed(canvas: Canvas, line: str, width: float) -> int:
    """How many rows the line wraps to in the largest type, which measures each word only once."""
    rows, used = 1, 0.0
    for word in line.split():
        wide = canvas.width(f"{word} ", _SIZES[0])
        if used and used + wide > width:
            rows, used = rows + 1, 0
        more, used = divmod(used + wide, width)
        rows += int(more)
    return rows


def draw_failure(canvas: Canvas, scene: FailureScene) -> None:
    header(canvas, scene.title)
    heading, room = TALL_STAGE.cut_top(90, 10)
    canvas.text(phrase("This game has stopped"), heading, 72, GOLD)
    advice = phrase("There is a mistake in its program. The log has the details.")
    _trouble(canvas, scene.detail, advice, room)


def draw_problem(canvas: Canvas, scene: ProblemScene) -> None:
    header(canvas, phrase("The box cannot start"))
    advice = phrase("Mend the file, and the box will try again by itself.")
    _trouble(canvas, scene.detail, advice, TALL_STAGE)


def draw_undrawable(canvas: Canvas, _: UndrawableScene) -> None:
    # The exception's own words are not shown, since they might hold a secret.
    advice = phrase("The buttons still work. The log has the details.")
    _trouble(canvas, phrase("This page cannot be shown"), advice, TALL_STAGE)


def _trouble(canvas: Canvas, detail: Text | str, advice: Text, area: Area) -> None:
    note, room = area.cut_bottom(60, 10)
    figure, card = room.cut_left(260, 10)
    sign, figure = figure.inset(0, 30).cut_top(room.h * 0.31)
    canvas.art("warning", sign, GOLD)
    sam(canvas, figure, UNPAINTED)
    canvas.panel(card, PAPER, 30)
    canvas.text(detail, card.inset(32, 20), 44, INK, "left")
    canvas.text(advice, note, 36, MIST)
