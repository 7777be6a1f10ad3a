"""Sketch's sections of the config."""

from dataclasses import dataclass
from typing import Literal

from firmware_host.engine.option import Option
from firmware_host.engine.settings import SettingsSection, Span
from firmware_host.engine.view.text import phrase

BoardName = Literal["short", "standard", "long"]
RevealWay = Literal["look_away", "booklet", "phone"]
# auto: a team that sits at a phone draws on it, and the others on paper.
DrawOn = Literal["auto", "screen", "paper"]


@dataclass(frozen=True)
class SketchSettings(SettingsSection):
    board: BoardName = "standard"
    sand_ms: Span = 60_000
    challenge_die: bool = False
    finish: Literal["own_turn", "one_word"] = "own_turn"
    reveal: RevealWay = "look_away"
    look_away_ms: Span = 3_000
    reveal_ms: Span = 5_000
    draw_on: DrawOn = "auto"


@dataclass(frozen=True)
class WordsSettings(SettingsSection):
    folder: str | None = None
    # A pack's name. Empty follows the language.
    pack: str = ""


PACK = Option(
    WordsSettings,
    "pack",
    phrase("Word pack"),
    packs_of="sketch",
    in_lobby="pot",
    per_seat=True,
    takes_effect="next_round",
)
