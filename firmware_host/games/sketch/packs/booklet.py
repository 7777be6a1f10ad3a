"""The numbered booklet: one HTML file that needs no other, and prints alike on A4 and Letter."""

import re
import unicodedata
from collections.abc import Sequence
from html import escape
from pathlib import Path

from firmware_host.engine.dealer import Pack
from firmware_host.engine.settings import Language
from firmware_host.engine.view.names import COLOURS, button_name
from firmware_host.engine.view.palette import ON_PAINT, PAINT
from firmware_host.engine.view.symbols import svg_path
from firmware_host.engine.view.text import Text, phrase
from firmware_host.games.sketch.cards import CATEGORIES, TRIANGLE, Category, Word, WordCard
from firmware_host.games.sketch.names import MEANINGS
from firmware_host.support.i18n import say

CARDS_ON_PAGE = 20

_USUAL_PT = 10
# A word that needs smaller type is squeezed instead.
_LEAST_PT = 7
# The room for text in a cell: 27.9 mm.
_CELL_PT = 79
# A line may end at a space, after a hyphen between letters, and anywhere in Chinese or Japanese.
_BREAKS = re.compile(r" |(?<=\w-)(?=[^\W\d])|(?<=[\u3040-\u9fff])")


def make_booklet(pack: Pack[WordCard], language: Language) -> str:
    starts = range(0, len(pack.cards), CARDS_ON_PAGE)
    pages = (_page(pack, pack.cards[start : start + CARDS_ON_PAGE], language) for start in starts)
    styles = (Path(__file__).parent / "booklet.css").read_text("utf-8")
    return f"""<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{escape(pack.title)}</title>
<style>
{styles}</style>
<svg class="definitions">{"".join(map(_define_symbol, CATEGORIES))}</svg>
{"".join(pages)}</html>
"""


def _page(pack: Pack[WordCard], cards: Sequence[WordCard], language: Language) -> str:
    def said(text: Text) -> str:
        return escape(say(text, language))

    def meaning(category: Category) -> str:
        true = all(category not in card.loose for card in cards)
        return f"{said(MEANINGS[category])}<br>" if true else ""

    headings = "".join(
        f"<th>{_symbol(category)}<b>{said(COLOURS[category])}</b>"
        f"<small>{meaning(category)}{said(button_name(pot))}</small></th>"
        for pot, category in enumerate(CATEGORIES, 1)
    )
    rows = "".join(
        f"<tr><th>{card.number}</th>{''.join(map(_cell, CATEGORIES, card.words))}</tr>\n"
        for card in cards
    )
    numbers = phrase("Cards {first} to {last}", first=cards[0].number, last=cards[-1].number)
    advice = phrase("Read only the card and the colour that the screen names.")
    key = phrase("{triangle} Every team draws this word.", triangle=TRIANGLE)
    return f"""<section>
<header><h1 dir="auto">{escape(pack.title)}</h1><h2>{said(numbers)}</h2></header>
<table><thead><tr><th></th>{headings}</tr></thead>
<tbody>
{rows}</tbody></table>
<footer><span>{said(advice)}</span><span>{said(key)}</span></footer>
</section>
"""


def _cell(category: Category, word: Word) -> str:
    text = f"{TRIANGLE}\N{NO-BREAK SPACE}{word.text}" if word.triangle else word.text
    span = f'<span dir="auto"{_fitting(text)}>{escape(text)}</span>'
    return f"<td><div>{_symbol(category)}{span}</div></td>"


def _fitting(text: str) -> str:
    points = _points(text)
    styles = [f"font-size: {max(points, _LEAST_PT):.1f}pt"] if points < _USUAL_PT else []
    if (squeeze := points / _LEAST_PT) < 1:
        styles.append(f"flex: none; width: {_CELL_PT / squeeze:.0f}pt; scale: {squeeze:.3f} 1")
    # Korean has spaces, but browsers break it between any two syllables.
    if re.search("[가-힣]", text):
        styles.append("word-break: keep-all")
    return f' style="{"; ".join(styles)}"' if styles else ""


def _points(text: str) -> float:
    """The largest type in which no word is broken, and the whole takes three lines or so."""
    widest = max(map(_ems, _BREAKS.split(text)))
    return min(_USUAL_PT, _CELL_PT / max(widest, _ems(text) / 2.4))


def _ems(text: str) -> float:
    """A little over the text's width in Helvetica or Arial, as the printer's font is unknown."""
    return sum(map(_em, (unicodedata.normalize("NFD", letter)[0] for letter in text)))


def _em(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if letter in "fijlrtI'’.,:- \N{NO-BREAK SPACE}":
        return 0.33
    if letter in "mwMWæœ@%" or letter >= "\u0900":
        return 1
    return 0.78 if letter.isupper() or not letter.isascii() else 0.58


def _symbol(category: Category) -> str:
    return f'<svg><use href="#{category}"/></svg>'


def _define_symbol(category: Category) -> str:
    # Drawn, because browsers leave backgrounds out of a print.
    return (
        f'<symbol id="{category}" viewBox="-.2 -.2 1.4 1.4">'
        f'<rect x="-.2" y="-.2" width="1.4" height="1.4" rx=".3" fill="rgb{PAINT[category]}"/>'
        f'<path d="{svg_path(category)}" fill="rgb{ON_PAINT[category]}"/></symbol>'
    )
