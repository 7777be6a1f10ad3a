"""One game from start to podium: its clock, its pause, its undo, and what is saved of it."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Self

from firmware_host.engine.controls.activity import Picture
from firmware_host.engine.controls.evening import Evening
from firmware_host.engine.controls.gameplay import Gameplay
from firmware_host.engine.controls.hints import NEEDS_A_PHONE
from firmware_host.engine.controls.memory import ClockNoted, Fact, Moment, SavedGame
from firmware_host.engine.deadlines import earliest
from firmware_host.engine.events import (
    Event,
    GameStarted,
    GameWon,
    Paused,
    RaceRun,
    Resumed,
    Undone,
)
from firmware_host.engine.game import Game
from firmware_host.engine.players import Player
from firmware_host.engine.presses import Press
from firmware_host.engine.race import Records
from firmware_host.engine.sand import US_PER_MS
from firmware_host.engine.settings import ControlSettings
from firmware_host.engine.view.easel import Easel
from firmware_host.engine.view.text import Text
from firmware_host.engine.view.view import Signal

UNDO_DEPTH = 20
# How often running sand is saved. A power cut adds at most this, plus one write's time.
CLOCK_NOTE_US = 1_500_000


class Match:
    """A match has its own clock, which stands still during a pause and which Undo winds back."""

    def __init__(self, evening: Evening, game: Game, gameplay: Gameplay[Any], game_id: int) -> None:
        self.game = game
        self.gameplay = gameplay
        self.won_us = 0
        self._evening = evening
        self.id = game_id
        self._names = {seat: evening.players[seat].name for seat in gameplay.seats}
        self._players = evening.picked
        self._zero_us = evening.now_us
        self._paused_at_us: int | None = None
        self._undo: deque[Moment[Any]] = deque(maxlen=UNDO_DEPTH)
        self._saved_state: object = None
        self._saved_clock_us = 0

    @classmethod
    def begin(cls, evening: Evening, game: Game, seats: tuple[int, ...]) -> Self:
        match = cls(evening, game, game.gameplay(evening, seats), evening.next_game_id)
        evening.next_game_id += 1
        match._publish(GameStarted(0, game.key, match.gameplay.seats))
        return match

    @classmethod
    def recall(cls, evening: Evening, game: Game, saved: SavedGame) -> Self:
        """Rebuilds a stored game, paused."""
        evening.bring_back(saved.moment.players, {*saved.seats, *evening.seats})
        gameplay = game.gameplay(evening, tuple(saved.seats), saved.moment.state)
        match = cls(evening, game, gameplay, saved.id)
        match._restore(saved.moment)
        if not evening.records.seats <= set(evening.seats):
            # An earlier game's record names a seat that the config no longer has.
            evening.records = Records()
        evening.league = evening.league.among(evening.seats)
        for seat in evening.guests.keys() - saved.seats.keys():
            match.take_in(seat)
        return match

    @property
    def paused(self) -> bool:
        return self._paused_at_us is not None

    @property
    def has_joining(self) -> bool:
        return bool(self.game.fewest) and not self._evening.equipment.only_game

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def sand_running(self) -> bool:
        return not self.paused and bool(self.gameplay.sand and self.gameplay.sand.running)

    @property
    def easel(self) -> Easel | None:
        if not (easel := self.gameplay.easel):
            return None
        # The game's own number repeats under `--seed`, and the id repeats in a new store.
        game = self.id << 32 | easel.game
        return replace(easel, game=game, open=() if self.paused else easel.open)

    @property
    def clock_us(self) -> int:
        if self._paused_at_us is not None:
            return self._paused_at_us
        return self._evening.now_us - self._zero_us

    @property
    def deadline_us(self) -> int | None:
        if self._paused_at_us is not None:
            return None
        due_us = self.gameplay.deadline_us
        if (sand := self.gameplay.sand) and sand.running:
            due_us = earliest(due_us, self._saved_clock_us + CLOCK_NOTE_US)
        if self.gameplay.locked_until_us:
            due_us = earliest(due_us, *self._locks().values())
        return None if due_us is None else due_us + self._zero_us

    def game_time(self, box_us: int) -> int:
        return box_us - self._zero_us

    def press(self, press: Press) -> None:
        if press.seat is None or press.seat in self.gameplay.seats:
            self.move(partial(self.gameplay.press, self._on_game_clock(press)))
        elif self._evening.equipment.can_play(self.game, press.seat):
            self.move(lambda: self.gameplay.welcome(self._on_game_clock(press)))

    def repeat(self, press: Press) -> None:
        playing = press.seat is None or press.seat in self.gameplay.seats
        if playing and not (self.paused or self.gameplay.winners or press.button == "no"):
            self.move(partial(self.gameplay.repeat, self._on_game_clock(press)))

    def why_not(self, press: Press) -> Text | None:
        if press.seat and not self._evening.equipment.can_play(self.game, press.seat):
            return NEEDS_A_PHONE
        return self.gameplay.why_not(self._on_game_clock(press))

    def expire(self) -> None:
        now_us, due_us = self.clock_us, self.gameplay.deadline_us
        if due_us is not None and due_us <= now_us:
            before = self._moment()
            if (sand := self.gameplay.sand) and sand.since_us is not None:
                # Give some sand back, or the restored round would time out at once.
                grace_us = self._evening.settings[ControlSettings].undo_sand_ms * US_PER_MS
                before = replace(before, clock_us=max(sand.since_us, now_us - grace_us))
            self.move(lambda: self.gameplay.expire(now_us), before)
        elif self.sand_running and now_us >= self._saved_clock_us + CLOCK_NOTE_US:
            self._note_clock()

    def move(self, act: Callable[[], None], before: Moment[Any] | None = None) -> None:
        """Does something to the game. Undo can take it back if one of its events is undoable."""
        before = before or self._moment()
        act()
        for event in self.gameplay.events:
            if event.undoable and self.game.state:
                self._undo.append(before)
                break
        self._publish()

    @property
    def score_range(self) -> range:
        """Empty once the game is over: its result is in the league, and only Undo takes it out."""
        gameplay = self.gameplay
        return range(0) if gameplay.winners or gameplay.failed else gameplay.score_range

    def correct(self, seat: int, by: int) -> bool:
        score, allowed = self.gameplay.scores[seat] + by, self.score_range
        if fits := bool(by) and allowed.start <= score < allowed.stop:
            self.move(lambda: self.gameplay.correct(self.clock_us, seat, score))
        return fits

    def rename(self, seat: int) -> None:
        """Takes the seat's new name from the evening. Neither Resume nor Undo takes it back."""
        player = self._evening.players[seat]
        if seat in self._players and self._players[seat].bot:
            # A lobby has lent the seat of this game's bot to a person.
            return

        def renamed(players: dict[int, Player]) -> dict[int, Player]:
            return players | {seat: replace(players.get(seat, player), name=player.name)}

        self._players = renamed(self._players)
        moments = (replace(each, players=renamed(each.players)) for each in self._undo)
        self._undo = deque(moments, maxlen=UNDO_DEPTH)
        self._names, self._saved_state = self._names | {seat: player.name}, None
        self._publish()

    def take_in(self, seat: int) -> None:
        """A new guest has this seat. In a game with no joining, they play at once."""
        if seat in self._names:
            self._names = {**self._names, seat: self._evening.players[seat].name}
        if not self.has_joining:
            self.move(lambda: self.gameplay.take_in(seat))

    def seat_players(self) -> None:
        """A lobby, or the end of the evening, may have changed them since it was saved."""
        self._evening.bring_back(self._players, self.gameplay.seats)

    def pause(self) -> None:
        if not self.paused:
            self._players = self._evening.picked
            if self.sand_running:
                self._note_clock()
            self._paused_at_us = self.clock_us
            self.gameplay.interrupt(self.clock_us)
            self._publish(Paused(self.clock_us))

    def resume(self) -> None:
        self.seat_players()
        self._zero_us, self._paused_at_us = self._evening.now_us - self.clock_us, None
        self.gameplay.resume()
        self._publish(Resumed(self.clock_us))

    def undo(self) -> None:
        self._restore(self._undo.pop())
        self._publish(Undone(self.clock_us))

    def abandon(self) -> None:
        if not self.gameplay.winners:
            self._save(abandoned=True)

    def picture(self) -> Picture:
        now_us, gameplay = self._evening.now_us, self.gameplay
        scene, prompts, signals, ranks, _, glass, secrets = gameplay.picture(now_us - self.clock_us)
        if gameplay.locked_until_us:
            locked: dict[int, Signal] = dict.fromkeys(self._locks(), "locked")
            signals = {**signals, **locked}
        if glass and self.paused:
            glass = replace(glass, sand=glass.sand.stopped(now_us))
        return Picture(scene, prompts, signals, ranks, gameplay.scores, glass, secrets)

    def _locks(self) -> dict[int, int]:
        """The seats that are locked out now, and until when."""
        locks = self.gameplay.locked_until_us.items()
        return {seat: until_us for seat, until_us in locks if until_us > self.clock_us}

    def _on_game_clock(self, press: Press) -> Press:
        heat_us = None if press.heat_us is None else press.heat_us - self._zero_us
        seat = self.gameplay.seat_of(press)
        return Press(seat, press.button, press.at_us - self._zero_us, heat_us)

    def _moment(self) -> Moment[Any]:
        evening, gameplay = self._evening, self.gameplay
        return Moment(
            gameplay.referee.state,
            self.clock_us,
            gameplay.race,
            evening.records,
            evening.league,
            self._players if self.paused else evening.picked,
        )

    def _restore(self, moment: Moment[Any]) -> None:
        self._paused_at_us = self._saved_clock_us = moment.clock_us
        self._evening.records, self._evening.league = moment.records, moment.league
        self._saved_state = None
        self._players = moment.players
        self.seat_players()
        self.gameplay.restore(moment.state, moment.race)

    def _publish(self, *own: Event) -> None:
        evening, gameplay = self._evening, self.gameplay
        events, facts = [*own, *gameplay.events], []
        gameplay.events.clear()
        for event in events:
            if isinstance(event, RaceRun):
                evening.note_race(event.race)
            elif isinstance(event, GameWon):
                evening.note_win(gameplay.scores, event.winners)
                self.won_us = evening.now_us
            evening.events.append(event.at(evening.now_us))
            if event.stored and self.game.state:
                facts.append(Fact(self.id, event))
        if gameplay.referee.state is not self._saved_state and gameplay.settled:
            self._save()
        evening.notes += facts

    def _save(self, *, abandoned: bool = False) -> None:
        game, gameplay, moment = self.game, self.gameplay, self._moment()
        self._saved_state, self._saved_clock_us = moment.state, moment.clock_us
        if game.state:
            finished, summary = bool(gameplay.winners), gameplay.referee.summary()
            # Seats may have come or gone since the game began.
            if tuple(self._names) != gameplay.seats:
                players = self._evening.players
                self._names = {s: self._names.get(s) or players[s].name for s in gameplay.seats}
            saved = SavedGame(self.id, game.key, self._names, finished, abandoned, summary, moment)
            self._evening.notes.append(saved)

    def _note_clock(self) -> None:
        self._saved_clock_us = self.clock_us
        if self.game.state:
            self._evening.notes.append(ClockNoted(self.id, self.clock_us))
