"""A Rainbow card, with SAM painting. Only the things that count in the rules are coloured."""

from firmware_host.engine.colours import Colour, Rgb
from firmware_host.engine.view.palette import PAINT, WHITE
from firmware_host.engine.view.text import phrase
from firmware_host.games.rainbow.cards import RainbowCard
from firmware_host.outputs.screen.paint.area import Area, around
from firmware_host.outputs.screen.paint.canvas import Canvas, steady
from firmware_host.outputs.screen.paint.theme import GOLD, PANEL, PAPER, UNPAINTED
from firmware_host.outputs.screen.parts.mascot import rainbow, top_of_band
from firmware_host.outputs.screen.parts.tokens import seat_badge, symbol

# Width over height.
CARD_SHAPE = 1.5
_GROUND: Rgb = (232, 232, 236)
# Each extra's art, its place on the card, and the place of its symbol on the art.
_EXTRAS = (
    ("sam", (0.0, 0.5, 0.307, 0.5), (0.42, 0.72, 0.26)),
    ("tin", (0.315, 0.69, 0.172, 0.295), (0.44, 0.64, 0.42)),
    ("splash", (0.505, 0.715, 0.25, 0.27), (0.52, 0.5, 0.3)),
    ("cat", (0.765, 0.585, 0.227, 0.4), (0.44, 0.715, 0.32)),
)


@steady
def card_face(canvas: Canvas, card: RainbowCard, area: Area, ringed: Colour | None = None) -> None:
    """Draws the card with its extras, and points out whatever has the `ringed` colour."""
    canvas.panel(area, PAPER, area.h * 0.055)
    arch = rainbow(canvas, card.bands, area.part(0.055, 0.02, 0.89, 1))
    ground = area.part(0, 0.79, 1, 0.21)
    canvas.panel(ground, _GROUND, area.h * 0.055)
    canvas.panel(ground.part(0, 0, 1, 0.5), _GROUND, 0)
    for index, (art, place, (x, y, size)) in enumerate(_EXTRAS):
        spot = area.part(*place)
        colour = card.extras[index] if index < len(card.extras) else None
        canvas.art(art, spot, PAINT[colour] if colour else UNPAINTED)
        if colour:
            mark = around(spot.x + x * spot.w, spot.y + y * spot.h, size * spot.w)
            symbol(canvas, colour, mark)
            if colour == ringed and (colour == "brown" or colour not in card.bands):
                canvas.art("hoop", mark.inset(-mark.w * 0.45))
    for index, band in enumerate(card.bands):
        if band == ringed:
            canvas.art("hoop", top_of_band(arch, index, 1.9))


def blank_back(canvas: Canvas, area: Area) -> None:
    canvas.panel(area, PAPER, 25)
    canvas.panel(area.inset(12), PANEL, 16)


def covered_card(canvas: Canvas, seat: int, area: Area) -> None:
    """Draws the card's back while `seat` has the floor, with an arrow to the pots."""
    # One back for all seats: a back in each seat's colour would not fit among the prepared sprites.
    blank_back(canvas, area)
    badge, hand, arrow = area.part(0.08, 0.16, 0.84, 0.44).columns(3, area.w * 0.03)
    seat_badge(canvas, seat, badge.middle(badge.w * 0.7))
    canvas.art("hand", hand, WHITE)
    canvas.art("arrow", arrow.middle(arrow.w * 0.75), GOLD)
    canvas.text(phrase("From memory!"), area.part(0.05, 0.68, 0.9, 0.2), area.h * 0.14, GOLD)
