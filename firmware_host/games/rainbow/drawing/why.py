"""Why a Rainbow card asked for what it did, in a picture that needs no reading."""

from firmware_host.engine.colours import HUES, Colour
from firmware_host.engine.view.names import COLOURS
from firmware_host.engine.view.palette import INK
from firmware_host.engine.view.text import Text, phrase
from firmware_host.games.rainbow.cards import CENTRE_CALLS, Call, RainbowCard, Side
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.theme import GOLD, MIST
from firmware_host.outputs.screen.parts.tokens import inked_symbol, swatch


def answer_colour(call: Call) -> Colour | None:
    match call:
        case "pagaille":
            return "brown"
        case "pas_mal" | "unplayable":
            return None
        case hue:
            return hue


def colour_to_ring(card: RainbowCard, call: Call) -> Colour | None:
    """The colour to point out on the card. For a Pas Mal, it is one that only an extra has."""
    if call == "pas_mal":
        return next((hue for hue in HUES if hue not in card.bands), None)
    return answer_colour(call)


def reason(call: Call, side: Side) -> Text:
    match call:
        case "pagaille":
            return phrase("Brown! Pagaille!")
        case "pas_mal":
            return phrase("All seven! Pas Mal!")
        case "unplayable":
            return phrase("A trap: no single answer")
        case hue if side == "zero":
            return phrase("Missing: {colour}", colour=COLOURS[hue])
        case hue:
            return phrase("Repeated: {colour}", colour=COLOURS[hue])


def tally(canvas: Canvas, card: RainbowCard, call: Call, area: Area) -> None:
    """Draws a pile for each colour, as high as its count on the card, and lights the answer."""
    seen = card.bands + card.extras if call in CENTRE_CALLS else card.bands
    colours: tuple[Colour, ...] = (*HUES, "brown") if call == "pagaille" else HUES
    answer = answer_colour(call)
    answer_width = 2.4 if seen.count(answer) > 1 else 3.6
    widths = [answer_width if colour == answer else 1 for colour in colours]
    # Leave room above an answer that is on the card twice, so that its second copy shows.
    unit = min(area.w / sum(widths), area.h / (3.6 if answer else 2))
    x = area.cx - unit * sum(widths) / 2
    for colour, width in zip(colours, widths, strict=True):
        column = area._replace(x=x, w=unit * width)
        _pile(canvas, colour, seen.count(colour), column, lit=width > 1 or call == "pas_mal")
        x = column.right


def _pile(canvas: Canvas, colour: Colour, count: int, column: Area, *, lit: bool) -> None:
    foot, above = column.cut_bottom(column.w)
    step = min(foot.h * 0.9, above.h / max(1, count - 1))
    if lit:
        canvas.disc(column.cut_bottom(foot.h + step * max(0, count - 1))[0], GOLD)
    foot = foot.inset(foot.w * 0.06)
    if not count:
        canvas.art("gap", foot, INK if lit else MIST)
        inked_symbol(canvas, colour, foot.inset(foot.w * 0.17))
    for level in range(count):
        swatch(canvas, colour, foot.moved(0, -level * step))
