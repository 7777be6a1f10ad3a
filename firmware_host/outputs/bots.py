"""The demo's bots, which play every seat by pressing mocked buttons."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Protocol

from firmware_host.engine.bots import NO, PATIENCE_US, YES, Bot, BotMaker, Move, buzzer, pot
from firmware_host.engine.presses import Control
from firmware_host.engine.referee import chance
from firmware_host.engine.update import Update
from firmware_host.engine.view import scenes
from firmware_host.engine.view.view import View
from firmware_host.support.catalogue import Catalogue, Part
from firmware_host.support.clock import Clock

BOT_PART = Part[BotMaker]("bot")


class Timers(Protocol):
    clock: Clock

    def call_at(self, at_us: int, job: Callable[[], None]) -> None: ...


class Bots(Bot):
    """All the bots, as one output. Each view makes a plan, which the loop's timers carry out.

    With a `game`, they also work the menus to start it. Without, they wait to be asked.
    """

    def __init__(
        self,
        press: Callable[[Control], None],
        timers: Timers,
        seats: Sequence[int],
        seed: int,
        game: str | None = None,
        *,
        catalogue: Catalogue,
    ) -> None:
        super().__init__(seats, chance(seed, "bots"))
        self._press = press
        self._timers = timers
        self._game = game
        self._bots: list[Bot] = [
            bot(seats, self._rng, None) for bot in catalogue.parts(BOT_PART).values()
        ]
        self._view: View | None = None

    def show(self, update: Update) -> None:
        seen, view = self._view, update.view
        if not seen or (seen.scene, seen.prompts) != (view.scene, view.prompts):
            self._view = view
            self._plan(view)

    def close(self) -> None:
        self._view = None

    def _plan(self, view: View) -> None:
        now_us = self._timers.clock.now_us()
        moves = list(self.moves(view, now_us))
        for after_us, control in moves:
            self._later(now_us + after_us, view, partial(self._press, control))
        if moves:
            last_us = now_us + max(move.after_us for move in moves)
            self._later(last_us + PATIENCE_US, view, partial(self._plan, view))

    def _later(self, at_us: int, view: View, job: Callable[[], None]) -> None:
        """Runs the job at that time, unless the scene has changed by then."""
        self._timers.call_at(at_us, lambda: job() if self._view is view else None)

    def moves(self, view: View, now_us: int) -> Iterator[Move]:
        for bot in self._bots:
            yield from bot.moves(view, now_us)
        match scene := view.scene:
            case scenes.JoinScene():
                yield from self._join(view, scene)
            case scenes.IdleScene() if self._game:
                yield self._in(1.5, 2, NO)
            case scenes.MenuScene(key="main") if self._game:
                keys = [item.key for item in scene.items]
                if self._game in keys:
                    yield self._in(1.6, 2, pot(view, self._seats[0], keys.index(self._game) + 1))
                else:
                    yield self._in(0.3, 0.4, NO)

    def _join(self, view: View, scene: scenes.JoinScene) -> Iterator[Move]:
        waiting = [seat for seat in self._seats if seat not in scene.joined]
        if waiting and len(scene.joined) < scene.most:
            yield self._in(0.2, 0.5, buzzer(view, waiting[0]))
        elif self._game:
            yield self._in(0.8, 1.2, YES)
