"""Timer's buttons."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from firmware_host.engine.actions.action import Action, Actor
from firmware_host.engine.actions.activity import Picture, buzzer_of, pot_of, race_signals
from firmware_host.engine.events import MenuMoved
from firmware_host.engine.gameplay import HIGHEST_SCORE, PauseMenu
from firmware_host.engine.match.claiming import VERDICT_PROMPTS, ClaimingPlay, why_no_claim
from firmware_host.engine.menus.menu import item
from firmware_host.engine.presses import Press
from firmware_host.engine.race import Race, ranks
from firmware_host.engine.room import Room
from firmware_host.engine.sand import Sand
from firmware_host.engine.settings import ClaimSettings
from firmware_host.engine.view.names import on_a_clock
from firmware_host.engine.view.text import Text, phrase
from firmware_host.engine.view.view import Glass, Prompt
from firmware_host.games.timer.rules import Timer, TimerState
from firmware_host.games.timer.scene import TimerPhase, TimerScene
from firmware_host.games.timer.settings import TimerSettings


class TimerPlay(ClaimingPlay[TimerState]):
    resettable = True
    referee: Timer

    def __init__(self, room: Room, seats: tuple[int, ...], state: TimerState | None = None) -> None:
        super().__init__(room, seats)
        self.referee = Timer(
            state or TimerState(room.settings[TimerSettings].length_ms),
            room.settings[ClaimSettings],
        )
        self._chosen_us = room.now_us

    @property
    def claimant(self) -> int | None:
        live = self.referee.state.live
        return live.claimant if live else None

    @property
    def sand(self) -> Sand:
        return self.referee.state.sand

    @property
    def locked_until_us(self) -> Mapping[int, int]:
        live = self.referee.state.live
        return live.locked_until_us if live else {}

    @property
    def scores(self) -> Mapping[int, int]:
        """The scores. There are none until somebody buzzes, as a table may want only the sand."""
        state = self.referee.state
        if self._room.equipment.only_game or not state.scores:
            return {}
        return state.scores if state.winners else dict.fromkeys(self.seats, 0) | state.scores

    @property
    def score_range(self) -> range:
        return range(HIGHEST_SCORE + 1)

    def correct(self, at_us: int, seat: int, score: int) -> None:
        self._say(self.referee.correct(at_us, seat, score))

    @property
    def winners(self) -> tuple[int, ...]:
        return self.referee.state.winners

    def reset(self) -> None:
        """Fills the glass. In a club, a glass that is full already steps to the next length."""
        state = self.referee.state
        if not self._club:
            self._fill()
            return
        self._fill(None if state.claims else _after(self._length_ms, self._club_lengths_ms))
        self._chosen_us = self._room.now_us
        self.events.append(MenuMoved(0))

    def restore(self, state: TimerState, race: Race) -> None:
        super().restore(state, race)
        if self._club and not state.live:
            self._fill()

    def add_guest(self, seat: int) -> None:
        """With no screen, a seat is freed though it has points. They must not pass to its guest."""
        super().add_guest(seat)
        if seat in (state := self.referee.state).scores:
            self.referee.state = replace(state, scores=state.scores | {seat: 0})

    def pause_actions(self, menu: PauseMenu) -> Iterator[Action]:
        def close(at_us: int) -> None:
            self._say(self.referee.close(at_us))

        if self.referee.state.closable:
            yield item("close_scores", phrase("See who won"), lambda: menu.resume_with(close))
        elif not self.winners:
            yield item("reset", phrase("Reset"), lambda: menu.resume_with(lambda _: self._fill()))

    def actions(self, now: Callable[[], int]) -> Iterator[Action]:
        def choose(length_ms: int, _: Actor) -> None:
            self._fill(length_ms)

        del now
        if not (self.referee.state.live or self._room.equipment.only_game):
            for pot, ms in enumerate(self._settings.choices_ms, 1):
                label = on_a_clock(ms // 1000)
                yield Action(
                    f"length/{ms}", label, partial(choose, ms), buttons=(pot,), event=None,
                    ticked=ms == self._length_ms,
                )  # fmt: skip

    def press(self, press: Press) -> None:
        choices_ms, live = self._settings.choices_ms, self.referee.state.live
        if press.button == "yes" and (not live or (self._club and not live.claimant)):
            self._fill()
            self._say(self.referee.turn(press.ranked_us))
        elif live:
            self._claim(self.referee, press, live.turned_us)
        elif (pot := pot_of(press)) and pot <= len(choices_ms):
            self._fill(choices_ms[pot - 1])
        elif buzzer_of(press) and self._buzz_chooses:
            self._fill(_after(self._length_ms, choices_ms))

    def why_not(self, press: Press) -> Text | None:
        if live := self.referee.state.live:
            return why_no_claim(live, press)
        if not (pot := pot_of(press)):
            return phrase("Turn the sandglass first, with Yes")
        if pot <= len(self._settings.choices_ms):
            return phrase("That is the length already")
        return super().why_not(press)

    def _fill(self, length_ms: int | None = None) -> None:
        if self._room.equipment.only_game and not self._club:
            # There is no choosing, so the config's length always holds.
            length_ms = self._settings.length_ms
        self.referee.reset(length_ms or self._length_ms, self._settings.length_ms)
        self.race = Race()

    @property
    def _settings(self) -> TimerSettings:
        return self._room.settings[TimerSettings]

    @property
    def _club(self) -> bool:
        return self._settings.club and bool(self._room.equipment.only_game)

    @property
    def _club_lengths_ms(self) -> tuple[int, ...]:
        return tuple(sorted({self._settings.length_ms, *self._settings.choices_ms}))

    @property
    def _length_ms(self) -> int:
        """The length in force. A club's choice outlasts a power cut, but not a new config."""
        state, configured_ms = self.referee.state, self._settings.length_ms
        holds = state.configured_ms == configured_ms and state.length_ms in self._club_lengths_ms
        return configured_ms if self._club and not holds else state.length_ms

    @property
    def _buzz_chooses(self) -> bool:
        equipment = self._room.equipment
        return not (equipment.has_pots or equipment.only_game)

    def picture(self, offset_us: int) -> Picture:
        state = self.referee.state
        queue = state.claims.queue if state.claims else ()
        first = queue[0] if queue else None
        phase: TimerPhase = state.ending or "ready"
        prompts: tuple[Prompt, ...] = (
            Prompt("yes", phrase("Turn the sandglass")),
            Prompt("buzzer" if self._buzz_chooses else "pots", phrase("Choose the time")),
        )
        if self.claimant:
            phase, prompts = "claim", VERDICT_PROMPTS
        elif state.live:
            phase = "running"
            prompts = (Prompt("buzzer", phrase("Found it!")),) if self.seats else ()
        scene = TimerScene(phase, self._settings.choices_ms, queue, self.race, state.closable)
        if self._club and phase == "ready":
            scene = replace(scene, counted_ms=self._club_lengths_ms, chosen_us=self._chosen_us)
        return Picture(
            scene,
            prompts,
            self._joined() | (race_signals(self.race, first) if first else {}),
            ranks(self.race),
            glass=Glass(state.sand.shifted(offset_us), claimant=first),
        )


def _after(length_ms: int, choices_ms: tuple[int, ...]) -> int:
    return min((each for each in choices_ms if each > length_ms), default=min(choices_ms))
