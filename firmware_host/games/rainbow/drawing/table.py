"""Rainbow: the card on the left, and the circle of pots on the right."""

from collections.abc import Iterator
from dataclasses import replace

from firmware_host.engine.race import Race
from firmware_host.engine.view.palette import WHITE
from firmware_host.engine.view.text import Text, phrase
from firmware_host.engine.view.view import View
from firmware_host.games.rainbow.cards import CENTRE_CALLS, other_side
from firmware_host.games.rainbow.drawing import circle, pots, record, why
from firmware_host.games.rainbow.drawing.card import CARD_SHAPE, blank_back, card_face, covered_card
from firmware_host.games.rainbow.drawing.circle import DISCARD
from firmware_host.games.rainbow.drawing.news import news_of, tell
from firmware_host.games.rainbow.names import WHAT_COUNTS
from firmware_host.games.rainbow.scene import RainbowScene
from firmware_host.games.rainbow.settings import Back
from firmware_host.games.rainbow.state import Verdict
from firmware_host.outputs.screen.paint.area import Area, around
from firmware_host.outputs.screen.paint.canvas import Canvas, steady
from firmware_host.outputs.screen.paint.motion import between, ease_out
from firmware_host.outputs.screen.paint.theme import GOLD, PANEL, STAGE, UNPAINTED, WELL
from firmware_host.outputs.screen.parts import likely
from firmware_host.outputs.screen.parts.mascot import rainbow, sam
from firmware_host.outputs.screen.parts.photo_finish import photo_finish
from firmware_host.outputs.screen.parts.ring import time_bar
from firmware_host.outputs.screen.parts.surround import surround
from firmware_host.outputs.screen.parts.tokens import seat_name, seats_in_play

LEFT = STAGE._replace(w=690)
# At level 4, a banner that says what counts takes the top of the card's place.
_BANNER, _UNDER_BANNER = LEFT.cut_top(66, 8)

# By the side, and by whether the centre may be the answer.
_QUESTIONS = {
    ("zero", False): phrase("Which colour is missing?"),
    ("duo", False): phrase("Which colour is repeated?"),
    ("zero", True): phrase("Missing colour, Pas Mal or Pagaille?"),
    ("duo", True): phrase("Repeated colour, Pas Mal or Pagaille?"),
}


def draw(canvas: Canvas, scene: RainbowScene) -> None:
    chips = surround(canvas, *_title(canvas, scene))
    circle.pots_and_centre(canvas, scene)
    circle.piles(canvas, scene)
    canvas.expect(_likely(canvas.view, scene))
    if scene.result and scene.new_record:
        record.celebration(canvas, scene.result, scene.to_beat, LEFT)
        return
    if scene.to_beat:
        record.corner(canvas, scene.to_beat)
    if scene.verdict:
        _review(canvas, scene, scene.verdict)
        _flying_cards(canvas, scene.verdict, chips)
    else:
        _card(canvas, scene)


def _card(canvas: Canvas, scene: RainbowScene) -> None:
    bar, room = (_UNDER_BANNER if scene.level == 4 else LEFT).cut_bottom(14, 8)
    area = room.middle(room.h * CARD_SHAPE, room.h)
    if scene.level == 4:
        _what_counts(canvas, scene.back, _BANNER.middle(area.w, _BANNER.h))
    if scene.card:
        canvas.serial = scene.serial
        # The card is not animated in: the race is timed from this frame, which must show all of it.
        card_face(canvas, scene.card.at_level(scene.level), area)
    elif scene.floor:
        covered_card(canvas, scene.floor, area)
    else:
        _card_back(canvas, scene, area)
    if scene.countdown:
        colour = canvas.view.colour_of(scene.floor) if scene.floor else GOLD
        time_bar(canvas, scene.countdown, bar.middle(area.w, bar.h), colour)


def _what_counts(canvas: Canvas, back: Back, area: Area) -> None:
    canvas.panel(area, GOLD, 20)
    canvas.panel(area.inset(4), WELL, 16)
    sign, words = area.inset(12, 7).cut_left(area.h - 14, 10)
    pots.back_sign(canvas, back, sign)
    canvas.text(WHAT_COUNTS[back], words.inset(0, -3), 48, GOLD)


