"""Bots that play Sketch. They draw nothing, but wait as long as people take to draw."""

from collections.abc import Iterator

from firmware_host.engine.bots import NO, YES, Bot, Move, buzzer, pot
from firmware_host.engine.view.view import View
from firmware_host.games.sketch.cards import CATEGORIES
from firmware_host.games.sketch.scene import SketchScene

WRONG_GUESSES = 0.2
# The longest that a bot takes to guess, in sandglasses. So some rounds are missed.
SLOWEST = {"easy": 2.5, "medium": 1.25, "hard": 1.0}


class SketchBot(Bot):
    def moves(self, view: View, now_us: int) -> Iterator[Move]:
        del now_us
        if not isinstance(scene := view.scene, SketchScene):
            return
        drawers = [seat for seat in scene.drawing if seat in self._seats]
        if scene.phase == "claim":
            # No person saw a bot's drawing, so the bots judge it themselves.
            if scene.claims[0] in self._seats:
                yield self._in(1.2, 2.5, NO if self._sometimes(WRONG_GUESSES) else YES)
        elif scene.phase == "drawing" and view.glass:
            sand_s = view.glass.sand.length_us / 1e6
            slowest_s = sand_s * SLOWEST[self._strength or "medium"]
            yield from (self._in(sand_s / 10, slowest_s, buzzer(view, s)) for s in drawers)
        elif scene.phase in ("opening", "rolling"):
            if scene.turn in self._seats:
                yield self._in(1.8, 2.6, buzzer(view, scene.turn))
        elif scene.turn in self._seats and scene.phase != "won":
            yield from self._get_ready(view, scene)

    def _get_ready(self, view: View, scene: SketchScene) -> Iterator[Move]:
        offered = {prompt.button for prompt in view.prompts}
        if "pots" in offered:
            taken = (*scene.categories, *scene.spent)
            free = [n for n, each in enumerate(CATEGORIES, 1) if each not in taken]
            yield self._in(3.5, 5, pot(view, scene.turn, self._rng.choice(free)))
        elif not all(seat in self._seats or view.seat(seat).bot for seat in scene.drawing):
            # People draw too, so they say when they are ready.
            return
        elif "yes" in offered:
            yield self._in(1, 2, YES)
        elif "buzzer" in offered:
            yield self._in(2.5, 3.5, buzzer(view, scene.turn))


BOT = SketchBot
