"""What a game may know of the room that it is played in."""

from collections.abc import Mapping
from random import Random
from typing import Any, Protocol

from firmware_host.engine.dealer import Dealer, Pack
from firmware_host.engine.hardware import Hardware
from firmware_host.engine.option import Option
from firmware_host.engine.results import Results
from firmware_host.engine.roster.seating import Seating
from firmware_host.engine.settings import Settings


class Room(Protocol):
    @property
    def equipment(self) -> Hardware: ...

    @property
    def seating(self) -> Seating: ...

    @property
    def settings(self) -> Settings: ...

    @property
    def packs(self) -> Mapping[str, tuple[Pack[Any], ...]]:
        """Each game's packs, by the game's key."""

    @property
    def dealer(self) -> Dealer: ...

    @property
    def results(self) -> Results: ...

    @property
    def rng(self) -> Random: ...

    @property
    def now_us(self) -> int:
        """The box's time. A game's own clock comes with each press."""

    def pack(self, option: Option, seat: int | None = None) -> Pack[Any]:
        """The pack that this option has chosen for the seat, or for the table."""

    def set_delays(self, delays_ms: Mapping[int, int]) -> None:
        """Sets how much later these seats' slaps count."""
