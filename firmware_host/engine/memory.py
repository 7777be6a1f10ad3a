"""The notes that the box sends to the store, and the memory that it gets back at start-up.

These classes, and the games' states inside them, are the store's format. A change to them
needs a default for each new field, or a new version of the game.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic

from firmware_host.engine.bests import Best
from firmware_host.engine.events import Event
from firmware_host.engine.frozen import quick_frozen
from firmware_host.engine.league import League
from firmware_host.engine.race import Race, Records
from firmware_host.engine.referee import StateT
from firmware_host.engine.roster.people import Contestant, Register

OptionValue = str | int | bool


@quick_frozen
class Moment(Generic[StateT]):
    """All that is needed to go on from one instant of a game."""

    state: StateT
    # On the game's own clock, which starts at 0 and stands still during a pause.
    clock_us: int
    race: Race
    records: Records
    league: League = field(default_factory=League)
    # The game's contestants, by seat. A seat that is left out is as the config has it.
    players: dict[int, Contestant] = field(default_factory=dict)


@quick_frozen
class SavedGame:
    """A snapshot of a game. It replaces any earlier one with the same `id`."""

    id: int
    # The game's key.
    game: str
    # The names of the seats that play, by number.
    seats: dict[int, str]
    finished: bool
    # The table quit it, so it is not offered again.
    abandoned: bool
    summary: dict[str, object]
    moment: Moment[Any]
    # Set once it is won, so that the win can be undone after a restart.
    before_win: Moment[Any] | None = None

    @property
    def bots(self) -> set[int]:
        return {seat for seat, player in self.moment.players.items() if player.bot}


@dataclass(frozen=True)
class GameWithdrawn:
    """Takes back a game that was left before its first move."""

    game_id: int


@quick_frozen
class Standings:
    league: League = field(default_factory=League)
    records: Records = field(default_factory=Records)
    # The practices that the table has been through or skipped, such as "rainbow/2".
    practised: tuple[str, ...] = ()


@quick_frozen
class SavedEvening:
    """A snapshot of who is playing and how they stand. It replaces the last one."""

    register: Register = field(default_factory=Register)
    standings: Standings = field(default_factory=Standings)
    # How many times a kiosk has forgotten its guests.
    generation: int = 0


@dataclass(frozen=True)
class CodeKept:
    """A kiosk's owner has seen the code that it drew."""

    code: tuple[int, ...] = field(repr=False)


@dataclass(frozen=True)
class ClockNoted:
    """Updates only a saved game's `moment.clock_us`, while its sand runs."""

    game_id: int
    clock_us: int


@quick_frozen
class Fact:
    """An event for the history: a move, a race, or an Undone that takes back the last move."""

    game_id: int
    event: Event


@dataclass(frozen=True)
class OptionSet:
    name: str
    value: OptionValue


@dataclass(frozen=True)
class BestSet:
    # What was played, such as "rainbow/2/56".
    course: str
    # None when Undo has taken back the only result.
    best: Best | None


@dataclass(frozen=True)
class CardUsed:
    pack: str
    key: str


@dataclass(frozen=True)
class CardRenewed:
    """Takes back a CardUsed."""

    pack: str
    key: str


@dataclass(frozen=True)
class PackUsedUp:
    """Every card of the pack has been dealt, so all of them count as unused again."""

    pack: str


Note = (
    SavedGame
    | ClockNoted
    | Fact
    | OptionSet
    | BestSet
    | GameWithdrawn
    | SavedEvening
    | CodeKept
    | CardUsed
    | CardRenewed
    | PackUsedUp
)


@dataclass(frozen=True)
class Memory:
    # Only those changed from the menu, so that the config still sets the rest.
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    # The keys of the cards or words that have been used, by pack.
    used: Mapping[str, frozenset[str]] = field(default_factory=dict)
    # The latest game, unless it was abandoned.
    game: SavedGame | None = None
    next_game_id: int = 1
    # Made once by the store, so that a phone's address outlives a power cut.
    phone_secret: bytes = b""
    bests: Mapping[str, Best] = field(default_factory=dict)
    evening: SavedEvening = field(default_factory=SavedEvening)
    # How long ago that was stored, by the wall clock.
    evening_age_ms: int = field(default=0, compare=False)
    # The code that a kiosk drew for itself.
    owner_code: tuple[int, ...] = field(default=(), repr=False)
    # The won game before `game`, while its win can still be undone.
    won_before: SavedGame | None = None
