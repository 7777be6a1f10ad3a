"""Reads a file's words: each once, without its marks, and with its category."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from firmware_host.games.sketch.cards import CATEGORIES, TRIANGLE, Category, Word
from firmware_host.games.sketch.packs.cards import Entry
from firmware_host.games.sketch.packs.layouts import SCHEMA
from firmware_host.games.sketch.packs.marks import strip_marks
from firmware_host.games.sketch.packs.names import GROUPS, MAX_LETTERS, NAMES, category_of
from firmware_host.packs.account import Account, quoted
from firmware_host.packs.reader import read_records
from firmware_host.packs.schema import PackRecord
from firmware_host.packs.sheets import first_text
from firmware_host.packs.spelling import identity

# What keyboards offer in place of ours, before or after the word.
_TRIANGLES = f"{TRIANGLE}△▴🔺"
# Excel's plain "CSV" saves a triangle as a question mark.
_LOST_TRIANGLE = re.compile(r"\?[^?]+$")
# People put a dash in a cell that they mean to be blank, rule lines, and bracket a list.
_BLANK = re.compile(r"[-–—:]*|[\[\]{}]|[-–—=_*~#. ]{3,}")
_UNTICKED = {"", "0", "-", "n", "no", "non", "false", "faux"}
# With more than one in this many too long, the file is prose and not a list.
_TOO_LONG_ONE_IN = 5


class _FoundWord(NamedTuple):
    text: str
    place: str
    category: Category | None
    # The name of a category that is not one of ours.
    foreign: str = ""
    # Words of one row share a card.
    row: int | None = None
    ticked: bool = False


def read_words(account: Account) -> tuple[Entry, ...]:
    finds = [
        find
        for record in read_records(SCHEMA, account)
        for find in _finds(record, account)
        if not _BLANK.fullmatch(find.text)
    ]
    _note_foreign_categories(finds, account)
    texts, tagged = strip_marks([find.text for find in finds])
    if tagged is not None:
        note = f"marks are left off, so {quoted(finds[tagged].text)} is {quoted(texts[tagged])}"
        account.note(finds[tagged].place, f"{note}. Only {TRIANGLE} makes every team draw")
    bare = [find._replace(text=text) for find, text in zip(finds, texts, strict=True)]
    if entries := tuple(_entries(bare, account)):
        return entries
    cure = "Write one word a line, or a column of words for each category"
    raise account.refusal("is empty: it holds no words", cure)


def _finds(record: PackRecord, account: Account) -> Iterator[_FoundWord]:
    cells = [(heading, first_text(value)) for heading, value in record.values]
    texts = {heading.field: text for heading, text in cells}
    named = [text for heading, text in cells if heading.field == "category" and text]
    category = next(filter(None, map(category_of, reversed([*record.section, *named]))), None)
    ticked = texts.get("triangle", "").casefold() not in _UNTICKED
    for heading, text in cells:
        if heading.field in GROUPS:
            own = category_of(heading.field)
            yield _FoundWord(text, record.place, own, "" if own else heading.text, record.row)
        elif heading.field == "word":
            if text and "category" in texts and not named:
                account.note(record.place, f"{quoted(text)} has no category, so it serves any")
            foreign = named[-1] if named and not category else ""
            yield _FoundWord(text, record.place, category, foreign, ticked=ticked)


def _note_foreign_categories(finds: Sequence[_FoundWord], account: Account) -> None:
    if names := list(dict.fromkeys(find.foreign for find in finds if find.foreign)):
        note = f"words under {quoted(*names)} serve any colour: ours have other names"
        ours = [term for term, field in NAMES.fields.items() if field in CATEGORIES]
        for name in names[:5]:
            for near in get_close_matches(name[:MAX_LETTERS].casefold(), ours, n=1, cutoff=0.8):
                note += f'. Write "{near}" if you meant that'
        account.note("", note)


def _entries(finds: Sequence[_FoundWord], account: Account) -> Iterator[Entry]:
    first_seen: dict[str, str] = {}
    too_long = 0
    for written, place, category, _, row, ticked in finds:
        if is_lost := bool(_LOST_TRIANGLE.match(written)):
            account.note(place, f'the "?" of {quoted(written)} is taken for a {TRIANGLE}')
        # U+FE0F follows a symbol that was picked as an emoji.
        text = written[is_lost:].strip(f"{_TRIANGLES} ").lstrip("\ufe0f ")
        if len(text) > MAX_LETTERS:
            why = f"{quoted(text)} is longer than the limit of {MAX_LETTERS} letters"
            if _TOO_LONG_ONE_IN * (too_long := too_long + 1) > len(finds):
                cure = "Shorten it, or put a comma or a new line after each word"
                raise account.refusal(why, cure, place)
            account.skip(place, why)
        elif first := first_seen.get(identity(text)):
            account.skip(place, f"{quoted(text)} repeats {first}")
        elif not _BLANK.fullmatch(text):
            if text.startswith("?"):
                account.note(place, f"{quoted(text)} may have lost its letters. Save as CSV UTF-8")
            first_seen[identity(text)] = place
            is_marked = written[0] in _TRIANGLES or written[-1] in _TRIANGLES
            yield Entry(Word(text, ticked or is_lost or is_marked), category, row)
