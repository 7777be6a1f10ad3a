"""What the table sees of Quiz."""

from dataclasses import dataclass
from typing import Literal

from firmware_host.engine.frozen import quick_frozen
from firmware_host.engine.race import Race
from firmware_host.engine.sand import Sand
from firmware_host.engine.view.view import Scene
from firmware_host.games.quiz.state import Step

# ready: a host is asking. picking: a claim that is to be made with a pot, and not aloud.
QuizPhase = Step | Literal["ready", "picking"]


@dataclass(frozen=True)
class Asked:
    """The question on the screen."""

    text: str
    choices: tuple[str, ...] = ()
    number: int = 1
    # In questions. With 0, the quiz is played to a score.
    length: int = 0
    # The pots that have proved wrong, and the claimant's.
    struck: tuple[int, ...] = ()
    pick: int | None = None
    # Empty until they are shown.
    answers: tuple[str, ...] = ()
    scorer: int | None = None
    # The time until the buzzers open.
    reading: Sand | None = None
    # The seats that may answer it.
    contenders: tuple[int, ...] = ()

    @property
    def tie_break(self) -> bool:
        return 0 < self.length < self.number


@quick_frozen
class QuizScene(Scene):
    phase: QuizPhase
    claimant: int | None = None
    # The current race or, between questions, the last one.
    race: Race = Race()
    # 0 plays on until the table ends it.
    points_to_win: int = 0
    # None when a host asks.
    asked: Asked | None = None
