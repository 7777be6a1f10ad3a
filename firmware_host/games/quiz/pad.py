"""Quiz on a phone: the choices, or the buzzer for a question that has none."""

from dataclasses import replace

from firmware_host.engine.view.text import phrase
from firmware_host.engine.view.view import Seat, View
from firmware_host.games.quiz.gameplay import KNOW_PROMPT
from firmware_host.games.quiz.scene import Asked, QuizScene
from firmware_host.phone.pad.panel import (
    RULED_RIGHT,
    WATCHING,
    Panel,
    Panels,
    Ruling,
    Tile,
    claiming_panel,
)


def _question(view: View, scene: QuizScene, seat: Seat) -> Panel:
    if seat.signal == "absent":
        return WATCHING
    asked, early = scene.asked, scene.phase in ("ready", "reading")
    call = asked.text if asked else phrase("Listen to the question") if early else ""
    panel = claiming_panel(view, seat, call, KNOW_PROMPT.action)
    if not asked:
        return replace(panel, armed=panel.armed and not early)
    if scene.phase == "answer" and seat.signal != "error":
        panel = replace(panel, ruling=RULED_RIGHT if asked.scorer == seat.number else None)
    elif seat.number not in asked.contenders:
        panel = replace(panel, ruling=Ruling("wait", phrase("The tie-break is for the leaders")))
    in_race = seat.number in asked.contenders and scene.phase not in ("checking", "answer")
    if not asked.choices:
        buzzer = panel.buzzer if in_race else ""
        return replace(
            panel,
            call=asked.text if not in_race else panel.call,
            buzzer=buzzer,
            armed=panel.armed and not early,
        )
    # On a pad, a choice is the buzz.
    picks = scene.phase == "picking" and scene.claimant == seat.number
    live = in_race and (picks or seat.signal in ("joined", "turn", "locked"))
    own = asked.pick if scene.claimant == seat.number else None
    tiles = (
        _choice(asked, pot, live=live, early=early, own=own)
        for pot in range(1, len(asked.choices) + 1)
    )
    return replace(panel, call=asked.text, tiles=tuple(tiles), buzzer="")


def _choice(asked: Asked, pot: int, *, live: bool, early: bool, own: int | None) -> Tile:
    label = asked.choices[pot - 1]
    if label in asked.answers:
        return Tile(None, label, look="lit", mark="tick")
    if pot in asked.struck:
        return Tile(None, label, look="dim", mark="cross")
    if pot == own:
        return Tile(None, label, look="lit")
    return Tile(pot if live else None, label, look="" if live and not early else "dim")


PAD: Panels = {QuizScene: _question}
