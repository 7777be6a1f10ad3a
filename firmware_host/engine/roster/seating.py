"""Who is where at one moment. Games and other threads read the roster through this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from firmware_host.engine.colours import HUES
from firmware_host.engine.hardware import Hardware
from firmware_host.engine.roster.people import Contestant, Register


@dataclass(frozen=True, eq=False)
class Seating:
    hardware: Hardware
    register: Register
    # The keys of the devices and links that are connected.
    connected: frozenset[str] = field(default=frozenset(), repr=False)
    # How many pots each gamepad has, by seat.
    gamepads: Mapping[int, int] = field(default_factory=dict)
    # Somebody has the host's page open.
    host_online: bool = False

    @cached_property
    def contestants(self) -> Mapping[int, Contestant]:
        """Every seat in order from 1, with a placeholder in any that is free."""
        known = self.register.contestants
        seats = range(1, max([len(self.hardware.seat_names), *known]) + 1)
        return {seat: known.get(seat) or self.placeholder(seat) for seat in seats}

    @cached_property
    def bots(self) -> frozenset[int]:
        return frozenset(seat for seat, each in self.register.contestants.items() if each.bot)

    @cached_property
    def guests(self) -> frozenset[int]:
        """The seats that belong to guests, including those who have left."""
        people = self.register.contestants.keys() - self.bots
        return frozenset(people.difference(self.hardware.wired_seats))

    @cached_property
    def phones(self) -> frozenset[int]:
        """The seats that have a device, connected or not."""
        return frozenset(self.seat_by_key[key] for key in self.register.devices)

    @cached_property
    def absent(self) -> frozenset[int]:
        """The guests' seats that have no device connected."""
        here = self.connected & self.register.devices.keys()
        return self.guests - {self.seat_by_key[key] for key in here}

    @cached_property
    def present(self) -> tuple[int, ...]:
        """The seats that a person could play from now."""
        return tuple(sorted({*self.hardware.wired_seats, *(self.guests - self.absent)}))

    @cached_property
    def seat_by_key(self) -> Mapping[str, int]:
        """The seat of each device and link."""
        players, devices = self.register.players, self.register.devices
        return {key: players[each.player].seat for key, each in devices.items()} | (
            self.register.links
        )

    @cached_property
    def keys_by_seat(self) -> Mapping[int, list[str]]:
        keys: dict[int, list[str]] = {}
        for key, seat in self.seat_by_key.items():
            keys.setdefault(seat, []).append(key)
        return keys

    @cached_property
    def stand_in(self) -> str | None:
        """The key of the guest who runs the game while no host is present.

        It is the first to have come. A wireless button cannot show menus, so it is chosen last.
        """
        if self.hardware.has_host or self.host_online:
            return None
        devices = self.register.devices
        here = (key for key in devices if key in self.connected)
        return min(here, key=lambda key: not devices[key].menus, default=None)

    @property
    def has_pots(self) -> bool:
        """Whether anybody has pots, on the box or on a phone."""
        return self.hardware.has_pots or (self.hardware.has_phones and bool(self.phones))

    def name(self, seat: int) -> str:
        """Any seat has one, since a game with no screen keeps the seats that guests have left."""
        return (self.contestants.get(seat) or self.placeholder(seat)).name

    def key_of(self, seat: int | None) -> str | None:
        """The key of the phone that plays in this seat, if one does."""
        return self.keys_by_seat[seat][0] if seat in self.phones else None

    def placeholder(self, seat: int) -> Contestant:
        """The seat as the config has it."""
        names = self.hardware.seat_names
        return Contestant(names[seat - 1] if seat <= len(names) else f"#{seat}")

    def is_playable(self, seat: int) -> bool:
        """Whether the seat has buttons, a bot or a phone, even if that phone is asleep."""
        return seat in self.hardware.wired_seats or seat in self.phones or seat in self.bots

    def has_pad(self, seat: int) -> bool:
        """Whether the seat has pots and a centre of its own."""
        holds_one = seat in self.guests or seat in self.gamepads
        return self.hardware.layout == "pads" or seat in self.bots or holds_one

    def shares_pots(self, seat: int) -> bool:
        """Whether the seat needs the console's pots. A Buzz handset has only four of its own."""
        return not self.has_pad(seat) or self.gamepads.get(seat, len(HUES)) < len(HUES)
