"""Puts text that mixes directions into the order in which it is drawn.

This follows the Unicode Bidirectional Algorithm (UAX #9), and the comments name its rules.
Isolates are honoured. The older embeddings and overrides are ignored.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

_LRM, _RLM = "\u200e", "\u200f"
_LRI, _RLI, _FSI, _PDI = "\u2066", "\u2067", "\u2068", "\u2069"
_OPENERS = ("LRI", "RLI", "FSI")
_IGNORED = ("BN", "LRE", "RLE", "LRO", "RLO", "PDF")
_BRACKETS = {")": "(", "]": "[", "}": "{"}
_MIRRORED = str.maketrans("()[]{}<>«»\u2039\u203a", ")(][}{><»«\u203a\u2039")
_UNSEEN = dict.fromkeys(
    map(ord, (_LRM, _RLM, "\u061c", _LRI, _RLI, _FSI, _PDI, *"\u202a\u202b\u202c\u202d\u202e"))
)
# UAX #9 allows 125 levels. Deeper isolates are taken as plain text.
_MAX_LEVEL = 60
_MOST_BRACKETS = 63


class Stretch(NamedTuple):
    """Letters of one direction, in the order in which they are read."""

    text: str
    rtl: bool


def has_rtl(text: str) -> bool:
    return not text.isascii() and any(_kind(letter) in ("R", "AL", "AN") for letter in text)


def isolated(name: str) -> str:
    """Marks a name so that it keeps its own direction, and does not change the sentence's."""
    return f"{_FSI}{name}{_PDI}" if has_rtl(name) else name


def visible(text: str) -> str:
    """The text without the invisible characters that set its direction."""
    return text.translate(_UNSEEN)


def mirrored(text: str) -> str:
    """Right-to-left text, for a renderer that knows only left to right."""
    return text[::-1].translate(_MIRRORED)


def standing_alone(lines: Sequence[str]) -> Iterator[str]:
    """The lines of one paragraph, each marked with the directions that hold at its start."""
    whole = " ".join(lines)
    kinds = [_kind(letter) for letter in whole]
    marks, start = [_RLM if _starts_rtl(kinds, 0, len(kinds)) else _LRM], 0
    for line in lines:
        own = ""
        prefix = "".join(marks)
        for index, letter in enumerate(line, start):
            if kinds[index] in _OPENERS:
                marks.append(_RLI if _isolate(kinds, index, len(kinds))[1] else _LRI)
            elif letter == _PDI and len(marks) > 1:
                marks.pop()
            own += marks[-1] if letter == _FSI else letter
        yield prefix + own
        start += len(line) + 1


def stretches(line: str) -> list[Stretch]:
    """A line's runs from left to right. Its first letter outside an isolate sets its direction."""
    kinds = [_kind(letter) for letter in line]
    levels = [0] * len(line)
    _resolve(line, kinds, levels, range(len(line)), int(_starts_rtl(kinds, 0, len(line))))
    runs = [
        (level, visible("".join(letter for _, letter in run)))
        for level, run in groupby(zip(levels, line, strict=True), lambda pair: pair[0])
    ]
    # L2: from the highest level down, reverse each sequence that is at least that high.
    for least in range(max(levels, default=0), 0, -1):
        runs = list(_reversed_from(least, runs))
    return [Stretch(text, level % 2 == 1) for level, text in runs if text]


