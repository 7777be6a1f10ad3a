"""For games in which a buzz is a claim, and the host judges it with Yes or No."""

from typing import Protocol

from firmware_host.engine.actions.activity import buzzer_of
from firmware_host.engine.actions.hints import not_now
from firmware_host.engine.claims import Claims
from firmware_host.engine.events import Buzzed, Event
from firmware_host.engine.gameplay import Gameplay
from firmware_host.engine.presses import Press
from firmware_host.engine.race import Race, entered, judged
from firmware_host.engine.referee import StateT
from firmware_host.engine.view.text import Text, phrase
from firmware_host.engine.view.view import Prompt

VERDICT_PROMPTS = (Prompt("yes", phrase("Right")), Prompt("no", phrase("Wrong")))


def why_no_claim(claims: Claims, press: Press) -> Text:
    """Why a press did nothing while the sandglass is turned."""
    seat = buzzer_of(press)
    if seat and press.ranked_us < claims.locked_until_us.get(seat, 0):
        return phrase("Wait a moment after a wrong guess")
    if claims.claimant:
        return phrase("Judge the guess first: Yes or No")
    return not_now(press) if seat else phrase("Found it? Press your buzzer")


class Judge(Protocol):
    def buzz(self, at_us: int, /, seat: int) -> list[Event]: ...

    def accept(self, at_us: int, /) -> list[Event]: ...

    def reject(self, at_us: int, /) -> list[Event]: ...


class ClaimingPlay(Gameplay[StateT]):
    def _claim(self, judge: Judge, press: Press, start_us: int) -> None:
        """Handles a buzz or a verdict. Reaction times are measured from `start_us`."""
        at_us, claimant = press.ranked_us, self.claimant
        if seat := buzzer_of(press):
            events = judge.buzz(at_us, seat)
            if events and isinstance(buzzed := events[0], Buzzed):
                race = Race() if buzzed.place == 1 else self.race
                self.race = entered(race, seat, press, start_us)
            self._say(events)
        elif claimant and press.button in ("yes", "no"):
            right = press.button == "yes"
            self.race = judged(self.race, claimant, right=right)
            self._say(judge.accept(at_us) if right else judge.reject(at_us))
            if self._race_over:
                self._end_race(at_us)

    @property
    def _race_over(self) -> bool:
        return not self.claimant
