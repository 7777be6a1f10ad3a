"""A quiz that a host asks: the buzzers' state on the left, and the scores on the right."""

from collections.abc import Iterator
from dataclasses import replace

from firmware_host.engine.view.palette import PAINT
from firmware_host.engine.view.text import counted, phrase
from firmware_host.engine.view.view import View
from firmware_host.games.quiz import GAME
from firmware_host.games.quiz.scene import QuizScene
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.motion import hop
from firmware_host.outputs.screen.paint.theme import GOLD, MIST, PANEL, STAGE, WELL
from firmware_host.outputs.screen.parts import likely
from firmware_host.outputs.screen.parts.claim import claim
from firmware_host.outputs.screen.parts.crowd import leading_seats
from firmware_host.outputs.screen.parts.photo_finish import photo_finish
from firmware_host.outputs.screen.parts.surround import surround
from firmware_host.outputs.screen.parts.tokens import seat_badge

LEFT, RIGHT = STAGE.cut_left(830, 16)


def draw(canvas: Canvas, scene: QuizScene) -> None:
    surround(canvas, GAME.title)
    _scores(canvas, scene.points_to_win)
    canvas.expect(_likely(canvas.view, scene))
    if scene.claimant:
        claim(canvas, scene.claimant, phrase("What’s your answer?"), scene.race, LEFT)
    elif scene.phase == "armed":
        words, dome = LEFT.cut_bottom(150)
        canvas.art(
            "buzzer", dome.inset(0, 20).moved(0, -24 * hop(canvas.progress(350))), PAINT["red"]
        )
        canvas.text(phrase("Buzz if you know!"), words, 90, GOLD)
    else:
        top = LEFT
        if lanes := len(scene.race.finishes):
            bottom, top = LEFT.cut_bottom(min(350, 70 + 58 * lanes), 10)
            photo_finish(canvas, scene.race, bottom)
        bubble, words = top.inset(30, 6).cut_left(min(260, top.h), 24)
        canvas.art("bubble", bubble, GOLD)
        canvas.text(phrase("Ask a question"), words, 84, align="left")


def _likely(view: View, scene: QuizScene) -> Iterator[View]:
    if scene.phase == "armed":
        yield from likely.firsts(
            view, "first", lambda seat, race: replace(scene, claimant=seat, race=race)
        )
    else:
        yield replace(view, scene=replace(scene, phase="armed", claimant=None))


def _scores(canvas: Canvas, goal: int) -> None:
    canvas.panel(RIGHT, PANEL)
    seats, _ = leading_seats([seat for seat in canvas.view.seats if seat.score is not None])
    scores = {seat.number: seat.score or 0 for seat in seats}
    title, room = RIGHT.inset(14).cut_top(50, 8)
    words = counted("First to {n} point", "First to {n} points", goal) if goal else phrase("Scores")
    canvas.text(words, title, 34, MIST)
    top = goal or max([5, *scores.values()])
    for (seat, score), column in zip(scores.items(), room.columns(len(scores), 6, 70), strict=True):
        badge, track = column.cut_bottom(column.w, 6)
        track = track.inset(column.w * 0.16, 0)
        canvas.disc(track, WELL)
        if score:
            height = max(track.w, track.h * min(1, score / top))
            canvas.disc(
                Area(track.x, track.bottom - height, track.w, height), canvas.view.colour_of(seat)
            )
        seat_badge(canvas, seat, badge)