def _likely(view: View, scene: RainbowScene) -> Iterator[View]:
    """The views that may come next: the wait, the card, a seat with the floor, a verdict."""
    card = scene.card or scene.coming
    if card is None:
        yield replace(view, scene=replace(scene, phase="waiting", verdict=None, swap=None))
        return
    opened = scene if scene.card else replace(scene, phase="open", card=card, deck=scene.deck - 1)

    def closed(winner: int | None, race: Race, losers: tuple[int, ...] = ()) -> RainbowScene:
        call = card.call(scene.level, scene.side)
        stays = winner and not losers and call not in CENTRE_CALLS
        after = scene.side if stays else other_side(scene.side)
        verdict = Verdict(card, scene.side, after, call, winner)
        if call == "pagaille":
            verdict = replace(verdict, last=losers, lost=losers)
        elif call not in CENTRE_CALLS:
            verdict = replace(verdict, errors=losers, lost=losers)
        return replace(
            opened, phase="closed", card=None, floor=None, centre_found=False,
            verdict=verdict, race=race,
        )  # fmt: skip

    if not scene.card:
        yield replace(view, scene=opened)
    if view.layout == "console" and not scene.floor:
        covered = replace(opened, card=None)
        yield from likely.firsts(view, "first", lambda seat, _: replace(covered, floor=seat))
    yield from likely.firsts(view, "winner", closed)
    yield replace(view, scene=closed(None, Race()))
    if not scene.card:
        # The sentences about who lost a card are slow to lay out.
        playing = tuple(seat.number for seat in seats_in_play(view))
        for losers in (*((seat,) for seat in playing), playing[:2], playing[:3]):
            yield replace(view, scene=closed(scene.active, Race(), losers))
    if scene.result and (not opened.deck or (scene.time and not scene.time.held_us)):
        yield replace(view, scene=replace(closed(None, Race()), new_record=True))


def _title(canvas: Canvas, scene: RainbowScene) -> tuple[Text, int | None]:
    if scene.centre_found:
        return phrase("Quick, everyone!"), None
    if scene.floor:
        return phrase("{name}, which one?", name=seat_name(canvas, scene.floor)), scene.floor
    if scene.verdict and (winner := scene.verdict.winner):
        return phrase("{name} wins the card!", name=seat_name(canvas, winner)), winner
    if scene.verdict:
        return phrase("Nobody wins this card"), None
    if scene.phase == "ready":
        return phrase("{name}, turn the card!", name=seat_name(canvas, scene.active)), scene.active
    return _QUESTIONS[scene.side, scene.level > 1], None


def _card_back(canvas: Canvas, scene: RainbowScene, area: Area) -> None:
    """Draws the card's back. It stays still, so that nothing hints at when the card will come."""
    blank_back(canvas, area)
    with canvas.faded(0.16):
        rainbow(canvas, (None,) * 7, area.part(0.1, 0.09, 0.8, 1))
    sam(canvas, area.part(0.35, 0.26, 0.33, 0.52), UNPAINTED)
    waiting = scene.phase == "waiting"
    words = phrase("Get ready…") if waiting else phrase("Level {level}", level=scene.level)
    canvas.text(words, area.part(0.05, 0.79, 0.9, 0.16), 58, GOLD)


@steady
def _review(canvas: Canvas, scene: RainbowScene, verdict: Verdict) -> None:
    lanes, room = len(scene.race.finishes), LEFT
    if news := news_of(canvas, verdict):
        strip, room = room.cut_bottom(60, 8)
        with canvas.arriving():
            tell(canvas, news, strip)
    beside = lanes or scene.result
    # The card is prepared ahead, so its size must not hang on the news or on the last slap.
    crowded = lanes >= 4 and len(seats_in_play(canvas.view)) > 4
    top, bottom = room.cut_top(164 if crowded else 250, 10)
    face, panel = top.cut_left(top.h * CARD_SHAPE, 10) if beside else (top, bottom)
    card = verdict.card.at_level(scene.level)
    ringed = why.colour_to_ring(card, verdict.call)
    card_face(canvas, card, face.middle(face.h * CARD_SHAPE, face.h), ringed)
    with canvas.arriving():
        canvas.panel(panel, PANEL)
        words, piles = panel.inset(10).cut_top(panel.h * (0.4 if beside else 0.3), 4)
        canvas.text(why.reason(verdict.call, verdict.side), words, 46)
        why.tally(canvas, card, verdict.call, piles)
    # A lone player races the record, so it takes the photo finish's place.
    if scene.result:
        record.bars(canvas, scene.result, scene.to_beat, bottom)
    else:
        photo_finish(canvas, scene.race, bottom)


def _flying_cards(canvas: Canvas, verdict: Verdict, chips: dict[int, Area]) -> None:
    flights = [
        (LEFT.part(0, 0, 0.5, 0.5), chips.get(verdict.winner or 0, DISCARD)),
        *((chips[seat], DISCARD) for seat in verdict.lost if seat in chips),
        *((DISCARD, chips[seat]) for seat in verdict.took if seat in chips),
    ]
    for index, (start, end) in enumerate(flights):
        progress = canvas.progress(700, 150 * index)
        if 0 < progress < 1:
            gone = ease_out(progress)
            x, y = between(start.cx, end.cx, gone), between(start.cy, end.cy, gone)
            canvas.art("card", around(x, y, 80), WHITE)
