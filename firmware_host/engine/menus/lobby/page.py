"""One page of the lobby, and the table that all its pages share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field
from typing import ClassVar

from firmware_host.engine.actions.action import Action
from firmware_host.engine.colours import HUES
from firmware_host.engine.evening import Evening
from firmware_host.engine.game import Game
from firmware_host.engine.roster.people import Strength
from firmware_host.engine.view.text import Text, phrase

POTS_IN_A_ROW = len(HUES)
JOIN_FIRST = phrase("Press your buzzer to join first")

# Pot N has the Nth. None leaves a pot bare, so that the rest keep their numbers.
PotRow = Sequence[Action | None]


def padded(row: PotRow, length: int) -> PotRow:
    return [*row, *[None] * (length - len(row))]


def on_pots(row: PotRow) -> Iterator[Action]:
    return (each._replace(buttons=(pot,)) for pot, each in enumerate(row, 1) if each)


@dataclass
class Gathering:
    """Those who are to play the next game."""

    evening: Evening
    game: Game
    # In the order of joining, without the bots.
    joined: list[int]
    # The seats of earlier games, which a bot must not take.
    reserved: Set[int]
    # The pages that are open over the first one.
    pages: list["Page"] = field(default_factory=list)

    @property
    def people(self) -> list[int]:
        """Those who have joined, and have not left the party since."""
        self.joined[:] = filter(self.evening.seating.is_playable, self.joined)
        return self.joined

    @property
    def seats(self) -> tuple[int, ...]:
        """People come first, so that one of them starts."""
        return (*self.people, *sorted(self.evening.seating.bots))

    def add_bot(self, strength: Strength) -> int:
        roster = self.evening.roster
        roster.add_bot(strength, seat := roster.free_seat(self.reserved))
        return seat

    def remove_newest_bot(self) -> int:
        seating = self.evening.seating
        seat = next(each for each in reversed(seating.register.contestants) if each in seating.bots)
        self.evening.roster.vacate([seat])
        return seat

    def invite_bots(self) -> None:
        """Seats the bots that the box was started with, and leaves a place for a person."""
        evening, equipment = self.evening, self.evening.equipment
        room = self.game.most - (not equipment.bots_only) if self.game.key in equipment.bots else 0
        used = {*evening.seating.register.contestants, *evening.results.standings.league.tallies}
        for seat, strength in list(equipment.bot_seats.items())[:room]:
            if seat in used:
                self.add_bot(strength)
            else:
                evening.roster.add_bot(strength, seat)

    def turn_to(self, page: "Page") -> None:
        self.pages[-1] = page


class Page(ABC):
    key: ClassVar[str]

    def __init__(self, gathering: Gathering, seat: int | None = None) -> None:
        # The seat whose turn it is, on a page that the seats take in turn.
        self.seat = seat
        self._gathering = gathering
        self._evening = gathering.evening
        self._sheet = 0

    @property
    @abstractmethod
    def call(self) -> Text:
        """What the page asks."""

    @property
    def note(self) -> Text | str:
        return ""

    @abstractmethod
    def _row(self) -> PotRow: ...

    def actions(self) -> Iterator[Action]:
        """In a person's turn, they may pick as well as the host, and no other pad may."""
        for action in on_pots(self._sheet_of(self._row())):
            in_turn = self.seat in self._gathering.people
            seats = (self.seat or 0,) if in_turn else None
            yield action._replace(seats=seats, about=(self, self.seat, action.about))

    def give_turn(self, seat: int) -> None:
        """A buzzer asks for its seat's turn."""
        if self.seat:
            self.seat = seat

    def done(self) -> None:
        """Yes."""
        self._gathering.pages.clear()

    def back(self) -> None:
        """No."""
        self._gathering.pages.pop()

    @property
    def _name(self) -> str:
        return self._evening.seating.name(self.seat) if self.seat else ""

    def _sheet_of(self, row: PotRow) -> PotRow:
        """When there are more choices than pots, the last pot leafs through them."""
        if len(row) <= POTS_IN_A_ROW:
            return row
        sheets = [
            row[start : start + POTS_IN_A_ROW - 1]
            for start in range(0, len(row), POTS_IN_A_ROW - 1)
        ]
        sheet = self._sheet % len(sheets)
        more = Action("more", phrase("More"), self._leaf, value=f"{sheet + 1}/{len(sheets)}")
        return [*padded(sheets[sheet], POTS_IN_A_ROW - 1), more]

    def _leaf(self, _: object) -> None:
        self._sheet += 1
