"""Gathers what a file's layout offers as words, and keeps those that are."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from firmware_host.games.sketch.cards import TRIANGLE, Category, Word
from firmware_host.games.sketch.packs.cards import Entry
from firmware_host.games.sketch.packs.marks import strip_marks
from firmware_host.support.documents import identity
from firmware_host.support.documents.document import MAX_CELLS, too_big
from firmware_host.support.errors import BadInputError

MAX_LETTERS = 60

# What keyboards offer in place of ours, before or after the word.
_TRIANGLES = f"{TRIANGLE}△▴🔺"
# Excel's plain "CSV" saves a triangle as a question mark.
_LOST_TRIANGLE = re.compile(r"\?[^?]+$")
# People put a dash in a cell that they mean to be blank, rule lines, and bracket a list.
_BLANK = re.compile(r"[-–—:]*|[\[\]{}]|[-–—=_*~#. ]{3,}")
# With more than one in this many too long, the file is prose and not a list.
_TOO_LONG_ONE_IN = 5


@dataclass(frozen=True, slots=True)
class Find:
    text: str
    # Where it is in the file, for a message.
    place: str
    category: Category | None = None
    # Words of one row share a card.
    row: int | None = None
    ticked: bool = False


class Harvest:
    def __init__(self, path: Path, warnings: Iterable[str] = ()) -> None:
        self.path = path
        self.warnings = list(warnings)
        self._finds: list[Find] = []

    def add(self, find: Find) -> None:
        if not _BLANK.fullmatch(find.text):
            self._finds.append(find)
        if len(self._finds) > MAX_CELLS:
            raise too_big(self.path)

    def warn(self, place: str, warning: str) -> None:
        self.warnings.append(f"{self.path}{', ' if place else ''}{place}: {warning}.")

    def entries(self) -> tuple[Entry, ...]:
        """The words in the file's order, without their marks, and each once."""
        texts, tagged = strip_marks([find.text for find in self._finds], MAX_LETTERS)
        if tagged is not None:
            first = self._finds[tagged]
            warning = f"marks are left off, so {quote(first.text)} is {quote(texts[tagged])}"
            self.warn(first.place, f"{warning}. Only {TRIANGLE} makes every team draw")
        finds = [replace(find, text=text) for find, text in zip(self._finds, texts, strict=True)]
        self._refuse_prose(finds)
        first_seen: dict[str, str] = {}
        return tuple(entry for find in finds if (entry := self._entry(find, first_seen)))

    def _refuse_prose(self, finds: Sequence[Find]) -> None:
        long = [find for find in finds if len(_bare(find.text)) > MAX_LETTERS]
        if _TOO_LONG_ONE_IN * len(long) > len(finds):
            cure = "Shorten it, or put a comma or a new line after each word"
            raise BadInputError(self.path, _too_long(long[0].text), cure, place=long[0].place)

    def _entry(self, find: Find, first_seen: dict[str, str]) -> Entry | None:
        if _LOST_TRIANGLE.match(find.text):
            self.warn(find.place, f'the "?" of {quote(find.text)} is taken for a {TRIANGLE}')
            find = replace(find, text=f"{TRIANGLE}{find.text[1:]}")
        text = _bare(find.text)
        if _BLANK.fullmatch(text):
            return None
        if len(text) > MAX_LETTERS:
            self.warn(find.place, f"{_too_long(text)}, and is dropped")
            return None
        if first := first_seen.get(key := identity(text)):
            self.warn(find.place, f"{quote(text)} is dropped: it repeats {first}")
            return None
        if text.startswith("?"):
            self.warn(find.place, f"{quote(text)} may have lost its letters. Save as CSV UTF-8")
        first_seen[key] = find.place
        triangle = find.ticked or find.text[0] in _TRIANGLES or find.text[-1] in _TRIANGLES
        return Entry(Word(text, triangle), find.category, find.row)


def _bare(text: str) -> str:
    # U+FE0F follows a symbol that was picked as an emoji.
    return text.strip(f"{_TRIANGLES} ").lstrip("\ufe0f ")


def _too_long(text: str) -> str:
    return f"{quote(text)} is longer than the limit of {MAX_LETTERS} letters"


def quote(*texts: str) -> str:
    """Each in quotes, and no more of them than a message has room for."""
    shown = [f'"{text}"' if len(text) <= MAX_LETTERS else f'"{text[:30]}…"' for text in texts[:5]]
    return ", ".join(shown) + (f" and {len(texts) - 5:,} more" if len(texts) > 5 else "")
