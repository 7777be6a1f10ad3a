"""One question of a pack, and the limits that let every question fit on the screen."""

from dataclasses import dataclass
from hashlib import blake2s

# Each choice is on a pot.
MAX_CHOICES = 7
MAX_QUESTION_LETTERS = 250
# Of one choice, or one answer to an open question.
MAX_CHOICE_LETTERS = 100
# Of all a question's choices together, or all its answers if it is open.
MAX_LETTERS_IN_CHOICES = 400


@dataclass(frozen=True, slots=True)
class Question:
    """A question with its choices and answers. Every text is one line, and is never markup."""

    text: str
    # In the order of the pots, all different. Empty for an open question, or else two or more.
    choices: tuple[str, ...] = ()
    # The text of each right answer: any one of them scores. With choices, each is one of those.
    # Empty if the pack gives none, even with choices: then only the table can judge.
    answers: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """Identifies the question, even after rows or choices are moved or its answer is mended."""
        wording = "\n".join((self.text, *sorted(self.choices)))
        return blake2s(wording.encode(), digest_size=8).hexdigest()
