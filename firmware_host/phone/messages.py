"""What the daemon and the phones' server say to each other. Both processes import this."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from firmware_host.engine.touches import PadNews
from firmware_host.engine.view.easel import Easel
from firmware_host.engine.view.text import Language
from firmware_host.phone.team_pages import Pages
from firmware_host.support.ink.saver import InkTrouble


class Report:
    """From the server to the daemon."""


class Letter:
    """From the daemon to the server, once. It is lost if the server is down or far behind."""


@dataclass(frozen=True)
class Bulletin:
    """All that the server knows. A server that is behind skips to the latest."""

    # The token in the table's QR code.
    table: str
    pages: Pages
    language: Language = "en"
    # Each guest's seat, by key.
    seats: Mapping[str, int] = field(default_factory=dict, repr=False)
    # The JSON text that each seat's pad is to show. It is sent whenever it changes.
    states: Mapping[int, str] = field(default_factory=dict, repr=False)
    letters: tuple[Letter, ...] = ()
    # The host's key, and the JSON text for the host's page.
    host_key: str = field(default="", repr=False)
    host_state: str | None = field(default=None, repr=False)
    # For the drawings: each team's seat by its link's token, and every seat's name.
    teams: Mapping[str, int] = field(default_factory=dict, repr=False)
    names: Mapping[int, str] = field(default_factory=dict)
    easel: Easel | None = None
    guest_generation: int = 0
    # Nobody is playing, so pads may offer the drawings.
    between_games: bool = False
    # There are wired buttons, and no phone has a seat.
    all_wired: bool = False


@dataclass(frozen=True)
class Knocked(Report):
    """A pad wants the seat that has this key or, failing that, a free one."""

    key: str
    name: str
    # Whether it can show the menus, as our page can and a maker's button cannot.
    menus: bool = False


@dataclass(frozen=True)
class Dropped(Report):
    """A pad's connection has ended. Its seat is kept."""

    key: str


@dataclass(frozen=True)
class GaveUp(Report):
    key: str


@dataclass(frozen=True)
class PadHeard(Report):
    news: PadNews


@dataclass(frozen=True)
class InkTroubled(Report):
    trouble: InkTrouble


@dataclass(frozen=True)
class ServerLost(Report):
    """The server has ended, and every connection with it."""


@dataclass(frozen=True)
class Addressed(Report):
    """The table's address has changed. None while there is no network or no port."""

    url: str | None


@dataclass(frozen=True)
class PingWanted(Letter):
    """A verdict or a deadline is waiting for these pads."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class TurnedAway(Letter):
    """The table is full."""

    key: str
