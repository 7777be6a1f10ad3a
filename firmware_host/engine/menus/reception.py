"""Guests come, go and come back. Each looks after their own name and face."""

from collections.abc import Iterator, Mapping, Set
from functools import partial

from firmware_host.engine.actions.action import Action, Actor
from firmware_host.engine.evening import Evening
from firmware_host.engine.events import GuestSeated
from firmware_host.engine.match.matches import Matches
from firmware_host.engine.messages import JoinRequested
from firmware_host.engine.roster.names import plain_name
from firmware_host.engine.roster.people import HIGHEST_SEAT, MOST_GUESTS
from firmware_host.engine.view.names import ANIMALS
from firmware_host.engine.view.secret import Secret
from firmware_host.engine.view.text import phrase

# A guest who has nothing at stake may lose their seat to a newcomer after this long away.
KEPT_US = 15 * 60_000_000


class Reception:
    """A seat that has a score or a result at stake is never given to another person unasked."""

    def __init__(self, evening: Evening, matches: Matches) -> None:
        self._evening = evening
        self._matches = matches
        self._seating = evening.seating
        self._absent_since_us = dict.fromkeys(evening.seating.absent, evening.now_us)
        # The seat that each phone has asked to have back, by key.
        self._asked_back: dict[str, int] = {}
        # The phone that shows each seat's secret, where the seat has several.
        self._readers: dict[int, str] = {}

    def admit(self, request: JoinRequested) -> bool:
        """Connects a phone, and seats it if it is new.

        False at a full table, and for a link to a seat with no wire, whose secrets are a guest's.
        """
        evening, key = self._evening, request.key
        is_new = key not in evening.seating.seat_by_key and not request.link_to
        if request.link_to in evening.equipment.wired_seats:
            evening.roster.link(key, request.link_to)
        elif request.link_to or (is_new and not self._seat(request)):
            return False
        evening.roster.connect(key, menus=request.menus)
        seat, match = evening.seating.seat_by_key[key], self._matches.unfinished
        if match and (is_new or seat not in match.gameplay.seats):
            match.add_guest(seat)
        return True

    def tidy(self) -> None:
        """Frees the seats of guests who have left, once nothing of theirs is at stake."""
        evening, seating = self._evening, self._evening.seating
        if seating is not self._seating:
            since_us = self._absent_since_us
            self._absent_since_us = {s: since_us.get(s, evening.now_us) for s in seating.absent}
            self._asked_back = self._requests()
            self._seating = seating
        if seating.absent and (left := seating.guests - seating.phones):
            self._forget(left - self._at_stake())

    def readers(self, secrets: Mapping[int, Secret]) -> dict[int, str]:
        """The phone that shows each secret. Where a seat has several, one must ask for it."""
        keys, here = self._evening.seating.keys_by_seat, self._evening.seating.connected
        self._readers = {s: key for s, key in self._readers.items() if s in secrets and key in here}
        only = {seat: keys[seat][0] for seat in secrets if len(keys.get(seat, ())) == 1}
        return self._readers | only

    def actions(self, secrets: Mapping[int, Secret]) -> Iterator[Action]:
        """What guests may do whatever the box is doing, and the host's answers to them."""
        seating = self._evening.seating
        if unread := secrets.keys() - self.readers(secrets).keys():
            label = phrase("Show it on this phone")
            yield Action("read", label, self._read, "read", "own", seats=unread, event=None)
        yield from self._ways_back()
        yield from self.consents()
        own = partial(Action, right="self", place="profile", about="", event=None)
        yield own("name", phrase("Change my name"), self._rename, takes="text")
        worn = {each.face for each in seating.register.contestants.values()}
        if faces := {face: name for face, name in ANIMALS.items() if face not in worn}:
            yield own("face", phrase("Pick a face"), self._wear, takes=faces)
        yield own("go", phrase("Leave the party"), self._leave, asks=phrase("Leave the party?"))

    def consents(self) -> Iterator[Action]:
        """For the host: an action for each phone that has asked for an absent guest's place."""
        seating = self._evening.seating
        for key, seat in self._requests().items():
            asker = seating.seat_by_key[key]
            names = {"name": seating.name(seat), "asker": seating.name(asker)}
            yield Action(
                f"give_back/{asker}",
                phrase("Give {name}’s place to {asker}", **names),
                partial(self._give_back, key, seat),
                about=seat,
                asks=phrase("{asker} will have {name}’s score. Go ahead?", **names),
                needs_yes=True,
            )

    def _requests(self) -> dict[str, int]:
        """A request lapses when its phone goes, or when its seat is taken back or freed."""
        seating, asked = self._evening.seating, self._asked_back.items()
        return {k: seat for k, seat in asked if k in seating.connected and seat in seating.absent}

    def _seat(self, request: JoinRequested) -> bool:
        evening, seating = self._evening, self._evening.seating
        if len(seating.phones - seating.absent) >= MOST_GUESTS:
            return False
        since_us, reserved = self._absent_since_us, self._reserved()
        long_gone = {seat for seat in since_us if evening.now_us >= since_us[seat] + KEPT_US}
        self._forget(long_gone - self._at_stake())
        if evening.roster.free_seat(reserved) > HIGHEST_SEAT:
            self._forget(set(sorted(since_us.keys() - reserved, key=since_us.__getitem__)[:1]))
        if (seat := evening.roster.free_seat(reserved)) > HIGHEST_SEAT:
            return False
        evening.roster.admit(request.key, request.name, seat, menus=request.menus)
        evening.say(GuestSeated(evening.now_us, seat, evening.seating.name(seat)))
        return True

    def _reserved(self) -> set[int]:
        """A box with no screen shows no scores, and so keeps no seat for the sake of one."""
        return set() if self._evening.equipment.only_game else self._matches.seats

    def _at_stake(self) -> set[int]:
        if self._evening.equipment.only_game:
            return set()
        return self._matches.seats | self._evening.results.standings.league.tallies.keys()

    def _forget(self, seats: Set[int]) -> None:
        if not seats.isdisjoint(self._evening.results.standings.league.tallies):
            self._matches.forget_moves()
        if seats:
            self._evening.forget(seats)

    def _ways_back(self) -> Iterator[Action]:
        seating, match = self._evening.seating, self._matches.unfinished
        asking = {seating.seat_by_key[key] for key in self._requests()}
        if asking:
            yield Action(
                "stop_asking", phrase("Stop asking for that place"), self._stop_asking, "self",
                seats=asking, about="", blurb=phrase("The host can give it to you from the menu"),
            )  # fmt: skip
        if not (seating.absent and (waiting := seating.absent & self._at_stake())):
            return
        # A game with no lobby seats every newcomer, so being in it commits nobody.
        joined = match.gameplay.seats if match and match.game.fewest else ()
        free = seating.phones.difference(asking, joined)
        played = self._evening.results.standings.league.tallies.keys()
        back = partial(
            Action, label=phrase("Take back a place"), run=self._ask_back, right="self", about="",
            takes={str(seat): seating.name(seat) for seat in sorted(waiting)},
        )  # fmt: skip
        # It is in plain sight only for a guest who has not played, and so may be on a new phone.
        yield back("take_back", seats=free.difference(played))
        yield back("take_over", seats=free.intersection(played), place="profile")

    def _ask_back(self, actor: Actor) -> None:
        self._asked_back[actor.device or ""] = int(actor.text)

    def _stop_asking(self, actor: Actor) -> None:
        del self._asked_back[actor.device or ""]

    def _give_back(self, key: str, seat: int, _: Actor) -> None:
        evening = self._evening
        evening.roster.hand_over(key, seat)
        evening.say(GuestSeated(evening.now_us, seat, evening.seating.name(seat)))

    def _read(self, actor: Actor) -> None:
        self._readers[actor.seat or 0] = actor.device or ""

    def _rename(self, actor: Actor) -> None:
        if actor.seat and plain_name(actor.text):
            self._evening.roster.rename(actor.seat, actor.text)

    def _wear(self, actor: Actor) -> None:
        self._evening.roster.change(actor.seat or 0, face=actor.text)

    def _leave(self, actor: Actor) -> None:
        self._evening.roster.sign_out([actor.device or ""])
