"""A lone player's race against their own record."""

from firmware_host.engine.bests import Best
from firmware_host.engine.colours import Rgb
from firmware_host.engine.view.palette import INK, PAINT, WHITE
from firmware_host.engine.view.text import Text, counted, phrase
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import Canvas, steady
from firmware_host.outputs.screen.paint.motion import hop
from firmware_host.outputs.screen.paint.theme import GOLD, MIST, PANEL, WELL
from firmware_host.outputs.screen.parts.mascot import sam

_CORNER = Area(728, 468, 116, 90)
_JUMPS = 6


@steady
def corner(canvas: Canvas, to_beat: Best) -> None:
    canvas.panel(_CORNER, WELL, 16)
    time, top = _CORNER.inset(8, 4).cut_bottom(30)
    icon, score = top.cut_left(46, 2)
    canvas.art("crown", icon, GOLD)
    canvas.text(str(to_beat.score), score, 42, GOLD)
    canvas.text(_seconds(to_beat) if to_beat.time_us else phrase("Record"), time, 26, MIST)


def bars(canvas: Canvas, result: Best, to_beat: Best | None, area: Area) -> None:
    """Draws a bar for this game so far, above one for the record."""
    canvas.panel(area, WELL)
    own, other = area.inset(16, 6).rows(2)
    most = max(1, result.score, to_beat.score if to_beat else 0)
    _bar(canvas, phrase("This game"), result, most, own, WHITE)
    if to_beat:
        _bar(canvas, phrase("Record"), to_beat, most, other, GOLD)
    else:
        canvas.text(phrase("Finish to set the first record"), other, 28, GOLD)


def celebration(canvas: Canvas, result: Best, beaten: Best | None, area: Area) -> None:
    canvas.panel(area, PANEL, 25)
    jump = 20 * hop(canvas.progress(_JUMPS * 600) * _JUMPS % 1)
    figure = area.part(0.39, 0.2, 0.22, 0.35).moved(0, -jump)
    sam(canvas, figure, PAINT["orange"])
    canvas.art("crown", figure.part(0.14, -0.3, 0.62, 0.42), GOLD)
    canvas.text(phrase("New record!"), area.part(0.05, 0.55, 0.9, 0.17), 76, GOLD, rim=INK)
    canvas.text(_in_words(result), area.part(0.05, 0.73, 0.9, 0.12), 50)
    if beaten:
        before = phrase("Before: {record}", record=_in_words(beaten))
        canvas.text(before, area.part(0.05, 0.86, 0.9, 0.09), 32, MIST)


def _bar(canvas: Canvas, label: Text, best: Best, most: int, row: Area, colour: Rgb) -> None:
    name, rest = row.cut_left(150, 8)
    figures, track = rest.cut_right(270, 8)
    canvas.text(label, name, 28, colour, "left")
    canvas.text(_in_words(best), figures, 28, colour, "right")
    track = track.middle(track.w, 16)
    canvas.disc(track, PANEL)
    if best.score:
        canvas.disc(track._replace(w=max(track.h, track.w * best.score / most)), colour)


def _in_words(best: Best) -> Text:
    if not best.time_us:
        return counted("{n} card", "{n} cards", best.score)
    return counted("{n} card in {time}", "{n} cards in {time}", best.score, time=_seconds(best))


def _seconds(best: Best) -> Text:
    whole, tenths = divmod(best.time_us // 100_000, 10)
    return phrase("{whole}.{part} s", whole=whole, part=tenths)
