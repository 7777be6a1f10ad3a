"""The bots that sit among people. Their presses are deadlines, and so fall in with real ones."""

from collections.abc import Callable
from dataclasses import replace

from firmware_host.engine.bots import PATIENCE_US, Bot
from firmware_host.engine.evening import Evening
from firmware_host.engine.match.match import Match
from firmware_host.engine.presses import Control, Press
from firmware_host.engine.referee import chance
from firmware_host.engine.view.view import View


class SeatedBots:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        # A source of its own, so that seating a bot changes no card and no roll.
        self._rng = chance(evening.equipment.seed, "seated bots")
        self._bots: dict[int, Bot] = {}
        self._seen: object = None
        # The presses to come, soonest first. The last has no control, and means "think again".
        self._plan: list[tuple[int, Control | None]] = []

    @property
    def playing(self) -> bool:
        return bool(self._bots)

    @property
    def deadline_us(self) -> int | None:
        return self._plan[0][0] if self._plan else None

    def watch(self, match: Match | None, view_now: Callable[[], View]) -> None:
        """Call it after each change. A new scene cancels the plan, and makes another."""
        self._seat(match)
        if not self._bots:
            self._seen, self._plan = None, []
            return
        view, now_us = view_now(), self._evening.now_us
        if (view.scene, view.prompts) == self._seen:
            return
        self._seen, view = (view.scene, view.prompts), replace(view, layout="pads")
        moves = [move for bot in self._bots.values() for move in bot.moves(view, now_us)]
        moves.sort(key=lambda move: move.after_us)
        self._plan = [(now_us + after_us, control) for after_us, control in moves]
        if moves:
            self._plan.append((self._plan[-1][0] + PATIENCE_US, None))

    def take(self) -> Press | None:
        """Call it at the deadline."""
        _, control = self._plan.pop(0)
        if control is None:
            self._seen = None
            return None
        return Press(control.seat, control.button, self._evening.now_us)

    def _seat(self, match: Match | None) -> None:
        evening = self._evening
        kind = evening.equipment.bots.get(match.game.key) if match else None
        if not (match and kind) or match.paused or match.gameplay.winners:
            self._bots.clear()
            return
        for seat in match.gameplay.seats:
            if seat not in self._bots and (strength := evening.seating.contestants[seat].bot):
                self._bots[seat] = kind((seat,), self._rng, strength)
                self._bots[seat].packs = evening.packs.get(match.game.key, ())
