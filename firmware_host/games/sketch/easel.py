"""Which teams draw on a phone or on the screen, and what the challenge die allows them."""

from collections.abc import Set

from firmware_host.engine.view.easel import Easel
from firmware_host.engine.view.text import Text, phrase
from firmware_host.games.sketch.cards import Face
from firmware_host.games.sketch.settings import DrawOn
from firmware_host.games.sketch.state import SketchState

_NOTES: dict[Face | None, Text] = {
    "one_stroke": phrase("One stroke: never lift your finger"),
    "eyes_closed": phrase("Eyes closed: only the big screen shows your ink"),
}


def easel_of(state: SketchState, draw_on: DrawOn, guests: Set[int], bots: Set[int]) -> Easel:
    round_, last = state.round, state.last_round
    number = state.rounds if round_ else state.rounds + 1
    # As on the screen, a found word stays secret until the roll, in case the Yes is undone.
    words = " + ".join(last.words) if last and (round_ or state.winner) else ""
    if not (round_ and round_.claims) or draw_on == "paper":
        return Easel(state.seed, number, last_words=words)
    seats = tuple(
        seat
        for seat in state.drawing
        if seat in guests or (draw_on == "screen" and seat not in bots)
    )
    drawing = state.playing if round_.claims.sand.running else ()
    return Easel(
        state.seed,
        number,
        seats,
        open=tuple(seat for seat in seats if seat in drawing),
        on_screen=tuple(seat for seat in seats if seat not in guests),
        most_strokes=1 if round_.face == "one_stroke" else None,
        shows_ink=round_.face != "eyes_closed",
        note=_NOTES.get(round_.face, phrase("Draw here")),
        last_words=words,
    )
