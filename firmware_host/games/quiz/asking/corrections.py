"""The pause menu's way to correct a score: choose a seat, change its score, and keep it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from firmware_host.engine.actions.action import BACK, Action
from firmware_host.engine.gameplay import PauseMenu
from firmware_host.engine.menus.menu import Menu, item, submenu
from firmware_host.engine.roster.seating import Seating
from firmware_host.engine.view.text import phrase


@dataclass
class Corrections:
    seating: Seating
    menu: PauseMenu
    scores: Mapping[int, int]
    # Takes the game's time, the seat and its new score.
    correct: Callable[[int, int, int], None]
    _score: int = 0

    def open(self) -> None:
        seats = [
            item(f"seat_{seat}", self.seating.name(seat), partial(self._open_seat, seat))._replace(
                value=str(score),
            )
            for seat, score in self.scores.items()
        ]
        self.menu.open(submenu("scores", phrase("Whose score?"), seats, self.menu.back))

    def _open_seat(self, seat: int) -> None:
        self._score = self.scores[seat]
        title = phrase("Correct {name}’s score", name=self.seating.name(seat))
        self.menu.open(Menu("scores", title, partial(self._seat_items, seat), self.menu.back))

    def _seat_items(self, seat: int) -> list[Action]:
        def keep() -> None:
            self.menu.resume_with(lambda at_us: self.correct(at_us, seat, self._score))

        return [
            item("add_point", phrase("Add a point"), partial(self._add, 1)),
            item("take_point", phrase("Take a point away"), partial(self._add, -1)),
            item("keep_score", phrase("Keep this score"), keep)._replace(value=str(self._score)),
            item("back", BACK, self.menu.back),
        ]

    def _add(self, points: int) -> None:
        self._score += points
