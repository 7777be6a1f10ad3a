"""Rainbow's pages of rules, illustrated with its own pieces."""

from functools import partial

from firmware_host.engine.colours import HUES, Hue, Rgb
from firmware_host.engine.view.text import phrase
from firmware_host.games.rainbow.cards import Pot, RainbowCard, Side
from firmware_host.games.rainbow.drawing import pots, why
from firmware_host.games.rainbow.drawing.card import CARD_SHAPE, card_face
from firmware_host.games.rainbow.lessons import NO_GREEN, TWO_BLUES
from firmware_host.games.rainbow.names import BACKS
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.theme import BAD, GOLD, GOOD
from firmware_host.outputs.screen.parts.drawing import RulesPage
from firmware_host.outputs.screen.parts.tokens import sticker, swatch

_MUDDY = RainbowCard(("red", "orange", "yellow", "brown", "blue", "indigo", "violet"))
_SLAPS: tuple[tuple[Hue, str, Rgb, str], ...] = (
    ("blue", "tick", GOOD, "+1"),
    ("yellow", "cross", BAD, "−1"),
)


def _mistake(card: RainbowCard, side: Side, canvas: Canvas, area: Area) -> None:
    face, below = area.cut_top(area.w / CARD_SHAPE, 12)
    answer = why.answer_colour(card.call(1, side))
    card_face(canvas, card, face, answer)
    centre, arrow, pot = below.columns(3, 10, below.h)
    pots.centre(canvas, side, centre)
    canvas.art("arrow", arrow.inset(26), GOLD)
    if answer:
        swatch(canvas, answer, pot)


def _slap(canvas: Canvas, area: Area) -> None:
    for (hue, mark, colour, change), row in zip(_SLAPS, area.rows(2, 50, 170), strict=True):
        pot, rest = row.cut_left(row.h, 20)
        swatch(canvas, hue, pot)
        sticker(canvas, mark, pot.part(0.62, 0.62, 0.42, 0.42), colour)
        arrow, card, count = rest.columns(3, 8)
        canvas.art("arrow", arrow.inset(20), GOLD)
        canvas.art("card", card)
        canvas.text(change, count, 84)


def _centre_calls(canvas: Canvas, area: Area) -> None:
    calls = ((RainbowCard(HUES), phrase("Pas Mal!")), (_MUDDY, phrase("Pagaille!")))
    for (card, shout), row in zip(calls, area.rows(2, 20, 232), strict=True):
        face, words = row.cut_left(row.h * CARD_SHAPE, 10)
        card_face(canvas, card, face, "brown")
        canvas.text(shout, words, 52, GOLD)


def _backs(canvas: Canvas, area: Area) -> None:
    pot = Pot(background="yellow", word="green", ink="red")
    top, below = area.cut_top(250, 14)
    pots.pot_back(canvas, pot, top.middle(top.h))
    for (back, name), column in zip(BACKS.items(), below.columns(3, 8), strict=True):
        sign, answer = column.part(0, 0, 1, 0.34), column.part(0, 0.58, 1, 0.42)
        pots.back_sign(canvas, back, sign.middle(sign.h))
        canvas.text(name, column.part(0, 0.35, 1, 0.2), 30, GOLD)
        swatch(canvas, pot.colour(back), answer.middle(answer.h))


PAGES = (
    RulesPage(
        phrase("SAM forgot a colour!"),
        partial(_mistake, NO_GREEN, "zero"),
        (
            phrase("When the centre shows Zero, find the colour that is missing."),
            phrase("The first to slap its pot wins the card."),
            phrase("The winner may swap that pot with another, except at family pace."),
        ),
    ),
    RulesPage(
        phrase("SAM used one twice!"),
        partial(_mistake, TWO_BLUES, "duo"),
        (
            phrase("When the centre shows Duo, find the colour that is repeated."),
            phrase("No single answer? It’s a trap: hands off!"),
        ),
    ),
    RulesPage(
        phrase("Quick, but careful"),
        _slap,
        (
            phrase("A wrong pot costs a card, and turns the centre over."),
            phrase("At the end, the most cards wins."),
        ),
        console=phrase("Find it first, then buzz, then press the pot."),
    ),
    RulesPage(
        phrase("From level 2: the centre"),
        _centre_calls,
        (
            phrase("Any brown is Pagaille. If not, all seven colours is Pas Mal."),
            phrase("Shout it, and slap the centre. Don’t be last!"),
            phrase("From level 3, SAM and his things count for these too."),
        ),
    ),
    RulesPage(
        phrase("Level 4: tricky pots"),
        _backs,
        (
            phrase("Each pot has a background, a word and an ink."),
            phrase("Only one of them counts. Choose which in the house rules."),
        ),
    ),
)
