"""Whose answer is judged next: the console's floor, and the answers that carry a delay."""

from firmware_host.engine.deadlines import earliest
from firmware_host.engine.delays import AnswerHeld, Lineup
from firmware_host.engine.events import Event
from firmware_host.engine.sand import Sand
from firmware_host.games.rainbow.cards import CENTRE_CALLS, Target
from firmware_host.games.rainbow.events import FloorGiven
from firmware_host.games.rainbow.rules import Rainbow


class Floor:
    """The queue for one card. Answers reach the referee in the order in which their presses count.

    A delayed seat takes the floor as soon as any other would, and it is its answer that waits.
    If its buzz waited instead, it could buzz blind and spend the delay looking at the card.
    """

    def __init__(self, referee: Rainbow, floor_ms: int) -> None:
        self._referee = referee
        self._floor_ms = floor_ms
        # The seats that have buzzed, in order. The first has the floor.
        self._queue: list[int] = []
        self._too_late: list[int] = []
        self._lineup: Lineup[Target] = Lineup()
        self.time: Sand | None = None

    @property
    def holder(self) -> int | None:
        return self._queue[0] if self._queue else None

    @property
    def deadline_us(self) -> int | None:
        if self.time:
            return self.time.empty_at_us
        if not self._lineup or (closes_us := self._referee.closes_us) is None:
            return None
        # An answer that was given in time is judged before the card closes, whatever its delay.
        return earliest(self._lineup.next_us, closes_us - 1)

    def waiting(self, seat: int) -> bool:
        return seat in self._lineup or seat in self._too_late

    def admits(self, at_us: int, seat: int) -> bool:
        return not self.waiting(seat) and self._referee.may_answer(seat, at_us)

    def buzz(self, at_us: int, seat: int, delay_us: int) -> list[Event]:
        self._queue.append(seat)
        self._lineup.enter(seat, at_us, delay_us)
        return self._move_on(at_us) if len(self._queue) == 1 else []

    def slap(self, at_us: int, seat: int, target: Target, delay_us: int) -> list[Event]:
        """Takes a pad's slap. It waits behind earlier buzzes, so as not to rob a quicker seat."""
        if not (delay_us or self._queue):
            return self._referee.slap(at_us, seat, target)
        self._lineup.enter(seat, at_us, delay_us)
        self._lineup.answer(seat, target)
        return [AnswerHeld(at_us, seat)] if delay_us else []

    def answer(self, at_us: int, target: Target) -> list[Event]:
        """Takes the answer of the seat that has the floor. None means that its time ran out."""
        if not self._queue or self._referee.ignores(target):
            return []
        events = self._referee.release(at_us) + self._hand_in(at_us, self._queue.pop(0), target)
        return events + self._move_on(at_us)

    def expire(self, at_us: int) -> list[Event]:
        if self._queue:
            return self.answer(at_us, None)
        return self._referee.slap(at_us, *self._lineup.take())

    def _hand_in(self, at_us: int, seat: int, target: Target) -> list[Event]:
        self._lineup.answer(seat, target)
        events: list[Event] = []
        while self._referee.state.open and self._lineup.is_due(at_us):
            events += self._referee.slap(at_us, *self._lineup.take())
        if self._referee.state.open and seat in self._lineup:
            events.append(AnswerHeld(at_us, seat))
        return events

    def _move_on(self, at_us: int) -> list[Event]:
        card, self.time = self._referee.state.open, None
        if card and not card.winner and self._queue:
            self.time = Sand.full(self._floor_ms).started(at_us)
            return [*self._referee.hold(at_us), FloorGiven(at_us, self._queue[0])]
        waiting, self._queue = self._queue, []
        if card and card.call in CENTRE_CALLS:
            return [event for seat in waiting for event in self._hand_in(at_us, seat, "centre")]
        # The card is already won. Seats that still wait lose nothing, and stay in its photo finish.
        self._too_late += waiting
        for seat in waiting:
            self._lineup.drop(seat)
        return []
