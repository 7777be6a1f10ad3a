"""What outlasts one game: the time, options, players and league, and what is not yet sent."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from firmware_host.engine.bests import Best
from firmware_host.engine.colours import HUES
from firmware_host.engine.controls.dealer import Dealer, Pack, pack_named
from firmware_host.engine.controls.equipment import Equipment
from firmware_host.engine.controls.memory import (
    BestSet,
    GuestSet,
    Memory,
    Note,
    OptionSet,
    OptionValue,
)
from firmware_host.engine.events import Event
from firmware_host.engine.game import Option, options_of
from firmware_host.engine.guests import Guest
from firmware_host.engine.league import League
from firmware_host.engine.players import BOT_FACE, BOT_NAMES, Player, Strength
from firmware_host.engine.presses import MAX_SEATS
from firmware_host.engine.race import Race, Records
from firmware_host.engine.settings import Options, Settings


class Evening:
    def __init__(self, equipment: Equipment, memory: Memory, now_us: int) -> None:
        self.equipment = equipment
        self.now_us = now_us
        self.rng = Random(equipment.seed)
        # In the order of arrival. It is replaced, never changed, so that an Update can share it.
        self.guests: Mapping[int, Guest] = {
            seat: guest for seat, guest in memory.guests.items() if seat in equipment.open_seats
        }
        # The guests whose phones are not connected.
        self.away_since_us = dict.fromkeys(self.guests, now_us)
        # Whether each guest's pad can show the menus.
        self.shows_menus: dict[int, bool] = {}
        # The seats that have a gamepad, and how many pots each of those has.
        self.gamepads: Mapping[int, int] = {}
        # Somebody has the host's page open.
        self.host_online = False
        # A host has come and not resigned, though the phone may be locked. It is not stored, so
        # that a restart is the way back for an owner who has lost that phone.
        self.hosted = False
        # A freed seat stays in `players`, since a race or a game with no joining may name it.
        saved = memory.game.seats.keys() - memory.game.bots if memory.game else ()
        self._last_guest_seat = max({*self.guests, *saved} & {*equipment.guest_seats}, default=0)
        self.begin()
        self.next_game_id = memory.next_game_id
        self.events: list[Event] = []
        self.notes: list[Note] = []
        self.menu_options = options_of(equipment.games)
        self._chosen = dict(memory.options)
        # While a kiosk is locked, whoever chooses is a guest, and their choices are not stored.
        self.locked = equipment.owner_code is not None
        self._chosen_by_guests: dict[str, OptionValue] = {}
        self.bests: dict[str, Best | None] = dict(memory.bests)
        self.dealer = Dealer(memory.used, self.rng, self.notes.append)
        self._apply_options()

    def begin(self) -> None:
        """A new evening: nobody has picked a name, won a game or set a record."""
        self.records = Records()
        self.league = League()
        # The practices that the table has been through or skipped, such as "rainbow/2".
        self.practised: set[str] = set()
        # The people whose seats bots have borrowed.
        self._away: dict[int, Player] = {}
        self._seat({})
        self.invite_bots(MAX_SEATS)

    @property
    def seats(self) -> tuple[int, ...]:
        """Those that a person can play from: the box's own, and its guests'."""
        return tuple(sorted({*self.equipment.wired_seats, *self.guests}))

    @property
    def captain(self) -> int | None:
        """With no host, Yes, No and the menus go to the first guest to come who is still here.

        A wireless button, which may well be on before any phone, has them only as a last resort.
        """
        if self.equipment.has_host or self.host_online or self.hosted:
            return None
        here = (seat for seat in self.guests if seat not in self.away_since_us)
        return min(here, key=lambda seat: not self.shows_menus.get(seat), default=None)

    @property
    def has_pots(self) -> bool:
        """Whether anybody has."""
        return self.equipment.has_pots or bool(self.guests)

    def has_pad(self, seat: int) -> bool:
        """Whether the seat has pots and a centre of its own."""
        holds_one = seat in self.guests or seat in self.gamepads
        return self.equipment.layout == "pads" or seat in self.bots or holds_one

    def shares_pots(self, seat: int) -> bool:
        """Whether it needs the console's. A Buzz handset has only four of its own."""
        return not self.has_pad(seat) or self.gamepads.get(seat, len(HUES)) < len(HUES)

    def seat_guest(self, seat: int, guest: Guest | None) -> None:
        """Nothing of the last person in that seat is left: no face, wins or records."""
        self._last_guest_seat = max(self._last_guest_seat, seat)
        self.away_since_us.pop(seat, None)
        self.league = self.league.among(tuple(self.players.keys() - {seat}))
        if seat in self.records.seats:
            self.records = Records()
        self._seat({each: player for each, player in self.picked.items() if each != seat})
        self.set_guest(seat, guest)

    def set_guest(self, seat: int, guest: Guest | None) -> None:
        guests = {**self.guests, seat: guest}
        self.guests = {each: guest for each, guest in guests.items() if guest}
        self.notes.append(GuestSet(seat, guest))
        self._seat(self.picked)

    def set_player(self, seat: int, player: Player) -> None:
        if (guest := self.guests.get(seat)) and guest.name != player.name:
            self.set_guest(seat, replace(guest, name=player.name))
        self._seat({**self.picked, seat: player})

    def add_bot(self, strength: Strength, taken: Iterable[int]) -> int | None:
        """Returns its seat, or None if all are taken. Seats with no buzzer go first."""
        wired = len(self.equipment.seats)
        borrowed = sorted(
            range(wired, 0, -1), key=lambda seat: seat in self.picked or seat in self.league.tallies
        )
        busy = {*taken, *self.bots, *self.guests}
        for seat in (*range(wired + 1, MAX_SEATS + 1), *borrowed):
            if seat not in busy:
                if seat in self.picked:
                    self._away[seat] = self.picked[seat]
                self.set_player(seat, _bot(seat, strength))
                return seat
        return None

    def remove_bot(self, seat: int) -> None:
        picked = {number: player for number, player in self.picked.items() if number != seat}
        if seat in self._away:
            picked[seat] = self._away.pop(seat)
        self._seat(picked)

    def invite_bots(self, most: int) -> None:
        """Seats the equipment's own bots, and leaves a place for a person if one has a seat."""
        equipment = self.equipment
        room = most if equipment.bots_only else most - 1
        for seat, strength in list(equipment.bot_seats.items())[:room]:
            if seat not in self.guests:
                self.set_player(seat, _bot(seat, strength))

    def dismiss_bots(self, but: Iterable[int] = ()) -> None:
        for seat in self.bots.difference(but):
            self.remove_bot(seat)

    @property
    def people(self) -> dict[int, Player]:
        """Those whose seats bots have borrowed are among them."""
        here = {seat: player for seat, player in self.players.items() if not player.bot}
        return self._away | here

    @property
    def newest_bot(self) -> int:
        return next(seat for seat in reversed(self.picked) if seat in self.bots)

    def bring_back(self, picked: Mapping[int, Player], seats: Iterable[int]) -> None:
        """Gives these seats the players that they had when `picked` was taken."""
        seats = set(seats)
        others = {seat: player for seat, player in self.picked.items() if seat not in seats}
        self._seat(others | {seat: picked[seat] for seat in seats if seat in picked})

    def note_race(self, race: Race) -> None:
        self.league = self.league.after_race(race, self.bots)
        if self.bots:
            race = Race(tuple(finish for finish in race.finishes if finish.seat not in self.bots))
        self.records = self.records.after_race(race)

    def note_win(self, scores: Mapping[int, int], winners: tuple[int, ...]) -> None:
        self.league = self.league.after_game(scores, winners, self.bots)
        self.records = self.records.after_win(tuple(s for s in winners if s not in self.bots))

    def set_option(self, name: str, value: OptionValue, *, by_owner: bool = False) -> None:
        if self.locked and not by_owner:
            self._chosen_by_guests[name] = value
        else:
            self._chosen_by_guests.pop(name, None)
            self._chosen[name] = value
            self.notes.append(OptionSet(name, value))
        self._apply_options()

    def forget_guests_options(self) -> None:
        self._chosen_by_guests.clear()
        self._apply_options()

    def set_best(self, course: str, best: Best | None) -> None:
        if best != self.bests.get(course):
            self.bests[course] = best
            self.notes.append(BestSet(course, best))

    def value_of(self, option: Option) -> Any:  # noqa: ANN401
        return getattr(self.settings[option.section], option.name)

    def pack(self, option: Option, seat: int | None = None) -> Pack[Any]:
        """The first of these whose file is there: the seat's own, the table's, the language's."""
        packs = self.equipment.packs[option.packs_of or ""]
        own = self.players[seat].choices.get(option.name) if seat else None
        wanted = (own, self.value_of(option), self.options.language)
        return next(filter(None, (pack_named(packs, name) for name in wanted if name)), packs[0])

    def deal(self, option: Option) -> Any:  # noqa: ANN401
        """The next card of the pack that this option has chosen."""
        return self.dealer.deal(self.pack(option))

    def _seat(self, picked: dict[int, Player]) -> None:
        names = dict(enumerate(self.equipment.seat_names, 1))
        # The players who are not as the config has them. It is replaced, never changed, so that
        # a game's snapshot can share it.
        self.picked = picked
        players = {
            seat: picked.get(seat) or Player(names.get(seat, str(seat)))
            for seat in range(1, max([self._last_guest_seat, *names, *picked]) + 1)
        }
        for seat, guest in self.guests.items():
            players[seat] = replace(players[seat], name=guest.name)
        # Every seat in order from 1: the box's own, and then any that guests and bots have added.
        self.players: Mapping[int, Player] = players
        self.bots = frozenset(seat for seat, player in picked.items() if player.bot)

    def _apply_options(self) -> None:
        equipment, settings = self.equipment, self.equipment.settings
        chosen = self._chosen | self._chosen_by_guests
        for name, option in self.menu_options.items():
            value = chosen.get(name, getattr(settings[option.section], name))
            if value in option.phone_values and not equipment.phone_links:
                value = getattr(option.section, name)
            settings = settings.changed(option.section, {name: value})
        if settings[Options].pace == "family":
            for game in equipment.games:
                for section, defaults in game.family.items():
                    values = {
                        key: equipment.family.get(key, each) for key, each in defaults.items()
                    }
                    settings = settings.changed(section, values)
        self.settings: Settings = settings
        self.options: Options = settings[Options]


def _bot(seat: int, strength: Strength) -> Player:
    return Player(BOT_NAMES[seat - 1], BOT_FACE, strength)
