"""Which activity follows which: the map of the menus."""

from collections.abc import Callable
from functools import partial

from firmware_host.engine.controls.activity import Activity, Picture, buzzer_of
from firmware_host.engine.controls.evening import Evening
from firmware_host.engine.controls.gameplay import PauseMenu
from firmware_host.engine.controls.interludes import Idle, LiveTesting, RulesPages
from firmware_host.engine.controls.lobby.lobby import Lobby
from firmware_host.engine.controls.match import Match
from firmware_host.engine.controls.memory import SavedGame
from firmware_host.engine.controls.menu import Choice, Menu, WakingMenu, submenu
from firmware_host.engine.controls.options import OptionsMenu
from firmware_host.engine.controls.pairing import Pairing
from firmware_host.engine.controls.playing import Playing, PlayingScreenless
from firmware_host.engine.controls.podium import Onwards
from firmware_host.engine.controls.unlocking import UNLOCKED_MS, Unlocking
from firmware_host.engine.events import PowerOffAsked
from firmware_host.engine.game import Game
from firmware_host.engine.presses import Press
from firmware_host.engine.settings import ControlSettings
from firmware_host.engine.view.faults import Fault
from firmware_host.engine.view.scenes import MenuItem, MenuKey
from firmware_host.engine.view.text import Text, phrase
from firmware_host.engine.view.view import Prompt

_UNDO_BLURB = phrase("Take back the last card, roll or verdict")
_LIVE_TEST_BLURB = phrase("Try every button, light and sound")
_OWNERS_BLURB = phrase("Each new table of guests starts with these")
_HOST_BLURB = phrase("Run the party from a phone")
_NEW_GAME = phrase("New game")
_START = Prompt("yes", phrase("Start"))
_START_INSTEAD = Prompt("yes", phrase("Replace the saved game"))


def _choice(
    key: str,
    label: Text | str,
    act: Callable[[], None],
    enabled: bool = True,
    blurb: Text | None = None,
) -> Choice:
    return Choice(MenuItem(key, label, enabled=enabled, blurb=blurb), act)


def _on_yes(choice: Choice) -> Choice:
    return choice._replace(needs_yes=True)


