"""Whole games between models of people, who press the buttons of a real Box in virtual time."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from firmware_host.engine.bots import Bot, Move
from firmware_host.engine.box import Box
from firmware_host.engine.equipment import Equipment
from firmware_host.engine.events import GameWon
from firmware_host.engine.memory import Memory
from firmware_host.engine.presses import Control
from firmware_host.engine.settings import ControlSettings, Settings
from firmware_host.games.rainbow.cards import CENTRE_CALLS
from firmware_host.games.rainbow.events import CardClosed, FloorGiven
from firmware_host.games.rainbow.settings import RainbowSettings
from tests.catalogue import GAMES, parts

HOUR_US = 3_600_000_000
# From a buzz, or from finding the answer, to a shared pot.
REACH_S = (0.3, 0.6)


class Person(Bot):
    """Solves a card after looking at it for `thinking(rng)` seconds, and never looks unseen.

    On a console it buzzes, and uses the floor. With `buzz_s` it buzzes by then, solved or not.
    """

    def __init__(self, thinking, seat, rng, layout, errors=0.05, buzz_s=None):
        super().__init__((seat,), rng)
        self._thinking, self._seat, self._console = thinking, seat, layout == "console"
        self._errors, self._buzz_s = errors, buzz_s
        self._buzzer = Control(seat, "buzzer" if self._console else "centre")
        self._looking_us = self._needs_us = None

    def moves(self, view, now_us):
        scene = view.scene
        if scene.phase != "open":
            self._looking_us = self._needs_us = None
            if scene.phase != "waiting" and scene.active == self._seat:
                yield Move(2_000_000, self._buzzer)
            return
        self._look(scene, now_us)
        if scene.floor == self._seat:
            yield self._use_floor(scene, now_us)
        elif view.seats[self._seat - 1].signal != "joined" and not scene.centre_found:
            return
        elif scene.centre_found:
            yield self._in(0.3, 1.2, self._buzzer)
        elif scene.card and self._needs_us > 0:
            yield from self._race(now_us)

    def _look(self, scene, now_us):
        if self._needs_us is None:
            self._needs_us, self._opened_us = round(self._thinking(self._rng) * 1e6), now_us
            call = scene.card.call(scene.level, scene.side)
            self._playable = call != "unplayable"
            if not self._playable or self._sometimes(self._errors):
                self._target = self._rng.randint(1, 7)
            else:
                self._target = "centre" if call in CENTRE_CALLS else scene.circle.index(call) + 1
        elif self._looking_us is not None:
            self._needs_us -= now_us - self._looking_us
        self._looking_us = now_us if scene.card else None

    def _race(self, now_us):
        if self._buzz_s is not None:
            early_us = max(0, self._opened_us + round(self._buzz_s * 1e6) - now_us)
            if early_us < self._needs_us:
                yield Move(early_us, self._buzzer)
                return
        if self._playable:
            slap = self._buzzer if self._console else Control(self._seat, self._target)
            yield Move(self._needs_us, slap)

    def _use_floor(self, scene, now_us):
        reach_us, control = self._in(*REACH_S, Control(None, self._target))
        last_us = scene.countdown.left_us(now_us) - 50_000
        if self._needs_us <= 0:
            return Move(reach_us, control)
        if scene.card and self._needs_us + reach_us < last_us:
            return Move(self._needs_us + reach_us, control)
        return Move(last_us if scene.card else reach_us, Control(None, self._rng.randint(1, 7)))


def around(median_s, plus_s=0.0):
    return lambda rng: median_s * rng.lognormvariate(0, 0.25) + plus_s


QUICK = partial(Person, around(2))
SLOW = partial(Person, around(2, plus_s=1))
EARLY = partial(Person, around(2), buzz_s=1.4)
STEADY = partial(Person, lambda rng: rng.uniform(2, 3), errors=0)
CHILD = partial(Person, around(4), errors=0.1)


@dataclass
class Outcome:
    cards: Counter = field(default_factory=Counter)
    games: Counter = field(default_factory=Counter)

    def share(self, seat):
        """Of the cards won."""
        return self.cards[seat] / self.cards.total()


def play(players, games, layout="pads", delays="off", **rainbow):
    """A player is a model, or a strength for one of our bots. Each game starts with no delays."""

    def seat_player(seats, rng, _):
        player = players[seats[0] - 1]
        if isinstance(player, str):
            return parts("bot")["rainbow"](seats, rng, player)
        return player(seats[0], rng, layout)

    outcome, had_the_floor = Outcome(), set()
    people = {seat for seat, each in enumerate(players, 1) if not isinstance(each, str)}
    for seed in range(games):
        equipment = Equipment(
            ("",) * len(players), (GAMES["rainbow"],), seed, layout=layout,
            settings=Settings(ControlSettings(delays=delays), RainbowSettings(**rainbow)),
            bots={"rainbow": seat_player}, only_game="rainbow",
            bot_seats=dict.fromkeys(range(1, len(players) + 1), "medium"),
        )  # fmt: skip
        box = Box(equipment, Memory(), 0)
        box.advance(HOUR_US)
        events = box.update().events
        closed = [event.verdict for event in events if isinstance(event, CardClosed)]
        outcome.cards.update(verdict.winner for verdict in closed if verdict.winner)
        on_the_floor = {event.seat for event in events if isinstance(event, FloorGiven)}
        had_the_floor |= on_the_floor
        assert bool(on_the_floor) == (layout == "console")
        (won,) = (event for event in events if isinstance(event, GameWon))
        if len(won.winners) == 1:
            outcome.games.update(won.winners)
    # Over all the games, since a slow player may go a whole one without the floor.
    assert had_the_floor == (people if layout == "console" else set())
    return outcome
