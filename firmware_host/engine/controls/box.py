"""The whole box as a state machine: presses and time go in, updates and notes come out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from firmware_host.engine.controls.activity import Picture, buzzer_of
from firmware_host.engine.controls.attract import AttractShow
from firmware_host.engine.controls.dealer import Pack
from firmware_host.engine.controls.equipment import Equipment
from firmware_host.engine.controls.evening import Evening
from firmware_host.engine.controls.guard import Guard
from firmware_host.engine.controls.hints import Hints
from firmware_host.engine.controls.hosting import Hosting
from firmware_host.engine.controls.interludes import Idle, LiveTesting
from firmware_host.engine.controls.memory import Memory, Note
from firmware_host.engine.controls.menu import Menu, WakingMenu
from firmware_host.engine.controls.navigator import Navigator
from firmware_host.engine.controls.pairing import Pairing
from firmware_host.engine.controls.reception import Reception
from firmware_host.engine.controls.seated_bots import SeatedBots
from firmware_host.engine.deadlines import earliest
from firmware_host.engine.events import Event, GamepadSeated, MenuChosen, PhonesReady
from firmware_host.engine.orders import Order
from firmware_host.engine.presses import Edge, Press, Shortcut
from firmware_host.engine.sand import US_PER_MS
from firmware_host.engine.settings import ControlSettings
from firmware_host.engine.view.faults import Fault
from firmware_host.engine.view.scenes import IdleScene
from firmware_host.engine.view.text import phrase
from firmware_host.engine.view.view import Presence, Prompt, Seat, Update, View


def _without_pots(prompts: tuple[Prompt, ...]) -> tuple[Prompt, ...]:
    return tuple([prompt for prompt in prompts if prompt.button not in ("pots", "centre")])


class Box:
    def __init__(self, equipment: Equipment, memory: Memory, now_us: int) -> None:
        self._evening = Evening(equipment, memory, now_us)
        self._navigator = Navigator(self._evening, memory.game)
        self._reception = Reception(self._evening, self._navigator)
        self._hosting = Hosting(self._evening, self._navigator, self._reception, self.press)
        self._join_url: str | None = None
        self._guard = Guard(equipment.settings[ControlSettings])
        self._evening_us = equipment.settings[ControlSettings].evening_ms * US_PER_MS
        self._hints = Hints()
        self._bots = SeatedBots(self._evening)
        self._show: AttractShow | None = None
        self._events: list[Event] = []
        self._busy_us = now_us
        # The last update's picture, cached until something changes.
        self._picture: Picture | None = None
        self._step: object = None
        self._step_us = now_us
        # When the box next changes by itself, and when it goes idle if it is left unattended.
        self.deadline_us: int | None = None
        self._rest_us: int | None = None
        self._activity_us: int | None = None
        self._tidy_us: int | None = None
        # True when `update` has something new to say.
        self.changed = True
        self._settle()

    @property
    def why_not_resumed(self) -> str | None:
        """For the log: what keeps the stored game from being resumed."""
        withheld = self._navigator.withheld
        return withheld.detail if withheld else self._navigator.passed_over

    @property
    def racers(self) -> dict[int, str]:
        """The name of each person in the game, by seat. Empty unless the game is running."""
        match, players = self._navigator.match, self._evening.players
        if not match or match.paused or match.gameplay.winners:
            return {}
        return {seat: players[seat].name for seat in match.gameplay.seats if not players[seat].bot}

    def summary(self) -> dict[str, object] | None:
        match = self._navigator.match
        return match.gameplay.referee.summary() if match else None

    def advance(self, now_us: int) -> None:
        evening = self._evening
        while (due_us := self.deadline_us) is not None and due_us <= now_us:
            # A frame can be reported after later presses were judged. Time must not run back.
            evening.now_us = max(evening.now_us, due_us)
            if due_us == self._rest_us:
                self._navigator.rest()
            elif due_us == self._activity_us:
                self._navigator.activity.expire()
                # Bots must not keep a table awake after its people have left.
                if not self._bots.playing:
                    self._busy_us = evening.now_us
            elif due_us == self._tidy_us:
                self._reception.tidy()
            elif self._show:
                self._show.expire()
            elif (press := self._bots.take()) and self._guard.admits(press):
                self._navigator.activity.press(press)
            self._settle()
        if now_us > evening.now_us:
            evening.now_us = now_us

    def press(self, press: Press) -> None:
        self.advance(press.ranked_us)
        evening = self._evening
        if press.seat and self._is_for_host(press.seat, press):
            if press.seat != evening.captain:
                self._hints.tell(press, self._reception.why_not_host())
                self._settle()
                return
            press = replace(press, seat=None) if press.button in ("yes", "no") else press
        self._note_busy()
        if not self._guard.admits(press):
            self._schedule()
            return
        if press.seat in evening.bots and self._bots.playing:
            self._hints.tell(press, phrase("A bot has this seat for this game"))
        elif self._guard.is_repeat(press):
            self._navigator.activity.repeat(press)
        else:
            before = self._picture or self._navigator.picture()
            self._navigator.activity.press(press)
            # Only a press that caused an event or changed the picture counts for repeats.
            if evening.events or self._navigator.picture() != before:
                self._guard.note_acted(press)
                self._hints.note_acted(press)
            elif not self._guard.is_late(press):
                self._hints.tell(press, self._navigator.activity.why_not(press))
        self._settle()

    def shortcut(self, shortcut: Shortcut) -> None:
        """An arrow key, or Escape. It is in no race, so it takes the box's own time."""
        self._busy_us = self._evening.now_us
        self._navigator.activity.shortcut(shortcut)
        self._settle()

    def set_address(self, url: str | None) -> None:
        self._join_url = url
        if url:
            self._evening.events.append(PhonesReady(self._evening.now_us, url))
        self._settle()

    def admit_guest(self, key: str, name: str, *, menus: bool = False) -> int | None:
        """Returns the seat that has this key, or else a free one, or None at a full table."""
        seat = self._reception.admit(key, name)
        if seat:
            self._evening.shows_menus[seat] = menus
        self._settle()
        return seat

    def seat_of_guest(self, key: str) -> int | None:
        return self._reception.seat_of(key)

    def lose_guest(self, key: str) -> None:
        """Its phone has dropped off. The seat is kept for it."""
        if seat := self._reception.seat_of(key):
            self._reception.lose(seat)
            self._settle()

    def lose_every_guest(self) -> None:
        for seat in self._evening.guests:
            self._reception.lose(seat)
        self._settle()

    def dismiss_guest(self, seat: int | None) -> None:
        if seat:
            self._reception.dismiss(seat)
            self._settle()

    def set_gamepads(self, pots: Mapping[int, int]) -> None:
        """The seats that have a gamepad now, and how many pots each of those has."""
        evening = self._evening
        new = sorted(pots.keys() - evening.gamepads.keys())
        evening.events.extend(GamepadSeated(evening.now_us, seat) for seat in new)
        evening.gamepads = pots
        if match := self._navigator.match:
            match.gameplay.pads_changed()
        self._settle()

    def pair_host(self, code: str) -> bool:
        """True if this code was on the screen. It is then used up."""
        activity = self._navigator.activity
        if not (isinstance(activity, Pairing) and activity.code == code):
            return False
        self._evening.hosted = True
        self._navigator.leave_pairing()
        self._evening.events.append(MenuChosen(self._evening.now_us))
        self._settle()
        return True

    def set_host_online(self, online: bool) -> None:
        self._evening.host_online = online
        self._evening.hosted |= online
        self._settle()

    def release_host(self) -> None:
        """On a box with no Yes and No, a guest has them again."""
        self._evening.hosted = False
        self._settle()

    def obey(self, order: Order) -> bool:
        """An order from the host's page. False if it no longer fits, and so did nothing."""
        self._note_busy()
        obeyed = self._hosting.obey(order)
        self._settle()
        return obeyed

    def set_packs(self, packs: Mapping[str, tuple[Pack[Any], ...]]) -> None:
        self._evening.equipment = replace(self._evening.equipment, packs=packs)
        self._settle()

    def edges(self, edges: Sequence[Edge]) -> None:
        """Raw edges, which only the live test looks at."""
        if type(activity := self._navigator.activity) is LiveTesting:
            activity.test.edges(edges)
            self._settle()

    def shown(self, serial: int, at_us: int) -> None:
        """The screen has put up the first frame that has this serial."""
        if match := self._navigator.match:
            match.gameplay.shown(serial, match.game_time(at_us))
            self._schedule()

    def regain_screen(self) -> None:
        self._guard.screen_lost = False

    def lose_screen(self) -> None:
        self._guard.screen_lost = True
        match = self._navigator.match
        if match and match.gameplay.needs_screen and not (match.paused or match.gameplay.winners):
            self._navigator.pause()
            self._settle()

    def shut_down(self) -> None:
        """Pauses the game, which saves the exact amount of sand that is left."""
        if self._navigator.match:
            self._navigator.match.pause()

    def update(self, faults: tuple[Fault, ...] = ()) -> Update:
        """The view now, with the events since the last update."""
        self._picture = picture = self._navigator.picture()
        events, self._events, self.changed = tuple(self._events), [], False
        view, evening = self._view(picture, faults), self._evening
        sheet = self._hosting.sheet(picture) if evening.host_online else None
        return Update(view, events, picture.secrets, evening.guests, sheet)

    def take_notes(self) -> list[Note]:
        """The notes for the store that have built up since the last call."""
        notes = self._evening.notes.copy()
        self._evening.notes.clear()
        return notes

    def _note_busy(self) -> None:
        now_us = self._evening.now_us
        if now_us - self._busy_us >= self._evening_us:
            self._navigator.end_evening()
        self._busy_us = now_us

    def _is_for_host(self, seat: int, press: Press) -> bool:
        """Nobody sees what a hand does on a phone, so a guest's pots do not work the menus."""
        if press.button in ("yes", "no"):
            return True
        activity = self._navigator.activity
        if seat not in self._evening.guests or not isinstance(activity, Menu):
            return False
        return not (isinstance(activity, WakingMenu) and buzzer_of(press))

    def _view(self, picture: Picture, faults: tuple[Fault, ...] = ()) -> View:
        evening, scene = self._evening, picture.scene
        if self._show and isinstance(scene, IdleScene):
            scene = replace(scene, show=self._show.view)
        field = vars(scene).get
        step = (type(scene), field("key"), field("phase"), field("page"))
        if step != self._step:
            self._step, self._step_us = step, evening.now_us
            self._hints.note_new_scene(evening.now_us)
        match, has_pots = self._navigator.match, evening.has_pots
        withheld = self._navigator.withheld
        return View(
            scene,
            self._step_us,
            self._seats(picture),
            picture.prompts if has_pots else _without_pots(picture.prompts),
            picture.glass,
            evening.options,
            evening.equipment.layout,
            (*faults, withheld) if withheld else faults,
            self._hints.current,
            has_pots,
            self._join_url,
            evening.captain,
            match.easel if match else None,
        )

    def _schedule(self) -> None:
        evening, activity = self._evening, self._navigator.activity
        self.deadline_us = self._activity_us = activity.deadline_us
        self._rest_us = self._tidy_us = None
        may_rest = not (evening.equipment.only_game or type(activity) is Idle)
        if may_rest and self.deadline_us is None and (idle_ms := self._navigator.patience_ms):
            self.deadline_us = self._rest_us = self._busy_us + idle_ms * US_PER_MS
        if self._show or self._bots.playing:
            self.deadline_us = earliest(self.deadline_us, (self._show or self._bots).deadline_us)
        if evening.away_since_us:
            self._tidy_us = self._reception.deadline_us
            self.deadline_us = earliest(self.deadline_us, self._tidy_us)

    def _settle(self) -> None:
        evening, navigator = self._evening, self._navigator
        if evening.away_since_us:
            self._reception.tidy()
        for event in evening.events:
            self._guard.hear(event)
        if evening.equipment.pairing_code:
            self._hosting.hear(evening.events)
        self._events += evening.events
        evening.events.clear()
        self._picture, self.changed = None, True
        if evening.bots or self._bots.playing:
            self._bots.watch(navigator.match, lambda: self._view(navigator.picture()))
        if evening.equipment.attracts and type(navigator.activity) is Idle:
            self._show = self._show or AttractShow(evening, Box)
        else:
            self._show = None
        self._schedule()

    def _seats(self, picture: Picture) -> tuple[Seat, ...]:
        evening, signals, scores = self._evening, picture.signals, picture.scores
        colours, guest_seats = evening.equipment.seat_colours, evening.equipment.guest_seats
        seats = []
        for number, player in evening.players.items():
            signal = signals.get(number, "absent")
            phone: Presence | None = None
            if number in evening.guests:
                phone = "away" if number in evening.away_since_us else "here"
            elif number in guest_seats and not player.bot:
                # A game with no joining still lists a seat that its guest has left.
                signal = "absent"
            rank = picture.ranks.get(number) if signal in ("first", "ranked") else None
            score, colour = scores.get(number), colours[number - 1]
            seats.append(
                Seat(
                    number, player.name, signal, rank, score, player.face, player.bot, colour, phone
                )
            )
        return tuple(seats)