def _reversed_from(least: int, runs: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    for high, group in groupby(runs, lambda run: run[0] >= least):
        yield from list(group)[:: -1 if high else 1]


def _kind(letter: str) -> str:
    return unicodedata.bidirectional(letter) or "L"


def _isolate(kinds: Sequence[str], opener: int, end: int) -> tuple[int, bool]:
    """Where the isolate that opens here closes, and whether it runs from right to left."""
    close = _close(kinds, opener, end)
    if kinds[opener] == "FSI":
        return close, _starts_rtl(kinds, opener + 1, close)
    return close, kinds[opener] == "RLI"


def _close(kinds: Sequence[str], opener: int, end: int) -> int:
    depth = 0
    for index in range(opener, end):
        depth += (kinds[index] in _OPENERS) - (kinds[index] == "PDI")
        if not depth:
            return index
    return end


def _starts_rtl(kinds: Sequence[str], index: int, end: int) -> bool:
    """Whether the text runs from right to left (rules P2 and P3)."""
    while index < end and kinds[index] not in ("L", "R", "AL"):
        index = _close(kinds, index, end) if kinds[index] in _OPENERS else index + 1
    return index < end and kinds[index] != "L"


def _resolve(line: str, kinds: list[str], levels: list[int], span: range, level: int) -> None:
    """Fills in the levels of a paragraph or an isolate, and of the isolates within it."""
    own, index = [], span.start
    while index < span.stop:
        if kinds[index] not in _IGNORED:
            own.append(index)
        if kinds[index] in _OPENERS and level < _MAX_LEVEL:
            close, rtl = _isolate(kinds, index, span.stop)
            inner = level + 1 if rtl != level % 2 else level + 2
            _resolve(line, kinds, levels, range(index + 1, close), inner)
            index = close
        else:
            index += 1
    base = "R" if level % 2 else "L"
    types = [kinds[index] for index in own]
    _resolve_numbers(types, base)
    _resolve_brackets([line[index] for index in own], types, base)
    _resolve_neutrals(types, base)
    # I1 and I2.
    rises = {"L": 1, "EN": 1, "AN": 1} if level % 2 else {"R": 1, "EN": 2, "AN": 2}
    for index, kind in zip(own, types, strict=True):
        levels[index] = level + rises.get(kind, 0)
    # A joiner stays with the letter before it.
    for index in span:
        if kinds[index] in _IGNORED:
            levels[index] = levels[index - 1] if index > span.start else level


def _resolve_numbers(types: list[str], base: str) -> None:
    """W1 to W7: marks follow their letters, and separators and signs follow their numbers."""
    strong = base
    for index, kind in enumerate(types):
        if kind == "NSM":
            kind = types[index - 1] if index else base
        strong = kind if kind in ("L", "R", "AL") else strong
        types[index] = "AN" if (kind, strong) == ("EN", "AL") else kind
    for index in range(1, len(types) - 1):
        before, kind, after = types[index - 1 : index + 2]
        if before == after and (before, kind) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            types[index] = before
    for order in (range(1, len(types)), range(len(types) - 2, -1, -1)):
        for index in order:
            if (types[index], types[index - order.step]) == ("ET", "EN"):
                types[index] = "EN"
    strong = base
    for index, kind in enumerate(types):
        kind = "R" if kind == "AL" else kind
        strong = kind if kind in ("L", "R") else strong
        types[index] = "L" if (kind, strong) == ("EN", "L") else kind


def _side(kind: str) -> str | None:
    """The direction in which a character pulls its neutral neighbours."""
    return "L" if kind == "L" else "R" if kind in ("R", "EN", "AN") else None


def _resolve_brackets(letters: Sequence[str], types: list[str], base: str) -> None:
    """N0: both brackets of a pair take one direction, and so do the marks on them."""
    opened: list[int] = []
    pairs = []
    for index, letter in enumerate(letters):
        if letter in _BRACKETS.values():
            if len(opened) == _MOST_BRACKETS:
                return
            opened.append(index)
        elif matches := [each for each in opened if letters[each] == _BRACKETS.get(letter)]:
            pairs.append((matches[-1], index))
            del opened[opened.index(matches[-1]) :]
    for start, end in sorted(pairs):
        if inside := set(filter(None, map(_side, types[start + 1 : end]))):
            before = next(filter(None, map(_side, reversed(types[:start]))), base)
            for index in (start, end):
                marks = takewhile(lambda letter: _kind(letter) == "NSM", letters[index + 1 :])
                count = 1 + len(list(marks))
                types[index : index + count] = [base if base in inside else before] * count


def _resolve_neutrals(types: list[str], base: str) -> None:
    """N1 and N2: what lies between two of one direction takes it, and the rest takes the base."""
    start, before = 0, base
    for index, kind in enumerate([*types, base]):
        if side := _side(kind):
            types[start:index] = [side if side == before else base] * (index - start)
            start, before = index + 1, side
