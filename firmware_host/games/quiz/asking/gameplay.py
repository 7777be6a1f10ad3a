"""The buttons while the box asks. On a console, buzz and then pick. On a pad, a pot does both."""

from collections.abc import Callable, Iterator

from firmware_host.engine.actions.action import Action
from firmware_host.engine.actions.activity import Picture, buzzer_of, pot_of, race_signals
from firmware_host.engine.events import Accepted, ClaimHeard, Event, Rejected
from firmware_host.engine.gameplay import HIGHEST_SCORE, PauseMenu
from firmware_host.engine.match.claiming import VERDICT_PROMPTS
from firmware_host.engine.menus.menu import item
from firmware_host.engine.presses import Press
from firmware_host.engine.race import Race, entered, judged, ranks
from firmware_host.engine.room import Room
from firmware_host.engine.sand import Sand
from firmware_host.engine.view.secret import HOST_SEAT, Secret, SecretCard
from firmware_host.engine.view.text import Text, phrase
from firmware_host.engine.view.view import Glass, Prompt
from firmware_host.games.quiz.asking.corrections import Corrections
from firmware_host.games.quiz.asking.dealing import QuestionDealer
from firmware_host.games.quiz.asking.rules import AskingQuiz
from firmware_host.games.quiz.events import QuestionAsked
from firmware_host.games.quiz.gameplay import KNOW_PROMPT, NEXT_PROMPT, OPEN_PROMPT, QuizPlay
from firmware_host.games.quiz.scene import Asked, QuizPhase, QuizScene
from firmware_host.games.quiz.settings import QuizSettings
from firmware_host.games.quiz.state import Paper, QuizState

# After the box has moved on by itself, a shared button is still meant for what went before.
_STALE_US = 800_000
# The claimant's buzzer shows the answer only after this long at rest, so that drumming cannot.
_REST_US = 1_500_000


