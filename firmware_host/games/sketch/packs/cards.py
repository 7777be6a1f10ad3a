"""Lays a pack's words out on cards. Nothing is random, so a printed booklet matches the box."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, cycle, islice

from firmware_host.games.sketch.cards import CATEGORIES, Category, Word, WordCard

_Draft = dict[Category, Word]


@dataclass(frozen=True, slots=True)
class Entry:
    word: Word
    # None serves any category.
    category: Category | None
    # Words of one row share a card. None where the layout does not say which go together.
    row: int | None = None


def make_cards(entries: Sequence[Entry]) -> tuple[WordCard, ...]:
    """Gives every word a place on a card. Words are used again only to fill what is left."""
    by_row: dict[int, _Draft] = {}
    loose = []
    for entry in entries:
        if entry.row and entry.category and entry.category not in by_row.get(entry.row, ()):
            by_row.setdefault(entry.row, {})[entry.category] = entry.word
        else:
            loose.append(entry)
    drafts = list(by_row.values())
    # None comes last, so that words with no category take the places that the others leave.
    for category in (*CATEGORIES, None):
        words = [entry.word for entry in loose if entry.category == category]
        places = _free_places(drafts, (category,) if category else CATEGORIES)
        for word, (draft, place) in zip(words, places, strict=False):
            draft[place] = word
    for category in CATEGORIES:
        own = [entry.word for entry in entries if entry.category in (category, None)]
        _fill(drafts, category, own or [entry.word for entry in entries])
    # Filling can make two sparse rows into the same card.
    distinct = dict.fromkeys(tuple(draft[each] for each in CATEGORIES) for draft in drafts)
    given = {entry.word: entry.category for entry in entries}
    return tuple(
        WordCard(number, words, _loose(words, given)) for number, words in enumerate(distinct, 1)
    )


def _loose(words: Sequence[Word], given: Mapping[Word, Category | None]) -> tuple[Category, ...]:
    return tuple(each for each, word in zip(CATEGORIES, words, strict=True) if given[word] != each)


def _free_places(
    drafts: list[_Draft], categories: Sequence[Category]
) -> Iterator[tuple[_Draft, Category]]:
    """The empty places in order, on new cards once those in `drafts` are full."""
    for index in count():
        if index == len(drafts):
            drafts.append({})
        yield from ((drafts[index], each) for each in categories if each not in drafts[index])


def _fill(drafts: Sequence[_Draft], category: Category, words: Sequence[Word]) -> None:
    """Takes the words in turn, passing over any that the card already has, if it can."""
    supply = cycle(words)
    for draft in drafts:
        if category not in draft:
            fresh = (word for word in islice(supply, len(CATEGORIES)) if word not in draft.values())
            draft[category] = next(fresh, None) or next(supply)