class Navigator:
    def __init__(self, evening: Evening, saved: SavedGame | None) -> None:
        self._evening = evening
        self._games = {game.key: game for game in evening.equipment.games}
        self._stack: list[Activity] = []
        self.withheld: Fault | None = None
        # A box with no screen cannot wait for a Yes, so it only says why it started afresh.
        self.passed_over: str | None = None
        # The kept game outlived its evening, so its players are not those of a new game.
        self._outlived = False
        self.match = self._recall(saved) if saved else None
        if only_game := evening.equipment.only_game:
            self.match = self.match or Match.begin(evening, self._games[only_game], evening.seats)
            # With no screen, a pause shows only as stopped sand. So resume a game with none.
            if self.match.paused and not (
                self.match.gameplay.sand and self.match.gameplay.sand.running
            ):
                self.match.resume()
            self._stack = [PlayingScreenless(self.match)]
        elif self.match and not self.match.gameplay.winners:
            self._wake()
        elif self.match:
            self.pause()
        else:
            self.rest()

    @property
    def activity(self) -> Activity:
        return self._stack[-1]

    @property
    def _offered(self) -> list[Game]:
        evening = self._evening
        return [
            game
            for game in self._games.values()
            if evening.has_pots or evening.equipment.can_play(game)
        ]

    @property
    def lobby(self) -> Lobby | None:
        """It may be under its rules."""
        return next((each for each in self._stack if isinstance(each, Lobby)), None)

    @property
    def patience_ms(self) -> int:
        """How long the box waits for a press before it rests. 0 is for ever."""
        evening = self._evening
        if evening.equipment.owner_code and not evening.locked:
            return UNLOCKED_MS
        return evening.settings[ControlSettings].idle_ms

    def picture(self) -> Picture:
        """A paused game's seats and sand stay in view behind its menus."""
        picture, root = self.activity.picture(), self._stack[0]
        if not (self.match and isinstance(root, Menu)):
            return picture
        if root.key == "main" and root is not self.activity:
            prompts = (_START_INSTEAD if each == _START else each for each in picture.prompts)
            return picture._replace(prompts=tuple(prompts))
        game = self.match.picture()
        signals = picture.signals or dict.fromkeys(self.match.gameplay.seats, "joined")
        return picture._replace(signals=signals, scores=game.scores, glass=game.glass)

    def rest(self) -> None:
        """Shows the idle scene, and keeps an unfinished game."""
        self._drop_ended_match()
        if self.match:
            self.match.pause()
        self._stack = [Idle(self.match.game.title if self.match else None, self._wake)]
        if self._evening.equipment.owner_code:
            # Whoever wakes a kiosk is a stranger to the last table's names, level and language.
            self._evening.locked = True
            self._evening.forget_guests_options()
            self.end_evening()

    def end_evening(self) -> None:
        """A kept game has its players back only once it is in view again."""
        self._evening.begin()
        self._outlived = self.match is not None
        if self.match and not isinstance(self.activity, Idle):
            self.match.seat_players()

    def pause(self, title: Text | None = None) -> None:
        match = self.match
        assert match, "only a match can be paused"
        match.pause()
        match.seat_players()
        if self._evening.equipment.only_game:
            return
        title = title or phrase("{game}: paused", game=match.game.title)
        choices, resume = partial(self._pause_choices, match), partial(self._play, match)
        self._stack = [Menu(self._evening, "pause", title, choices, escape=resume)]

    def resume(self) -> None:
        assert self.match, "only a match can be resumed"
        if self._evening.equipment.only_game:
            self.match.resume()
        else:
            self._play(self.match)

    def undo(self) -> None:
        """Reopens the pause menu at Resume, so that a second Yes does not undo another move."""
        assert self.match, "only a match has moves"
        self.match.pause()
        self.match.undo()
        self.pause(phrase("The last move is undone"))

    def finish(self) -> None:
        assert self.match, "only a match can be finished"
        self._play(self.match, self.match.gameplay.finish)

    def quit(self) -> None:
        self._abandon()
        self._main_menu()

    def open_game(self, key: str) -> None:
        """Opens its lobby, unless that is open already."""
        if not (self.lobby and self.lobby.game.key == key):
            game, people = self._games[key], self.lobby.people if self.lobby else []
            self._rejoin(game, tuple(people[: game.most]))

    def leave_pairing(self) -> None:
        """Closes the owner's menu too, so that a kiosk is not left unlocked."""
        self._evening.locked = self._evening.equipment.owner_code is not None
        if self.match:
            self.pause()
        else:
            self._main_menu()

    def _recall(self, saved: SavedGame) -> Match | None:
        """None if the config has lost a seat or the pots, or `[box] mode` rules the game out."""
        equipment, game = self._evening.equipment, self._games[saved.game]
        possible = {*equipment.seats, *equipment.guest_seats}
        if equipment.only_game:
            fits = set(equipment.wired_seats) <= saved.seats.keys() <= possible
            if saved.game != equipment.only_game or not fits:
                self.passed_over = (
                    f"The saved game of {saved.game} does not fit the config's seats or its "
                    "[box] mode, so a new game has started. The history keeps its scores."
                )
                return None
        elif lost := sorted(saved.seats.keys() - saved.bots - possible):
            seat, name = lost[0], saved.seats[lost[0]]
            self.withheld = Fault(
                "withheld",
                phrase("seat {number} ({name})", number=seat, name=name),
                f"The saved game of {saved.game} is not offered, because the config has no seat "
                f"{seat} ({name}). Put the seat back to resume it; a new game replaces it.",
            )
            return None
        elif not all(equipment.can_play(game, seat) for seat in saved.seats.keys() - saved.bots):
            self.withheld = Fault(
                "withheld",
                phrase("the pots"),
                f"The saved game of {saved.game} is not offered, because the config has no "
                "[shared] buttons. Put them back to resume it; a new game replaces it.",
            )
            return None
        return Match.recall(self._evening, game, saved)

    def _wake(self, press: Press | None = None) -> None:
        """Straight to a lobby, unless the table asks for the menu or has a game to go back to."""
        if self.match:
            self.match.seat_players()
        if press and press.button != "no" and not self.match:
            self._walk_up(press)
        else:
            title, joins = self._main_title(), _NEW_GAME if self.match else phrase("Play")
            menu = WakingMenu(self._evening, title, self._main_choices, self._walk_up, joins)
            self._stack = [menu]

    def _walk_up(self, press: Press) -> None:
        """Opens the first game's lobby. A buzzer joins it."""
        self._main_menu()
        equipment = self._evening.equipment
        games = (each for each in self._offered if equipment.can_play(each, press.seat))
        if game := next((each for each in games if each.fewest), None):
            self._join(game, walked_up=True)
            if buzzer_of(press):
                self.activity.press(press)

    def _main_menu(self) -> None:
        self._drop_ended_match()
        title = self._main_title()
        self._stack = [Menu(self._evening, "main", title, self._main_choices, escape=self.rest)]

    def _main_title(self) -> Text:
        if self.match:
            return phrase("Your game of {game} is waiting", game=self.match.game.title)
        return phrase("Choose a game")

    def _main_choices(self) -> list[Choice]:
        """With the built-in games it is one page, so a kept game takes the place of Rules."""
        games = list(map(self._game_choice, self._offered))
        rest = [_choice("options", phrase("Options"), self._options_menu), self._owner_choice()]
        if not (match := self.match):
            return [*games, _choice("rules", phrase("Rules"), self._rules_menu), *rest]
        resume = MenuItem("resume", phrase("Resume"), match.game.title)
        return [Choice(resume, partial(self._play, match), needs_yes=True), *games, *rest]

    def _game_choice(self, game: Game) -> Choice:
        equipment = self._evening.equipment
        playable = game.fewest <= len({*equipment.seats, *equipment.guest_seats})
        item = MenuItem(
            game.key, game.title, _NEW_GAME if self.match else None, playable, game.blurb
        )
        # A game with no joining starts at once and replaces the stored one, so ask for Yes.
        replaces = bool(self.match or self.withheld) and not game.fewest
        return Choice(item, partial(self._join, game), needs_yes=replaces)

    def _drop_ended_match(self) -> None:
        if self.match and (self.match.gameplay.winners or self.match.gameplay.failed):
            self.match = None

    def _abandon(self) -> None:
        if self.match:
            self.match.abandon()
        self.match = None

    def _pause_choices(self, match: Match) -> list[Choice]:
        game, evening = match.game, self._evening
        menu = PauseMenu(partial(self._play, match), self._stack.append, self._back)
        for_owner = evening.locked or evening.equipment.pairing_code
        quit_ = partial(self._ask_to_quit, match)
        return [
            _choice("resume", phrase("Resume"), partial(self._play, match)),
            _on_yes(_choice("undo", phrase("Undo"), self.undo, match.can_undo, _UNDO_BLURB)),
            _on_yes(match.gameplay.pause_choice(menu)),
            _choice("options", phrase("Options"), partial(self._options_menu, game)),
            _choice("rules", phrase("Rules"), partial(self._rules, game), game.rules_pages > 0),
            _choice("quit", phrase("Quit"), quit_),
            *([self._owner_choice()] if for_owner else self._power_off_choice()),
        ]

    def _start(self, game: Game, seats: tuple[int, ...], *, walked_up: bool = False) -> None:
        guests = self._evening.guests
        if game.fewest and any(seat in guests and not guests[seat].key for seat in seats):
            # Somebody in this rematch has given their seat up.
            self._rejoin(game, seats)
            return
        self._abandon()
        match = Match.begin(self._evening, game, seats)
        self._play(match, match.gameplay.get_going if walked_up else None)

    def _rejoin(self, game: Game, seats: tuple[int, ...]) -> None:
        self._main_menu()
        self._join(game, seats)

    def _join(self, game: Game, seats: tuple[int, ...] = (), *, walked_up: bool = False) -> None:
        if self._outlived:
            self._evening.begin()
            self._outlived = False
        self._evening.dismiss_bots(but=seats)
        start = partial(self._start, game, walked_up=walked_up)
        if not game.fewest:
            start(self._evening.seats)
            return
        if not seats and game.key in self._evening.equipment.bots:
            self._evening.invite_bots(game.most)
        rules = partial(self._rules, game) if game.rules_pages else None
        self._stack.append(Lobby(self._evening, game, start, rules, self._back, seats))

    def _play(self, match: Match, first: Callable[[int], None] | None = None) -> None:
        self.match, self.withheld, self._outlived = match, None, False
        if match.paused:
            match.resume()
        if first:
            match.move(partial(first, match.clock_us))
        onwards = Onwards(self._start, self._rejoin, self._main_menu)
        self._stack = [Playing(self._evening, match, self.pause, onwards)]

    def _rules(self, game: Game) -> None:
        self._stack.append(RulesPages(self._evening, game, self._back))

    def _live_test(self) -> None:
        self._stack.append(LiveTesting(self._evening, self._back))

    def _rules_menu(self) -> None:
        games = [
            _choice(game.key, game.title, partial(self._rules, game), blurb=game.blurb)
            for game in self._offered
            if game.rules_pages
        ]
        self._submenu("rules", phrase("Rules"), games)

    def _options_menu(self, paused: Game | None = None) -> None:
        self._stack.append(OptionsMenu(self._evening, self._stack.append, self._back, paused))

    def _owner_choice(self) -> Choice:
        """The main menu's last item. On a kiosk, it is the pause's too."""
        if self._evening.equipment.owner_code:
            return _choice("unlock", phrase("For the owner"), self._ask_for_code)
        choices = self._owner_choices()
        if len(choices) == 1:
            return choices[0]
        phones = self._evening.equipment.pairing_code
        label = phrase("For the owner") if phones else phrase("Test or power off")
        return _choice("owner", label, partial(self._submenu, "owner", label, choices))

    def _owner_choices(self) -> list[Choice]:
        test = _choice("live_test", phrase("Live test"), self._live_test, blurb=_LIVE_TEST_BLURB)
        return [*self._host_choice(), test, *self._power_off_choice()]

    def _host_choice(self) -> list[Choice]:
        if not (make_code := self._evening.equipment.pairing_code):
            return []

        def pair() -> None:
            self._stack.append(Pairing(self._evening, make_code(), self._back))

        return [_choice("host_page", phrase("Host’s page"), pair, blurb=_HOST_BLURB)]

    def _ask_for_code(self) -> None:
        self._stack.append(Unlocking(self._evening, self._unlock, self._back))
        equipment = self._evening.equipment
        # With no buttons at all there is nothing to tap, and only the host can have asked.
        if self._evening.hosted and not (equipment.wired_seats or equipment.button_map):
            self._unlock()

    def _unlock(self) -> None:
        def lock() -> None:
            self._evening.locked = True
            self._back()

        self._evening.locked = False
        self._evening.forget_guests_options()
        options = _choice("options", phrase("Options"), self._options_menu, blurb=_OWNERS_BLURB)
        choices = [options, *self._owner_choices()]
        self._stack[-1] = submenu(self._evening, "owner", phrase("For the owner"), choices, lock)

    def _power_off_choice(self) -> list[Choice]:
        def power_off() -> None:
            self.rest()
            self._evening.events.append(PowerOffAsked(self._evening.now_us))

        label = phrase("Power off")
        ask = partial(self._confirm, phrase("Switch the box off?"), label, power_off)
        return [_choice("power_off", label, ask)] if self._evening.equipment.can_power_off else []

    def _ask_to_quit(self, match: Match) -> None:
        choices = [_on_yes(_choice("confirm", phrase("Quit"), self.quit))]
        if match.gameplay.can_finish:
            label = phrase("End here, and see who won")
            choices.insert(0, _on_yes(_choice("finish", label, self.finish)))
        self._submenu("confirm", phrase("Quit this game?"), choices)

    def _confirm(self, question: Text, label: Text, act: Callable[[], None]) -> None:
        self._submenu("confirm", question, [_on_yes(_choice("confirm", label, act))])

    def _submenu(self, key: MenuKey, title: Text, choices: list[Choice]) -> None:
        self._stack.append(submenu(self._evening, key, title, choices, self._back))

    def _back(self) -> None:
        self._stack.pop()
        if self.match and len(self._stack) == 1:
            # A lobby may have sent the kept game's bots away.
            self.match.seat_players()