class AskingPlay(QuizPlay):
    needs_screen = True
    referee: AskingQuiz

    def __init__(self, room: Room, seats: tuple[int, ...], state: QuizState | None = None) -> None:
        super().__init__(room, seats)
        settings = room.settings[QuizSettings]
        paper = Paper(settings.questions, settings.right_points, settings.wrong_points)
        goal = 0 if settings.questions else settings.points_to_win
        start = state or QuizState(dict.fromkeys(self.seats, 0), goal, paper=paper)
        self.referee = AskingQuiz(start, settings, QuestionDealer(room).deal)
        self._check_from_us = 0
        if not state:
            self._say(self.referee.go_on(0))

    def resume(self) -> None:
        self.referee.settings = self._room.settings[QuizSettings]

    def restore(self, state: QuizState, race: Race) -> None:
        super().restore(state, race)
        self._check_from_us = 0
        self.referee.take_back_pick()

    @property
    def judging(self) -> bool:
        return self._phase in ("claim", "checking") and not self.winners

    @property
    def sand(self) -> Sand | None:
        paper = self.referee.paper
        return paper.sand if paper.step in ("armed", "claim") and not self.winners else None

    @property
    def can_finish(self) -> bool:
        return not self.winners and any(self.scores.values())

    @property
    def score_range(self) -> range:
        return range(-HIGHEST_SCORE, HIGHEST_SCORE + 1)

    def correct(self, at_us: int, seat: int, score: int) -> None:
        self._say(self.referee.correct(at_us, seat, score))

    def pause_actions(self, menu: PauseMenu) -> Iterator[Action]:
        if not self.winners:
            corrections = Corrections(self._room.seating, menu, self.scores, self.correct)
            yield item("correct", phrase("Correct a score"), corrections.open)

    def actions(self, now: Callable[[], int]) -> Iterator[Action]:
        seat, referee = self.claimant, self.referee
        if (
            seat
            and self._phase == "claim"
            and referee.paper.question.answers
            and self._may_check(seat)
        ):
            yield Action(
                "check", phrase("Check the answer"),
                lambda _: self._report(now(), referee.check(now())), "play", "own", seats=(seat,),
                event=None,
            )  # fmt: skip
        if seat and self._phase == "picking" and seat in self._room.seating.absent:
            yield Action(
                "skip", phrase("Skip {name}", name=self._room.seating.name(seat)),
                lambda _: self._report(now(), referee.reject(now())), about=seat, event=None,
            )  # fmt: skip

    def press(self, press: Press) -> None:
        at_us, seat, pot = press.ranked_us, press.seat, pot_of(press)
        if seat is None:
            if at_us >= self._trusted_from_us:
                self._shared_button(press)
        elif self.referee.paper.step == "reading":
            self.repeat(press)
        elif seat != self.claimant:
            self._buzz(seat, press)
        elif pot:
            self._report(at_us, self.referee.pick(at_us, pot))
        elif self._phase == "claim" and self._may_check(seat):
            rested, self._check_from_us = at_us >= self._check_from_us, at_us + _REST_US
            if rested:
                self._report(at_us, self.referee.check(at_us))

    def repeat(self, press: Press) -> None:
        paper = self.referee.paper
        if paper.step == "reading" and press.seat and press.seat in paper.contenders:
            self._false_start(press.ranked_us, press.seat)

    def expire(self, now_us: int) -> None:
        was_picked, seating = self.referee.paper.step == "picked", self._room.seating
        if self._phase == "claim" and (seating.host_online or seating.stand_in):
            # A verdict from a phone may be on its way, and must not be overtaken.
            self._say(self.referee.await_verdict(now_us))
            return
        self._report(now_us, self.referee.advance(now_us))
        if self._hasty_us:
            self._trusted_from_us = now_us + (self._hasty_us if was_picked else _STALE_US)

    def why_not(self, press: Press) -> Text | None:
        if press.seat is None and press.ranked_us < self._trusted_from_us:
            return None
        if press.seat and press.seat not in self.seats:
            return super().why_not(press)
        if press.seat and press.seat not in self.referee.paper.contenders:
            return phrase("The tie-break is for the leaders")
        waits = press.seat in self.referee.state.ranking and press.seat != self.claimant
        if waits or press.ranked_us < self._locks.get(press.seat or 0, 0):
            return super().why_not(press)
        if self._phase == "answer":
            return phrase("Press Yes to go on")
        if self._phase == "checking":
            return phrase("Judge the guess first: Yes or No")
        if self._phase == "picked":
            return None
        return self._advice(press) or super().why_not(press)

    def picture(self, offset_us: int) -> Picture:
        state, paper, phase = self.referee.state, self.referee.paper, self._phase
        question, claimant = paper.question, state.claimant
        sand = paper.sand and paper.sand.shifted(offset_us)
        asked = Asked(
            question.text,
            question.choices,
            paper.number,
            paper.length,
            paper.struck,
            paper.picks.get(claimant or 0),
            question.answers if phase in ("checking", "answer") else (),
            paper.scorer,
            sand if phase == "reading" else None,
            paper.contenders,
        )
        signals = self._joined()
        if phase == "armed":
            signals |= dict.fromkeys(paper.contenders, "turn")
        signals |= race_signals(self.race, claimant or paper.scorer)
        return Picture(
            QuizScene(phase, claimant, self.race, state.points_to_win, asked),
            tuple(self._prompts(phase)),
            signals,
            ranks(self.race),
            glass=Glass(sand, None, claimant) if sand and self.sand else None,
            secrets={HOST_SEAT: Secret(question.text, tuple(map(SecretCard, question.answers)))},
        )

    @property
    def _phase(self) -> QuizPhase:
        paper, seat = self.referee.paper, self.claimant
        if seat and paper.step == "claim" and seat not in paper.picks and self._can_pick(seat):
            return "picking"
        return paper.step

    def _can_pick(self, seat: int) -> bool:
        has_pots = self._room.equipment.has_pots or self._room.seating.has_pad(seat)
        return has_pots and bool(self.referee.paper.question.choices)

    def _buzzes_with_a_pot(self, seat: int) -> bool:
        return self._room.seating.has_pad(seat) and bool(self.referee.paper.question.choices)

    def _shared_button(self, press: Press) -> None:
        at_us, referee, seat = press.ranked_us, self.referee, self.claimant
        if pot := pot_of(press):
            if seat and not self._room.seating.has_pad(seat):
                self._report(at_us, referee.pick(at_us, pot))
        elif press.button == "yes":
            self._report(at_us, referee.accept(at_us) if self.judging else referee.go_on(at_us))
        elif press.button == "no" and self.judging:
            self._report(at_us, referee.reject(at_us))

    def _buzz(self, seat: int, press: Press) -> None:
        at_us, pot, armed_us = press.ranked_us, pot_of(press), self.referee.state.armed_us
        if armed_us is None or self._is_locked(at_us, seat):
            return
        if bool(pot) == self._buzzes_with_a_pot(seat) and (
            events := self.referee.buzz(at_us, seat, pot)
        ):
            self.race = entered(self.race, seat, press, armed_us)
            self._report(at_us, events)
            if seat == self.claimant:
                self._trusted_from_us = at_us + self._hasty_us if self.judging else 0

    def _report(self, at_us: int, events: list[Event]) -> None:
        """Passes the events on, and keeps the photo finish in step with them."""
        self._say(events)
        for event in events:
            if isinstance(event, QuestionAsked):
                self.race = Race()
            elif isinstance(event, Accepted | Rejected):
                self.race = judged(self.race, event.seat, right=isinstance(event, Accepted))
            elif isinstance(event, ClaimHeard):
                self._check_from_us = at_us + _REST_US
        if events and self.referee.paper.step == "answer" and not self.winners:
            self._end_race(at_us)

    def _advice(self, press: Press) -> Text | None:
        paper, phase, pot = self.referee.paper, self._phase, pot_of(press)
        if phase == "reading":
            return phrase("Read first: the buzzers open soon")
        if pot and not paper.question.choices:
            return phrase("No choices here: buzz, and answer aloud")
        if pot and pot > len(paper.question.choices):
            return phrase("There is no choice {number}", number=pot)
        if pot in paper.struck:
            return phrase("That choice is already out")
        if pot and press.seat is None and phase != "claim":
            return phrase("Buzz first")
        seat = buzzer_of(press)
        if (seat and seat != self.claimant and self._buzzes_with_a_pot(seat)) or (
            phase == "picking" and press.seat in (None, self.claimant)
        ):
            return phrase("Press the pot of your answer")
        return None

    def _may_check(self, seat: int | None) -> bool:
        """Whether this seat may show the answer. A guest may not while a host's page has it."""
        seating = self._room.seating
        return seat not in seating.bots and not (seating.register.hosted and seat in seating.guests)

    def _prompts(self, phase: QuizPhase) -> Iterator[Prompt]:
        paper, seat, pick = self.referee.paper, self.claimant, phrase("Pick your answer")
        answers = paper.question.answers
        if phase == "reading":
            yield OPEN_PROMPT
        elif phase == "armed":
            people = [each for each in paper.contenders if each not in self._room.seating.bots]
            ways = {self._buzzes_with_a_pot(each) for each in people}
            if False in ways:
                yield KNOW_PROMPT
            if True in ways:
                yield Prompt("pots", pick)
            yield Prompt("yes", phrase("Nobody knows"))
        elif phase == "picking":
            yield Prompt("pots", pick, seat if seat and self._room.seating.has_pad(seat) else None)
        elif phase == "answer":
            yield Prompt("yes", phrase("Who won?")) if self.referee.is_decided else NEXT_PROMPT
        elif phase != "picked":
            yield from VERDICT_PROMPTS
            if seat and phase == "claim" and answers and self._may_check(seat):
                yield Prompt("buzzer", phrase("Check the answer"), seat)
