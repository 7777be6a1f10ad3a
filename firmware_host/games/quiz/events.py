"""What happens in Quiz. No event holds an answer until the table has been shown it."""

from firmware_host.engine.events import Event


class Armed(Event, name="armed", cue="go"):
    pass


class Disarmed(Event, name="disarmed", cue="leave"):
    pass


class QuestionAsked(Event, name="question_asked", late_slaps="accept", cue="choose"):
    number: int
    text: str
    choices: tuple[str, ...]
    tie_break: bool


class ChoicePicked(Event, name="choice_picked", cue="move"):
    """The claimant has picked. `choice` is its pot, from 1."""

    seat: int
    choice: int


class TooSlow(Event, name="too_slow"):
    """The answer clock has run out, and so the seat is rejected."""

    seat: int


class AnswerShown(Event, name="answer_shown", undoable=True, late_slaps="drop", cue="choose"):
    answers: tuple[str, ...]


class QuizEnded(Event, name="quiz_ended", undoable=True):
    """The table has ended it, and the leaders win."""
