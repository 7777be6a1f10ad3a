"""The account of one file: what was left out of it, and what was assumed."""

from pathlib import Path

from firmware_host.support.errors import BadInputError

_LONGEST_QUOTE = 60
_MOST_QUOTES = 5


class Account:
    """Collects a file's warnings. A place is such as "line 4", or empty for the whole file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # Whole sentences, each starting with the path.
        self.warnings: list[str] = []
        # Each entry that was left out, and why.
        self.skips: list[tuple[str, str]] = []

    def note(self, place: str, remark: str) -> None:
        self.warnings.append(f"{self.path}{', ' if place else ''}{place}: {remark}.")

    def skip(self, place: str, why: str) -> None:
        self.skips.append((place, why))
        self.note(place, f"skipped, because {why}")

    def refusal(self, problem: str, cure: str, place: str = "") -> BadInputError:
        return BadInputError(self.path, problem, cure, place=place)


def quoted(*texts: str) -> str:
    """Each text in quotes, and no more of them than a message has room for."""
    shown = (text if len(text) <= _LONGEST_QUOTE else f"{text[:30]}…" for text in texts)
    listed = ", ".join([f'"{text}"' for text in shown][:_MOST_QUOTES])
    more = len(texts) - _MOST_QUOTES
    return f"{listed} and {more:,} more" if more > 0 else listed
