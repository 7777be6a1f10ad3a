"""The errors that reach the owner as one message instead of a traceback."""

from functools import partial
from os import PathLike


class BuzzboxError(Exception):
    """The machine cannot do what was asked. The message names the cause and the cure."""


class BadInputError(BuzzboxError):
    """A file or a flag is wrong. Reads `file, place: problem. Cure.`"""

    def __init__(
        self, source: str | PathLike[str], problem: str, cure: str, *, place: str = ""
    ) -> None:
        super().__init__(f"{source}{', ' + place if place else ''}: {problem}. {cure}.")
        self._parts = source, problem, cure, place

    def __reduce__(self) -> tuple[object, ...]:
        """Lets it be sent from a child process."""
        source, problem, cure, place = self._parts
        return partial(BadInputError, place=place), (source, problem, cure)
