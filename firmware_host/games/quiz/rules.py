"""Quiz's referee: the rules that every quiz shares, and those of a quiz that a host asks."""

from dataclasses import replace

from firmware_host.engine.events import (
    Accepted,
    Buzzed,
    ClaimHeard,
    GameWon,
    Rejected,
    ScoreCorrected,
)
from firmware_host.engine.race import leaders
from firmware_host.engine.referee import Referee, game_move
from firmware_host.games.quiz.events import Armed, Disarmed, QuizEnded
from firmware_host.games.quiz.state import QuizState


class Quiz(Referee[QuizState]):
    def summary(self) -> dict[str, object]:
        return {"scores": list(self.state.scores.values()), "winners": list(self.state.winners)}

    @game_move
    def end(self, at_us: int) -> None:
        if not self.state.winners:
            self._say(QuizEnded(at_us))
            self._win(at_us)

    def _win(self, at_us: int) -> None:
        self.state = replace(self.state, winners=leaders(self.state.scores))
        self._say(GameWon(at_us, self.state.winners))

    def _clear_buzzes(self, armed_us: int | None = None) -> None:
        self.state = replace(self.state, armed_us=armed_us, ranking=(), rejected=0)


class HostedQuiz(Quiz):
    @game_move
    def arm(self, at_us: int) -> None:
        """Opens a new question, even if nobody answered the last."""
        if not self.state.claimant and not self.state.winners:
            self._clear_buzzes(armed_us=at_us)
            self._say(Armed(at_us))

    @game_move
    def disarm(self, at_us: int) -> None:
        if self.state.armed_us is not None:
            self._clear_buzzes()
            self._say(Disarmed(at_us))

    @game_move
    def buzz(self, at_us: int, seat: int) -> None:
        state = self.state
        if state.armed_us is None or seat not in state.scores or seat in state.ranking:
            return
        # Every race comes this way, and `replace` takes twice as long.
        ranking = (*state.ranking, seat)
        self.state = QuizState(
            state.scores, state.points_to_win, state.armed_us, ranking, state.rejected
        )
        self._say(Buzzed(at_us, seat, len(ranking)))
        if not state.claimant:
            self._say(ClaimHeard(at_us, seat))

    @game_move
    def accept(self, at_us: int) -> None:
        state = self.state
        if seat := state.claimant:
            scores = {**state.scores, seat: state.scores[seat] + 1}
            self.state = QuizState(scores, state.points_to_win)
            self._say(Accepted(at_us, seat))
            if 0 < state.points_to_win <= self.state.scores[seat]:
                self._win(at_us)

    @game_move
    def correct(self, at_us: int, seat: int, score: int) -> None:
        self.state = replace(self.state, scores={**self.state.scores, seat: score})
        self._say(ScoreCorrected(at_us, seat, score))
        if 0 < self.state.points_to_win <= score:
            self._clear_buzzes()
            self._win(at_us)

    @game_move
    def reject(self, at_us: int) -> None:
        """Passes the claim to the next in line. Others may buzz until all have been rejected."""
        if not (seat := self.state.claimant):
            return
        self.state = replace(self.state, rejected=self.state.rejected + 1)
        self._say(Rejected(at_us, seat))
        if following := self.state.claimant:
            self._say(ClaimHeard(at_us, following))
        elif self.state.rejected == len(self.state.scores):
            self._clear_buzzes()
            self._say(Disarmed(at_us))
