import base64
import re

import pytest

from firmware_host.games.sketch.packs import PACKS
from firmware_host.games.sketch.packs.booklet import CARDS_ON_PAGE, make_booklet
from tests.phone.browser import open_browser

PAPERS_INCHES = {"A4": (8.27, 11.69), "Letter": (8.5, 11)}
ROWS = """return [...document.querySelectorAll("tbody tr")]
    .map((row) => [...row.cells].map((cell) => cell.textContent))"""


@pytest.fixture(scope="module")
def browser():
    with open_browser() as driver:
        yield driver


@pytest.mark.parametrize("paper", PAPERS_INCHES)
def test_each_page_takes_one_sheet(browser, save, paper):
    pack = PACKS.open("fr-children").pack
    browser.get(save(make_booklet(pack, "fr"), "booklet.html").as_uri())
    width, height = PAPERS_INCHES[paper]
    printed = browser.execute_cdp_cmd(
        "Page.printToPDF", {"paperWidth": width, "paperHeight": height}
    )
    sheets = re.findall(rb"/Type /Page\b", base64.b64decode(printed["data"]))
    assert len(sheets) == -(-len(pack.cards) // CARDS_ON_PAGE)


def test_cards_keep_their_numbers_and_words_stay_text(browser, save):
    path = save("blue,red,orange,yellow,green\n▲b,<img src=x>,&amp;,猫,g\n5,1,2,3,4", "&lt;.csv")
    browser.get(save(make_booklet(PACKS.read(path).pack, "en"), "booklet.html").as_uri())
    assert browser.title == "&lt;"
    assert browser.execute_script(ROWS) == [
        ["1", "<img src=x>", "&amp;", "猫", "g", "▲\u00a0b"],
        ["2", "1", "2", "3", "4", "5"],
    ]


# The words that take two lines, or that reach past their cell.
BROKEN = r"""return [...document.querySelectorAll("td span")].flatMap((span) =>
    [...span.textContent.matchAll(/[^ -]+/g)].filter((word) => {
        const range = new Range();
        range.setStart(span.firstChild, word.index);
        range.setEnd(span.firstChild, word.index + word[0].length);
        const boxes = [...range.getClientRects()];
        return boxes.at(-1).top >= boxes[0].bottom - 2
            || boxes.at(-1).right > span.closest("td").getBoundingClientRect().right;
    }).map((word) => word[0]))"""
WIDE = (
    "достопримечательность"
    "\n▲MAMMOTHWOMAN\nDonaudampfschifffahrtskapitän\n"
    f"우리 집 고양이와 자전거타기\n{'W' * 60}\n{'long words ' * 5}"
)


@pytest.mark.parametrize("source", ["en", "fr", WIDE], ids=["en", "fr", "wide"])
def test_no_word_is_broken(browser, save, source):
    pack = (PACKS.read(save(source)) if source == WIDE else PACKS.open(source)).pack
    browser.get(save(make_booklet(pack, "fr"), "booklet.html").as_uri())
    assert browser.execute_script(BROKEN) == []


def test_a_column_has_a_meaning_only_if_all_its_words_do(save):
    booklet = make_booklet(PACKS.read(save("Object,Food\ncup,egg")).pack, "en")
    assert ("Object" in booklet, "Action" in booklet) == (True, False)
