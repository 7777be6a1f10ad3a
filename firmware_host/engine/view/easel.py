"""Who may draw on the box itself, and under what rule. The ink never passes through the engine."""

from dataclasses import dataclass
from typing import Literal

# one_stroke: the drawing ends when the finger lifts. blind: the drawer is not shown the ink.
InkRule = Literal["free", "one_stroke", "blind"]


@dataclass(frozen=True, slots=True)
class Easel:
    # A number that no other game has, even after a restart: drawings outlast their game.
    game: int
    # The round being played, or else the next one.
    round: int
    # The seats that have a sheet in this round. Empty until its drawing begins.
    seats: tuple[int, ...] = ()
    # Those whose sheets take ink now, and those whose sheets the box's own screen may draw on.
    open: tuple[int, ...] = ()
    on_screen: tuple[int, ...] = ()
    rule: InkRule = "free"
    # What was drawn in the round before, once that is no secret.
    last_words: str = ""
