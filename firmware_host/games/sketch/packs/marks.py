"""Takes bullets, numbers, quotes and other people's tags off words.

Any of them may be part of one word, as in "Mambo #5", so most count only if most words have them.
"""

import re
from collections.abc import Sequence

from firmware_host.games.sketch.packs.names import MAX_LETTERS, NAMES
from firmware_host.packs.spelling import most

BULLET = re.compile(
    r"(?:[-*+•–—·◦▪●>]|\(?\d{1,5}(?:[.):]| -| –)) (?:\[[ xX]\] )?(?=\S)"
    r"|[•◦▪●]|-(?=[^\W\d_])|\d{1,5}[.)](?=[^\W\d_])"
)
_COUNTED = re.compile(r"(\d{1,5}) (.+)")
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()]*\)")
_EMPHASIS = re.compile(r"(\*\*|__|`)(.+?)\1")
_QUOTED = re.compile(r"['\u2018“«] ?(.+?) ?['’”»]")
_STARRED = re.compile(r"\**([^*]*[^* ]) ?\**")
_TAGGED = (
    re.compile(r"(.+?) ?#(\w+(?: ?#\w+)*)"),
    re.compile(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]"),
    re.compile(r"(.+?)(?: [-–—=] | ?[:=] ?)(.+)"),
)
# Past this, a text is no word even without its marks, and the patterns would be slow on it.
_LONGEST = 300


def strip_marks(written: Sequence[str]) -> tuple[list[str], int | None]:
    """The bare texts, and the index of the first that lost a star or a tag."""
    plain = _without_layout([text[:_LONGEST] for text in written])
    texts = [_inside(_STARRED, text) for text in plain]
    for pattern in _TAGGED:
        texts = _without_tags(texts, pattern)
    return texts, next((at for at, text in enumerate(texts) if text != plain[at]), None)


def _without_layout(texts: list[str]) -> list[str]:
    if most([BULLET.match(text) for text in texts]):
        texts = [text[bullet.end() :] if (bullet := BULLET.match(text)) else text for text in texts]
    counted = [_COUNTED.fullmatch(text) for text in texts]
    if len(texts) > 2 and all(each and int(each[1]) == n for n, each in enumerate(counted, 1)):
        texts = [each[2] for each in counted if each]
    texts = [_EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text)).strip() for text in texts]
    if most([_QUOTED.fullmatch(text) for text in texts]):
        texts = [_inside(_QUOTED, text) for text in texts]
    return texts


def _without_tags(texts: list[str], pattern: re.Pattern[str]) -> list[str]:
    """Takes off tags: levels, the few that most words share, and notes too long for a word."""
    found = [pattern.fullmatch(text) for text in texts]
    tags = [each[2] for each in found if each]
    coded = all(len(tag) == 1 for tag in tags) or 4 * len(set(tags)) <= len(tags)
    notes = 5 * sum(len(text) > MAX_LETTERS for text in texts) > len(texts)
    everywhere = len(tags) > 1 and most(found) and (coded or notes or pattern is _TAGGED[0])
    levels = sum(map(_is_level, tags)) > 1
    return [
        each[1].strip() if each and (everywhere or (levels and _is_level(each[2]))) else text
        for text, each in zip(texts, found, strict=True)
    ]


def _is_level(tag: str) -> bool:
    return NAMES.field(tag) == "level" or tag.casefold() in ("hard", "difficult", "difficile")


def _inside(pattern: re.Pattern[str], text: str) -> str:
    return found[1].strip() if (found := pattern.fullmatch(text)) else text
