"""A quiz that the box asks: the question above, and its choices, claim or answer below."""

from collections.abc import Iterator
from dataclasses import replace

from firmware_host.engine.view.palette import INK, PAINT
from firmware_host.engine.view.text import Text, counted, phrase
from firmware_host.engine.view.view import View
from firmware_host.games.quiz.drawing.choices import answer_panel, choice_tiles
from firmware_host.games.quiz.scene import Asked, QuizScene
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.motion import hop
from firmware_host.outputs.screen.paint.theme import GOLD, MIST, PAPER, SLATE, STAGE
from firmware_host.outputs.screen.parts import likely
from firmware_host.outputs.screen.parts.photo_finish import photo_finish
from firmware_host.outputs.screen.parts.ring import sandglass, time_bar
from firmware_host.outputs.screen.parts.surround import surround
from firmware_host.outputs.screen.parts.tokens import pawn, seat_name, sticker

_CORNER = 170


def draw(canvas: Canvas, scene: QuizScene, asked: Asked) -> None:
    seat = scene.claimant or asked.scorer
    surround(canvas, _heading(canvas, scene, seat), seat)
    canvas.expect(_likely(canvas.view, scene, asked))
    top, below = STAGE.cut_top(190 if len(asked.choices) > 4 else 220, 12)
    corner, card = top.cut_right(_CORNER, 14)
    _question(canvas, scene, asked, card)
    _corner(canvas, scene, asked, corner.middle(_CORNER))
    if scene.phase in ("checking", "answer"):
        _answer(canvas, scene, asked, below)
    elif asked.choices:
        choice_tiles(canvas, asked, scene.claimant, below)
    elif scene.race.finishes:
        photo_finish(canvas, scene.race, below)
    else:
        canvas.text(phrase("Buzz, and answer aloud"), below, 64, MIST if asked.reading else GOLD)


def _heading(canvas: Canvas, scene: QuizScene, seat: int | None) -> Text:
    name = seat_name(canvas, seat) if seat else ""
    match scene.phase:
        case "reading":
            return phrase("Read the question…")
        case "picking":
            return phrase("{name}, pick your answer", name=name)
        case "picked":
            return phrase("{name} has picked…", name=name)
        case "claim" if not (scene.asked and scene.asked.pick):
            return phrase("{name}, what’s your answer?", name=name)
        case "claim" | "checking":
            return phrase("Was {name} right?", name=name)
        case "answer":
            return phrase("{name} is right!", name=name) if seat else phrase("Nobody got it")
    return phrase("Who knows?")


def _likely(view: View, scene: QuizScene, asked: Asked) -> Iterator[View]:
    if scene.phase == "reading":
        yield replace(view, scene=replace(scene, phase="armed", asked=replace(asked, reading=None)))
    elif scene.phase == "armed":
        heard = replace(scene, phase="picking" if asked.choices and view.has_pots else "claim")
        if heard.phase == "picking" and view.layout == "pads":
            heard = replace(scene, phase="picked")
        yield from likely.firsts(
            view, "first", lambda seat, race: replace(heard, claimant=seat, race=race)
        )


def _question(canvas: Canvas, scene: QuizScene, asked: Asked, card: Area) -> None:
    canvas.panel(card, PAPER)
    label, words = card.inset(22, 6).cut_top(34)
    number = phrase("Question {number}", number=asked.number)
    if asked.tie_break:
        number = phrase("Tie-break {number}", number=asked.number - asked.length)
    elif asked.length:
        number = phrase("Question {number} of {length}", number=asked.number, length=asked.length)
    elif goal := scene.points_to_win:
        aim = counted("First to {n} point", "First to {n} points", goal)
        canvas.text(aim, label, 28, SLATE, "right")
    canvas.text(number, label, 28, SLATE, "left")
    canvas.text(asked.text, words, 56, INK)


def _corner(canvas: Canvas, scene: QuizScene, asked: Asked, area: Area) -> None:
    """Draws whether the buzzers are shut or open, and then whose clock runs."""
    seat, glass = scene.claimant or asked.scorer, canvas.view.glass
    bar, above = area.cut_bottom(16, 12)
    if asked.reading:
        sticker(canvas, "lock", above.middle(120), SLATE)
        time_bar(canvas, asked.reading, bar, MIST)
    elif scene.phase == "armed":
        canvas.art("buzzer", above.moved(0, -20 * hop(canvas.progress(350))), PAINT["red"])
        if glass:
            time_bar(canvas, glass.sand, bar)
    elif glass:
        sandglass(canvas, area)
    elif seat:
        pawn(canvas, seat, area.inset(10).moved(0, -20 * hop(canvas.progress(400))))
    else:
        canvas.art("bubble", area.inset(14), GOLD)


def _answer(canvas: Canvas, scene: QuizScene, asked: Asked, area: Area) -> None:
    if len(scene.race.finishes) > 1:
        lanes, area = area.cut_right(560, 12)
        photo_finish(canvas, scene.race, lanes)
    if asked.answers:
        with canvas.arriving():
            answer_panel(canvas, asked.answers, area)
    else:
        canvas.text(phrase("The pack gives no answer"), area, 48, MIST)
