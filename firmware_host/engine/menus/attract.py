"""The attract show: at rest, the title takes turns with a short game between bots."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from firmware_host.engine.deadlines import earliest
from firmware_host.engine.equipment import Equipment
from firmware_host.engine.evening import Evening
from firmware_host.engine.events import GameWon
from firmware_host.engine.memory import Memory
from firmware_host.engine.referee import chance
from firmware_host.engine.roster.people import Strength
from firmware_host.engine.sand import US_PER_MS
from firmware_host.engine.settings import ControlSettings, Options, Settings
from firmware_host.engine.update import Update
from firmware_host.engine.view.view import View

_BOTS: dict[int, Strength] = {1: "medium", 2: "medium", 3: "medium"}
# How long the last move stays in view.
_LAST_LOOK_US = 4_000_000


class _ShowBox(Protocol):
    deadline_us: int | None

    def advance(self, now_us: int) -> None: ...

    def update(self) -> Update: ...


class AttractShow:
    """The game runs in a second box. Only its view is used: its events and notes are dropped."""

    def __init__(
        self, evening: Evening, new_box: Callable[[Equipment, Memory, int], _ShowBox]
    ) -> None:
        self._evening = evening
        self._new_box = new_box
        self._box: _ShowBox | None = None
        # None while the title is up.
        self.view: View | None = None
        self._turn_us: int | None = None
        self._show_title()

    @property
    def deadline_us(self) -> int | None:
        return earliest(self._turn_us, self._box.deadline_us if self._box else None)

    def expire(self) -> None:
        now_us = self._evening.now_us
        if self._box and self._turn_us is not None and now_us >= self._turn_us:
            self._show_title()
            return
        if not self._box:
            self._box, self._turn_us = self._new_box(self._equipment(), Memory(), now_us), None
        self._box.advance(now_us)
        update = self._box.update()
        self.view = update.view
        if any(isinstance(event, GameWon) for event in update.events):
            self._turn_us = now_us + _LAST_LOOK_US

    def _show_title(self) -> None:
        evening = self._evening
        self._box = self.view = None
        if title_ms := evening.settings[ControlSettings].title_ms:
            self._turn_us = evening.now_us + title_ms * US_PER_MS

    def _equipment(self) -> Equipment:
        evening, real = self._evening, self._evening.equipment
        game = next(game for game in real.games if game.attract)
        settings = Settings(replace(evening.settings[Options], pace="standard"))
        for section, values in game.attract.items():
            settings = settings.changed(section, values)
        seed = chance(real.seed, "attract", evening.now_us).getrandbits(32)
        return Equipment(
            ("",) * len(_BOTS), (game,), seed, settings,
            layout="pads", bots=real.bots, bot_seats=_BOTS, only_game=game.key,
        )  # fmt: skip
