"""Dash's buttons."""

from collections.abc import Callable, Iterator, Mapping

from firmware_host.games.dash.rules import STEPS_TO_WIN, Dash, DashState
from firmware_host.games.dash.scene import DashScene

from firmware_host.engine.actions.action import Action, Actor
from firmware_host.engine.actions.activity import Picture, buzzer_of
from firmware_host.engine.gameplay import Gameplay
from firmware_host.engine.presses import Press
from firmware_host.engine.room import Room
from firmware_host.engine.view.secret import Secret, SecretCard
from firmware_host.engine.view.text import phrase
from firmware_host.engine.view.view import Prompt


class DashPlay(Gameplay[DashState]):
    referee: Dash

    def __init__(self, room: Room, seats: tuple[int, ...], state: DashState | None = None) -> None:
        super().__init__(room, seats)
        self.referee = Dash(state or DashState(dict.fromkeys(self.seats, 0)))

    @property
    def scores(self) -> Mapping[int, int]:
        return self.referee.state.steps

    @property
    def winners(self) -> tuple[int, ...]:
        return self.referee.state.winners

    def press(self, press: Press) -> None:
        if seat := buzzer_of(press):
            self._say(self.referee.step(press.ranked_us, seat))

    def actions(self, now: Callable[[], int]) -> Iterator[Action]:
        def answer(actor: Actor) -> None:
            seat = actor.seat
            if seat and actor.text.strip().lower() == self.referee.state.word_of(seat)[::-1]:
                self._say(self.referee.step(now(), seat))

        label = phrase("Type it backwards")
        yield Action("answer", label, answer, "play", seats=self.seats, takes="text")

    def picture(self, offset_us: int) -> Picture:
        del offset_us
        scene = DashScene(STEPS_TO_WIN - max(self.scores.values()))
        prompts = (Prompt("buzzer", phrase("Take a step")),)
        secrets = {
            seat: Secret(phrase("Your word"), (SecretCard(self.referee.state.word_of(seat)),))
            for seat in self.seats
        }
        return Picture(scene, prompts, self._joined(), secrets=secrets)
