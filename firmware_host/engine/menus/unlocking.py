"""The owner's way into a kiosk: a code, tapped on the seats' buzzers."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, log2
from random import Random

from firmware_host.engine.actions.action import Action, Actor, going_back, prompts_of
from firmware_host.engine.actions.activity import Activity, Picture
from firmware_host.engine.events import MenuMoved
from firmware_host.engine.memory import CodeKept
from firmware_host.engine.sand import SECOND_US
from firmware_host.engine.timeline import Timeline
from firmware_host.engine.view.scenes import LONGEST_CODE, CodeScene, NewCodeScene
from firmware_host.engine.view.text import phrase

# Each wrong code doubles the wait, up to this. Any longer, and a guest could lock the owner out.
_LONGEST_WAIT_S = 60
# A drawn code is one of a million, unless that would be longer than LONGEST_CODE.
_CODE_BITS = 20


def draw_code(seats: Sequence[int], rng: Random) -> tuple[int, ...] | None:
    """None for fewer than two buzzers, on which no code would be hard to guess."""
    if len(seats) < 2:
        return None
    length = min(LONGEST_CODE, ceil(_CODE_BITS / log2(len(seats))))
    return tuple(rng.choices(seats, k=length))


class CodeLock:
    """Checks codes, and slows down after wrong ones."""

    def __init__(self, code: tuple[int, ...] | None) -> None:
        self.ready_us = 0
        self._code = code
        self._wait_s = 1

    def opens_to(self, tapped: tuple[int, ...], now_us: int) -> bool:
        if tapped == self._code:
            self._wait_s = 1
            return True
        if tapped:
            self._wait_s = min(2 * self._wait_s, _LONGEST_WAIT_S)
            self.ready_us = now_us + self._wait_s * SECOND_US
        return False


class Unlocking(Activity):
    """Neither the screen nor the sound tells which buzzer was pressed, or how long the code is."""

    def __init__(
        self,
        timeline: Timeline,
        lock: CodeLock,
        unlock: Callable[[Actor], None],
        back: Callable[[], None],
    ) -> None:
        self._timeline = timeline
        self._lock = lock
        self._unlock, self._back = unlock, back
        self._tapped: tuple[int, ...] = ()
        self._refused = False

    @property
    def deadline_us(self) -> int | None:
        return self._lock.ready_us if self._lock.ready_us > self._timeline.now_us else None

    def expire(self) -> None:
        """The wait is over, which the next picture shows."""

    def actions(self) -> Iterator[Action]:
        wait = phrase("Wait a moment") if self.deadline_us else None
        # Not for a guest's phone, which could guess unseen, or spoil the owner's taps.
        yield Action(
            "tap", phrase("Tap the code"), self._tap, "manage", "nowhere", ("buzzer",),
            refusal=wait, event=MenuMoved,
        )  # fmt: skip
        yield Action(
            "unlock", phrase("Unlock"), self._try, "run", "verdict", ("yes",), refusal=wait
        )
        yield going_back(self._back, "no", "escape")

    def picture(self) -> Picture:
        scene = CodeScene(len(self._tapped), self._refused, bool(self.deadline_us))
        return Picture(scene, prompts_of(self.actions()))

    def _tap(self, actor: Actor) -> None:
        # One tap more than any code is enough to be wrong.
        self._tapped, self._refused = (*self._tapped, actor.seat or 0)[: LONGEST_CODE + 1], False

    def _try(self, actor: Actor) -> None:
        if self._lock.opens_to(self._tapped, self._timeline.now_us):
            self._unlock(actor)
        else:
            self._tapped, self._refused = (), True


class ShowingNewCode(Activity):
    """Shows a kiosk's drawn code until its owner says Yes. Only then is the code stored."""

    def __init__(self, timeline: Timeline, code: tuple[int, ...], done: Callable[[], None]) -> None:
        self._timeline = timeline
        self._code = code
        self._done = done

    def actions(self) -> Iterator[Action]:
        yield Action(
            "noted", phrase("I have written it down"), self._keep, "run", "verdict", ("yes",)
        )

    def picture(self) -> Picture:
        return Picture(NewCodeScene(self._code), prompts_of(self.actions()))

    def _keep(self, _: Actor) -> None:
        self._timeline.notes.append(CodeKept(self._code))
        self._done()
