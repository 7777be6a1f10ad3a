"""The referee of a quiz that the box asks."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from firmware_host.engine.events import (
    Accepted,
    Buzzed,
    ClaimHeard,
    Event,
    Rejected,
    SandRanOut,
    ScoreCorrected,
)
from firmware_host.engine.race import leaders
from firmware_host.engine.referee import game_move
from firmware_host.engine.sand import Sand
from firmware_host.games.quiz.events import (
    AnswerShown,
    Armed,
    ChoicePicked,
    QuestionAsked,
    TooSlow,
)
from firmware_host.games.quiz.question import Question
from firmware_host.games.quiz.rules import Quiz
from firmware_host.games.quiz.settings import QuizSettings
from firmware_host.games.quiz.state import Paper, QuizState, Step

# Seats that are still level after this many share the win.
MOST_TIE_BREAKS = 3
# Time to look up, before the time for each letter.
_GLANCE_MS = 1_500
# A pick stands this long before its verdict, so that the table sees it and rivals can still rank.
_SUSPENSE_MS = 800

# Takes the keys of the quiz's questions so far. Returns a question, and the keys to keep.
Deal = Callable[[tuple[str, ...]], tuple[Question, tuple[str, ...]]]


class AskingQuiz(Quiz):
    def __init__(self, state: QuizState, settings: QuizSettings, deal: Deal) -> None:
        super().__init__(state)
        self.settings = settings
        self._deal = deal

    @property
    def paper(self) -> Paper:
        assert self.state.paper, "the box asks only a quiz that has a paper"
        return self.state.paper

    @property
    def deadline_us(self) -> int | None:
        sand = self.paper.sand
        return sand.empty_at_us if sand and not self.state.winners else None

    @property
    def is_decided(self) -> bool:
        """Whether the podium comes next, if the scores stay as they are."""
        paper, state = self.paper, self.state
        if not paper.length:
            return 0 < state.points_to_win <= max(state.scores.values())
        tie_breaks = paper.number - paper.length
        return tie_breaks >= (MOST_TIE_BREAKS if len(leaders(state.scores)) > 1 else 0)

    @game_move
    def go_on(self, at_us: int) -> None:
        """Cuts the reading short, gives up on a question, or moves on from its answer."""
        step = self.paper.step
        if step == "reading":
            self._open(at_us)
        elif step == "armed":
            self._close(at_us)
        elif step == "answer" and not self.state.winners:
            (self._win if self.is_decided else self._ask)(at_us)

    @game_move
    def buzz(self, at_us: int, seat: int, pot: int | None = None) -> None:
        """Puts a seat in line. A pad buzzes with its `pot`, which is hidden until its turn."""
        state, paper = self.state, self.paper
        if (
            paper.step not in ("armed", "claim", "picked")
            or paper.given_away
            or seat not in paper.contenders
            or seat in state.ranking
            or not (pot is None or self._is_on_offer(pot))
        ):
            return
        self.state = replace(state, ranking=(*state.ranking, seat))
        if pot:
            self._amend(picks={**paper.picks, seat: pot})
        self._say(Buzzed(at_us, seat, len(self.state.ranking)))
        if not state.claimant:
            self._hear(at_us, seat)

    @game_move
    def pick(self, at_us: int, pot: int) -> None:
        paper, seat = self.paper, self.state.claimant
        if seat and paper.step == "claim" and seat not in paper.picks and self._is_on_offer(pot):
            self._amend(picks={**paper.picks, seat: pot})
            self._show_pick(at_us, seat)

    @game_move
    def check(self, at_us: int) -> None:
        """Shows the answer before the verdict, for a table that does not know it."""
        if self.paper.step == "claim" and (answers := self.paper.question.answers):
            self._begin_step("checking", at_us)
            self._say(AnswerShown(at_us, answers))

    @game_move
    def accept(self, at_us: int) -> None:
        if self.paper.step in ("claim", "checking"):
            self._judge(at_us, right=True)

    @game_move
    def reject(self, at_us: int) -> None:
        if self.paper.step in ("claim", "checking"):
            self._judge(at_us, right=False)

    @game_move
    def correct(self, at_us: int, seat: int, score: int) -> None:
        if score != self.state.scores[seat] and not self.state.winners:
            self._add(seat, score - self.state.scores[seat])
            self._say(ScoreCorrected(at_us, seat, score))

    def await_verdict(self, at_us: int) -> list[Event]:
        """Ends the time to answer, and leaves the claim to be judged."""
        self._begin_step("claim", at_us)
        return [TooSlow(at_us, self._claimant)]

    def take_back_pick(self) -> None:
        """Lets the claimant pick again after an undo, or the same verdict would follow."""
        paper, due_us = self.paper, self.deadline_us
        if paper.step == "picked" and due_us is not None:
            self._amend(picks={s: pot for s, pot in paper.picks.items() if s != self._claimant})
            self._begin_step("claim", due_us, self.settings.answer_clock_ms)

    def _expire(self, at_us: int) -> None:
        paper = self.paper
        if paper.step == "reading":
            self._open(at_us)
        elif paper.step == "picked":
            choice = paper.question.choices[paper.picks[self._claimant] - 1]
            self._judge(at_us, right=choice in paper.question.answers)
        elif paper.step == "claim":
            self._say(TooSlow(at_us, self._claimant))
            self._judge(at_us, right=False)
        else:
            self._say(SandRanOut(at_us))
            self._close(at_us)

    def _ask(self, at_us: int) -> None:
        scores = self.state.scores
        question, keys = self._deal(self.paper.keys)
        self._amend(question=question, keys=keys, number=self.paper.number + 1)
        paper = self.paper
        contenders = leaders(scores) if paper.tie_break else tuple(scores)
        self._amend(contenders=contenders, picks={}, struck=(), scorer=None)
        letters = len(question.text) + sum(map(len, question.choices))
        self._begin_step("reading", at_us, _GLANCE_MS + letters * self.settings.letter_ms)
        self._say(
            QuestionAsked(at_us, paper.number, question.text, question.choices, paper.tie_break)
        )

    def _open(self, at_us: int) -> None:
        self._clear_buzzes(armed_us=at_us)
        self._begin_step("armed", at_us, self.settings.open_ms)
        self._say(Armed(at_us))

    def _hear(self, at_us: int, seat: int) -> None:
        self._say(ClaimHeard(at_us, seat))
        if seat in self.paper.picks:
            self._show_pick(at_us, seat)
        else:
            self._begin_step("claim", at_us, self.settings.answer_clock_ms)

    def _show_pick(self, at_us: int, seat: int) -> None:
        self._say(ChoicePicked(at_us, seat, self.paper.picks[seat]))
        if self.paper.question.answers:
            self._begin_step("picked", at_us, _SUSPENSE_MS)
        else:
            self._begin_step("claim", at_us)

    def _judge(self, at_us: int, *, right: bool) -> None:
        paper, seat = self.paper, self._claimant
        if right:
            self._add(seat, paper.right_points)
            self._amend(scorer=seat)
            self._say(Accepted(at_us, seat))
            self._close(at_us)
            return
        # A penalty in a tie-break could hand the lead to a seat that is not in it.
        self._add(seat, 0 if paper.tie_break else -paper.wrong_points)
        if (pot := paper.picks.get(seat)) and pot not in paper.struck:
            self._amend(struck=(*paper.struck, pot))
        self._say(Rejected(at_us, seat))
        self._pass_down(at_us)

    def _pass_down(self, at_us: int) -> None:
        state, paper = self.state, self.paper
        tried, waiting = state.ranking[: state.rejected + 1], state.ranking[state.rejected + 1 :]
        if paper.given_away:
            # Only those who had already picked can have known.
            waiting = tuple(seat for seat in waiting if seat in paper.picks)
        self.state = replace(state, ranking=(*tried, *waiting), rejected=len(tried))
        if waiting and paper.step != "checking":
            self._hear(at_us, waiting[0])
        elif paper.given_away or paper.step == "checking" or len(tried) == len(paper.contenders):
            self._close(at_us)
        else:
            self._begin_step("armed", at_us, self.settings.open_ms)

    def _close(self, at_us: int) -> None:
        if self.paper.step != "checking":
            self._say(AnswerShown(at_us, self.paper.question.answers))
        self._clear_buzzes()
        self._begin_step("answer", at_us)

    @property
    def _claimant(self) -> int:
        assert self.state.claimant, "only a claim is judged"
        return self.state.claimant

    def _is_on_offer(self, pot: int) -> bool:
        return pot <= len(self.paper.question.choices) and pot not in self.paper.struck

    def _add(self, seat: int, points: int) -> None:
        scores = self.state.scores
        self.state = replace(self.state, scores={**scores, seat: scores[seat] + points})

    def _begin_step(self, step: Step, at_us: int, length_ms: int = 0) -> None:
        self._amend(step=step, sand=Sand.full(length_ms).started(at_us) if length_ms else None)

    def _amend(self, **changes: Any) -> None:  # noqa: ANN401
        self.state = replace(self.state, paper=replace(self.paper, **changes))
