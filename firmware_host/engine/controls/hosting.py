"""Carries out the host's orders, and says which can be given."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from firmware_host.engine.controls.activity import Picture
from firmware_host.engine.controls.evening import Evening
from firmware_host.engine.controls.lobby.choices import (
    choose_for_table,
    current_value,
    values_of,
)
from firmware_host.engine.controls.navigator import Navigator
from firmware_host.engine.controls.options import LATER
from firmware_host.engine.controls.playing import PAUSE_PROMPT
from firmware_host.engine.controls.reception import Reception
from firmware_host.engine.events import ClaimHeard, Event, GameStarted, Undone
from firmware_host.engine.game import Option, options_of
from firmware_host.engine.guests import plain_name, unique_name
from firmware_host.engine.orders import ChooseOption, OpenGame, Order, Rename, Rescore, Tap, Unseat
from firmware_host.engine.players import BOT_NAMES
from firmware_host.engine.presses import Press
from firmware_host.engine.view.host import HostSheet, OptionRow
from firmware_host.engine.view.text import Text

# The same action again within this time is a finger that bounced, even with a fresh stamp.
DOUBLE_TAP_US = 400_000


class Hosting:
    """`press` takes the host's Yes and No, so that they pass the same guards as wired ones."""

    def __init__(
        self,
        evening: Evening,
        navigator: Navigator,
        reception: Reception,
        press: Callable[[Press], None],
    ) -> None:
        self._evening = evening
        self._navigator = navigator
        self._reception = reception
        self._press = press
        # The stamps of Yes and No, and of Undo. They start unlike those of an earlier run.
        self._asked = self._moves = evening.now_us
        self._asking: object = None
        self._tapped_us: dict[str, int] = {}
        self._rows: tuple[OptionRow, ...] = ()
        self._rows_for: object = None

    def hear(self, events: Iterable[Event]) -> None:
        for event in events:
            moved = event.undoable or isinstance(event, Undone | GameStarted)
            self._moves += moved
            self._asked += moved or isinstance(event, ClaimHeard)

    def sheet(self, picture: Picture) -> HostSheet:
        evening, match = self._evening, self._navigator.match
        score_range = match.score_range if match else range(0)
        return HostSheet(
            self._actions(picture),
            match.game.title if match else None,
            getattr(match.gameplay, "claimant", None) if match and not match.paused else None,
            frozenset({*evening.equipment.wired_seats, *evening.guests, *evening.bots}),
            match.gameplay.scores if match else {},
            score_range,
            self._games(),
            self._options(),
        )

    def obey(self, order: Order) -> bool:
        """False if it no longer fits, and so did nothing."""
        match order:
            case Tap(action, stamp):
                return self._tap(action, stamp)
            case OpenGame(game) if game in self._games():
                self._navigator.open_game(game)
            case Rename(seat, was, name) if self._sits(seat, was) and plain_name(name):
                self._rename(seat, plain_name(name))
            case Unseat(seat, was) if self._sits(seat, was) and seat in self._evening.guests:
                self._reception.dismiss(seat)
            case Rescore(seat, was, by) if match := self._navigator.match:
                return match.gameplay.scores.get(seat) == was and match.correct(seat, by)
            case ChooseOption(name, value) if name in self._evening.menu_options:
                return self._choose(self._evening.menu_options[name], value)
            case _:
                return False
        return True

    def _actions(self, picture: Picture) -> dict[str, int]:
        navigator, match, field = self._navigator, self._navigator.match, vars(picture.scene).get
        asking = (
            navigator.activity,
            type(picture.scene),
            *map(field, ("phase", "page", "cursor", "question")),
            match and match.paused,
            [prompt for prompt in picture.prompts if prompt.button in ("yes", "no")],
        )
        if asking != self._asking:
            self._asking = asking
            self._asked += 1
        actions = {"yes": self._asked}
        # Pause has a button of its own, so a No that was meant for a claim never stops the game.
        if PAUSE_PROMPT not in picture.prompts:
            actions["no"] = self._asked
        if not match or match.gameplay.failed:
            return actions
        if match.paused or not match.gameplay.winners:
            actions["resume" if match.paused else "pause"] = match.id
        if match.can_undo:
            actions["undo"] = self._moves
        if not (self._evening.equipment.only_game or match.gameplay.winners):
            actions["quit"] = match.id
            if match.gameplay.can_finish:
                actions["finish"] = match.id
        return actions

    def _tap(self, action: str, stamp: int) -> bool:
        navigator, now_us = self._navigator, self._evening.now_us
        if self._actions(navigator.picture()).get(action) != stamp:
            return False
        if now_us < self._tapped_us.get(action, -DOUBLE_TAP_US) + DOUBLE_TAP_US:
            return False
        self._tapped_us[action] = now_us
        self._asked += 1
        {
            "yes": lambda: self._press(Press(None, "yes", now_us)),
            "no": lambda: self._press(Press(None, "no", now_us)),
            "pause": navigator.pause,
            "resume": navigator.resume,
            "undo": navigator.undo,
            "finish": navigator.finish,
            "quit": navigator.quit,
        }[action]()
        return True

    def _games(self) -> dict[str, Text | str]:
        """None while a game is unfinished, so that one tap cannot lose it."""
        equipment, match = self._evening.equipment, self._navigator.match
        if equipment.only_game or (match and not (match.gameplay.winners or match.gameplay.failed)):
            return {}
        return {
            game.key: game.title
            for game in equipment.games
            # A game with no lobby starts at once, in place of one that is withheld.
            if equipment.can_play(game) and (game.fewest or not self._navigator.withheld)
        }

    def _sits(self, seat: int, name: str) -> bool:
        player = self._evening.players.get(seat)
        return player is not None and not player.bot and player.name == name

    def _rename(self, seat: int, name: str) -> None:
        evening = self._evening
        others = [player.name for each, player in evening.players.items() if each != seat]
        name = unique_name(name, [*others, *BOT_NAMES])
        evening.set_player(seat, replace(evening.players[seat], name=name))
        if match := self._navigator.match:
            match.rename(seat)

    def _choose(self, option: Option, text: str) -> bool:
        values = {str(value): value for value in values_of(self._evening, option)}
        if text not in values:
            return False
        match = self._navigator.match
        if match and not (match.paused or match.gameplay.winners or match.gameplay.failed):
            paced = option.name == "pace" and match.game.family
            if paced or (option in match.game.options and option.takes_effect != "next_game"):
                # A game reads its settings as it resumes, and never in the middle of a move.
                self._navigator.pause()
        choose_for_table(self._evening, option, values[text], by_owner=True)
        return True

    def _options(self) -> tuple[OptionRow, ...]:
        """Cached, because a sheet is made after every press."""
        evening = self._evening
        rows_for = (evening.settings, evening.equipment.packs, self._navigator.match)
        if rows_for != self._rows_for:
            self._rows, self._rows_for = tuple(self._option_rows()), rows_for
        return self._rows

    def _option_rows(self) -> Iterator[OptionRow]:
        evening, match = self._evening, self._navigator.match
        games = list(filter(evening.equipment.can_play, evening.equipment.games))
        titles = {option.name: game.title for game in games for option in game.options}
        for name, option in options_of(games).items():
            if values := {str(each): label for each, label in values_of(evening, option).items()}:
                current = str(current_value(evening, option))
                # The config may set a value that is none of the steps.
                values.setdefault(current, current)
                in_use = match and option in match.game.options
                note = (LATER.get(option.takes_effect) if in_use else None) or option.blurb
                game = titles.get(name, "")
                yield OptionRow(name, option.label, values, current, note, game, option.packs_of)
