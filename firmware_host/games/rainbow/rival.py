"""A bot that plays Rainbow among people, in three strengths."""

from collections.abc import Iterator
from math import log
from random import Random
from typing import NamedTuple

from firmware_host.engine.bots import Bot, Move, buzzer
from firmware_host.engine.colours import HUES
from firmware_host.engine.presses import Control
from firmware_host.engine.roster.people import Strength
from firmware_host.engine.view.view import View
from firmware_host.games.rainbow.cards import Call, right_target
from firmware_host.games.rainbow.scene import RainbowScene


class Skill(NamedTuple):
    # The median time from a card of level 1 to the slap.
    slap_s: float
    # The shares of its slaps that are wrong, and of its won cards after which it swaps pots.
    errors: float
    swaps: float


SKILLS: dict[Strength, Skill] = {
    "easy": Skill(5.2, 0.15, 0),
    "medium": Skill(2.45, 0.05, 0.15),
    "hard": Skill(1.4, 0.02, 0.3),
}
# People slow down as the levels add things to look for, and so do bots.
SLOWNESS = {1: 1.0, 2: 1.15, 3: 1.3, 4: 1.55}
# The standard deviation of the logarithm of its times.
SPREAD = 0.25


class Rival(Bot):
    """Plays one seat, on a pad. It thinks only while the card is in view."""

    def __init__(self, seat: int, rng: Random, skill: Skill) -> None:
        super().__init__((seat,), rng)
        self._seat = seat
        self._skill = skill
        # How much longer it must look at this card, as of `_looking_us`. None before the card.
        self._needs_us: int | None = None
        self._looking_us: int | None = None
        self._serial: int | None = None

    def moves(self, view: View, now_us: int) -> Iterator[Move]:
        if not isinstance(scene := view.scene, RainbowScene):
            return
        if scene.phase == "open":
            yield from self._race(view, scene, now_us)
            return
        self._needs_us = self._looking_us = None
        if scene.phase == "waiting":
            return
        if scene.swap and scene.swap[0] == self._seat and self._sometimes(self._skill.swaps):
            yield self._in(1.7, 2.2, Control(self._seat, self._rng.randint(1, len(HUES))))
        if scene.active == self._seat:
            # Slowly enough for people to read why the answer was right.
            yield self._in(3.5, 4, buzzer(view, self._seat))

    def _race(self, view: View, scene: RainbowScene, now_us: int) -> Iterator[Move]:
        if self._needs_us is None or scene.serial != self._serial:
            median_s = self._skill.slap_s * SLOWNESS[scene.level]
            self._needs_us = round(self._rng.lognormvariate(log(median_s), SPREAD) * 1e6)
            self._serial = scene.serial
        elif self._looking_us is not None:
            self._needs_us -= now_us - self._looking_us
        # The countdown starts once the card's frame is up, so it has no start on people.
        card = scene.card if scene.countdown else None
        self._looking_us = now_us if card else None
        if card is None:
            return
        if scene.centre_found:
            # Like people, it copies whoever has already slapped the centre.
            copy = self._in(0.3, 0.3 + self._skill.slap_s / 3, buzzer(view, self._seat))
            if self._needs_us <= 0 or copy.after_us < self._needs_us:
                yield copy
                return
        if self._needs_us > 0:
            yield from self._slap(scene, card.call(scene.level, scene.side), self._needs_us)

    def _slap(self, scene: RainbowScene, call: Call, after_us: int) -> Iterator[Move]:
        if not scene.centre_found and self._sometimes(self._skill.errors):
            wrong = [position for position, hue in enumerate(scene.circle, 1) if hue != call]
            yield Move(after_us, Control(self._seat, self._rng.choice(wrong)))
        elif target := right_target(call, scene.circle):
            yield Move(after_us, Control(self._seat, target))
