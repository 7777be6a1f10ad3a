"""Bots that play Rainbow's demo. Their draws are fixed, since a seed must play the same game."""

from collections.abc import Iterator, Sequence
from math import log
from random import Random

from firmware_host.engine.bots import Bot, Move, buzzer, pot
from firmware_host.engine.colours import HUES
from firmware_host.engine.presses import Control
from firmware_host.engine.roster.people import Strength
from firmware_host.engine.view.view import View
from firmware_host.games.rainbow.cards import Call, right_target
from firmware_host.games.rainbow.rival import SKILLS, Rival
from firmware_host.games.rainbow.scene import RainbowScene

# The median time to solve a card at each level. Nobody sees and slaps in under REFLEX_S.
THINKING_S = {1: 1.9, 2: 2.6, 3: 3.0, 4: 3.6}
REFLEX_S = 0.3
ERRORS = 0.1
FALSE_STARTS = 0.015
SWAPS = 0.2


class DemoBot(Bot):
    _serial: int | None = None
    _hands_us: dict[int, int]
    # Remembered, since the card may be hidden while a seat has the floor.
    _call: Call = "unplayable"

    def moves(self, view: View, now_us: int) -> Iterator[Move]:
        if not isinstance(scene := view.scene, RainbowScene):
            return
        seats = [seat for seat in self._seats if view.seat(seat).signal != "absent"]
        if scene.card:
            self._call = scene.card.call(scene.level, scene.side)
        if scene.phase == "open":
            yield from self._race(view, scene, self._call, seats, now_us)
        elif scene.phase == "waiting":
            eager = (seat for seat in seats if self._sometimes(FALSE_STARTS))
            yield from (self._in(0.3, 0.7, buzzer(view, seat)) for seat in eager)
        else:
            if scene.swap and scene.swap[0] in seats and self._sometimes(SWAPS):
                yield self._in(1.7, 2.2, pot(view, scene.swap[0], self._any_position()))
            if scene.active in seats:
                # Slowly enough for people to read why the answer was right.
                yield self._in(4.5, 5.5, buzzer(view, scene.active))

    def _race(
        self, view: View, scene: RainbowScene, call: Call, seats: list[int], now_us: int
    ) -> Iterator[Move]:
        if scene.serial != self._serial:
            self._serial = scene.serial
            tempted = (s for s in seats if call != "unplayable" or self._sometimes(ERRORS * 2))
            self._hands_us = {seat: now_us + self._thinking_us(scene) for seat in tempted}
        if scene.centre_found:
            # Like people, bots copy whoever has already slapped the centre.
            yield from (self._in(REFLEX_S, 1.6, buzzer(view, seat)) for seat in seats)
            return
        if scene.floor in seats:
            yield self._in(0.35, 1.1, self._answer(scene, call, None))
        for seat, at_us in self._hands_us.items():
            if at_us > now_us:
                on_pad = view.layout == "pads"
                control = self._answer(scene, call, seat) if on_pad else buzzer(view, seat)
                yield Move(at_us - now_us, control)

    def _thinking_us(self, scene: RainbowScene) -> int:
        thinking_s = self._rng.lognormvariate(log(THINKING_S[scene.level]), 0.4)
        return round((REFLEX_S + thinking_s) * 1e6)

    def _answer(self, scene: RainbowScene, call: Call, seat: int | None) -> Control:
        target = right_target(call, scene.circle)
        if not target or self._sometimes(ERRORS):
            target = self._any_position()
        return Control(seat, target)

    def _any_position(self) -> int:
        return self._rng.randint(1, len(HUES))


def new_bot(seats: Sequence[int], rng: Random, strength: Strength | None = None) -> Bot:
    return Rival(seats[0], rng, SKILLS[strength]) if strength else DemoBot(seats, rng)


BOT = new_bot
