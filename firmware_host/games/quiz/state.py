"""A whole quiz as one value, which is also its format in the store."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from typing import Any, Literal

from firmware_host.engine.frozen import quick_frozen
from firmware_host.engine.referee import Check, GameState, among
from firmware_host.engine.sand import Sand
from firmware_host.games.quiz.question import MAX_CHOICES, Question

# claim: a seat has the floor. picked: the box is about to judge its choice. checking: the answer
# is shown, for the table to judge a spoken one by.
Step = Literal["reading", "armed", "claim", "picked", "checking", "answer"]


@dataclass(frozen=True)
class Paper:
    """The extra state of a quiz that the box asks. It holds its question, so it needs no pack."""

    # In questions. With 0, the quiz is played to a score.
    length: int
    right_points: int
    wrong_points: int
    question: Question = field(default=Question(""), repr=False)
    # From 1. Those past `length` are tie-breaks.
    number: int = 0
    # The keys of the questions so far, which must not come again even if the pack is renewed.
    keys: tuple[str, ...] = ()
    # The seats that may answer: all of them, but in a tie-break.
    contenders: tuple[int, ...] = ()
    step: Step = "answer"
    # The step ends when it runs out. None for one that waits.
    sand: Sand | None = None
    # Each seat's pot, and the pots that have proved wrong.
    picks: dict[int, int] = field(default_factory=dict)
    struck: tuple[int, ...] = ()
    scorer: int | None = None

    @property
    def tie_break(self) -> bool:
        return 0 < self.length < self.number

    @property
    def given_away(self) -> bool:
        """Whether only one choice is left, so that there is nothing more to know."""
        return bool(self.struck) and len(self.question.choices) - len(self.struck) <= 1

    def checks(self, seats: Set[int], claimant: int | None) -> Iterator[Check]:
        pots = range(1, len(self.question.choices) + 1)
        yield len(pots) <= MAX_CHOICES, "choices"
        yield among((*self.contenders, *self.picks, self.scorer), seats), "contenders"
        yield all(pot in pots for pot in (*self.picks.values(), *self.struck)), "pick"
        yield (claimant is not None) == (self.step in ("claim", "picked", "checking")), "claim"
        yield self.step != "picked" or claimant in self.picks, "pick"
        if self.sand:
            yield self.sand.possible and self.sand.running, "sand"
        else:
            yield self.step in ("claim", "checking", "answer"), "sand"


def _with_winners(stored: dict[str, Any]) -> dict[str, Any]:
    """Adds the winners, which version 1 worked out from the scores."""
    goal = stored["points_to_win"]
    winners = [int(seat) for seat, score in stored["scores"].items() if 0 < goal <= score]
    return stored | {"winners": winners}


@quick_frozen
class QuizState(GameState):
    upgrades = (_with_winners,)

    scores: dict[int, int]
    # With 0, no score ends the quiz.
    points_to_win: int
    armed_us: int | None = None
    # This question's buzzes in order, and how many of them were rejected.
    ranking: tuple[int, ...] = ()
    rejected: int = 0
    winners: tuple[int, ...] = ()
    # None when a host asks.
    paper: Paper | None = None

    @property
    def claimant(self) -> int | None:
        return self.ranking[self.rejected] if self.rejected < len(self.ranking) else None

    def checks(self, seats: Set[int]) -> Iterator[Check]:
        yield bool(seats) and self.scores.keys() == seats, "scores"
        yield among(self.ranking, seats) and 0 <= self.rejected <= len(self.ranking), "ranking"
        yield self.armed_us is not None or not self.ranking, "question"
        yield among(self.winners, seats), "winners"
        if self.paper:
            yield from self.paper.checks(seats, self.claimant)
            yield (self.armed_us is None) == (self.paper.step in ("reading", "answer")), "question"
        else:
            yield min(self.scores.values()) >= 0, "scores"
