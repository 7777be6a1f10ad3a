"""Timer's referee."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, field, replace
from typing import Literal

from firmware_host.engine.claims import Claims
from firmware_host.engine.events import (
    Accepted,
    Event,
    GameWon,
    SandRanOut,
    SandTurned,
    ScoreCorrected,
)
from firmware_host.engine.race import leaders
from firmware_host.engine.referee import Check, GameState, Referee, among, game_move
from firmware_host.engine.sand import Sand
from firmware_host.engine.settings import ClaimSettings


class ScoresClosed(Event, name="scores_closed", undoable=True):
    """The table has ended the game, to see who won."""


@dataclass(frozen=True)
class TimerState(GameState):
    length_ms: int
    # Set from when the glass is turned until it is reset.
    claims: Claims | None = None
    ending: Literal["found", "time_up"] | None = None
    # The words found by each seat that has buzzed. The others may be empty chairs.
    scores: dict[int, int] = field(default_factory=dict)
    winners: tuple[int, ...] = ()
    # The config's length when the table chose its own. If the owner changes it, theirs wins.
    configured_ms: int | None = None

    @property
    def closable(self) -> bool:
        return any(self.scores.values()) and not (self.live or self.winners)

    @property
    def live(self) -> Claims | None:
        """The claims, while the round goes on."""
        return None if self.ending else self.claims

    @property
    def sand(self) -> Sand:
        return self.claims.sand if self.claims else Sand.full(self.length_ms)

    def checks(self, seats: Set[int]) -> Iterator[Check]:
        yield Sand.full(self.length_ms).possible, "length"
        yield among([*self.scores, *self.winners], seats), "seat"
        yield all(score >= 0 for score in self.scores.values()), "score"
        if self.claims:
            yield from self.claims.checks(seats)


class Timer(Referee[TimerState]):
    """Runs the sand and its claims. A pause stops the match's clock, and so the sand too."""

    def __init__(self, state: TimerState, settings: ClaimSettings) -> None:
        super().__init__(state)
        self.settings = settings

    @property
    def deadline_us(self) -> int | None:
        return self.state.live.sand.empty_at_us if self.state.live else None

    def summary(self) -> dict[str, object]:
        state = self.state
        summary: dict[str, object] = {"length_ms": state.length_ms, "ending": state.ending}
        if state.scores:
            summary["scores"] = {str(seat): score for seat, score in sorted(state.scores.items())}
        return summary

    def reset(self, length_ms: int, configured_ms: int | None = None) -> None:
        self.state = TimerState(length_ms, scores=self.state.scores, configured_ms=configured_ms)

    @game_move
    def turn(self, at_us: int) -> None:
        if not (self.state.live or self.state.winners):
            claims = Claims.turned(self.state.length_ms, at_us)
            self._set_claims(claims, [SandTurned(at_us, claims.sand.length_us)])

    @game_move
    def buzz(self, at_us: int, seat: int) -> None:
        if self.state.live:
            self._set_claims(*self.state.live.buzz(at_us, seat, self.settings))
            if seat not in self.state.scores:
                self.state = replace(self.state, scores={**self.state.scores, seat: 0})

    @game_move
    def reject(self, at_us: int) -> None:
        if self.state.live:
            self._set_claims(*self.state.live.reject(at_us, self.settings))

    @game_move
    def accept(self, at_us: int) -> None:
        if self.state.live and (seat := self.state.live.claimant):
            scores = {**self.state.scores, seat: self.state.scores.get(seat, 0) + 1}
            self.state = replace(self.state, ending="found", scores=scores)
            self._say(Accepted(at_us, seat))

    @game_move
    def correct(self, at_us: int, seat: int, score: int) -> None:
        self.state = replace(self.state, scores={**self.state.scores, seat: score})
        self._say(ScoreCorrected(at_us, seat, score))

    @game_move
    def close(self, at_us: int) -> None:
        if self.state.closable:
            self.state = replace(self.state, winners=leaders(self.state.scores))
            self._say(ScoresClosed(at_us), GameWon(at_us, self.state.winners))

    def _expire(self, at_us: int) -> None:
        claims = self.state.live
        assert claims, "only running sand has a deadline"
        spent = replace(claims, sand=claims.sand.stopped(at_us))
        self.state = replace(self.state, claims=spent, ending="time_up")
        self._say(SandRanOut(at_us))

    def _set_claims(self, claims: Claims, events: list[Event]) -> None:
        self.state = replace(self.state, claims=claims, ending=None)
        self._say(*events)
