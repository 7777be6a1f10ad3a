import os
import signal
import sys
from dataclasses import replace

import pytest

from firmware_host.engine.update import Update
from tests.outputs.screen.gallery import gallery
from tests.phone.browser import open_browser
from tests.phone.table import open_phone, reveal, secret_of, server_process
from tests.waiting import wait_for

HTML = "<img src=x onerror=\"document.title='run'\"><b>&amp;"


@pytest.fixture(scope="module")
def browser():
    with open_browser() as driver:
        size = {"width": 320, "height": 568, "deviceScaleFactor": 1, "mobile": True}
        driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        yield driver


@pytest.fixture(scope="module")
def phone():
    with open_phone() as phone:
        yield phone


def shown(browser, selector):
    script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"
    return browser.execute_script(script, selector)


def open_with(browser, phone, *words):
    browser.get(phone.links[1])
    reveal(phone, {1: secret_of(*words)})
    wait_for(lambda: shown(browser, ".text") == list(words))


def test_a_word_and_a_name_that_hold_html_stay_text(browser, phone):
    browser.get_log("browser")
    open_with(browser, phone, HTML)
    assert shown(browser, "h1") == ["<i>North</i>"]
    assert (shown(browser, "img, b, i"), browser.title) == ([], "buzzbox")
    assert not [entry for entry in browser.get_log("browser") if entry["source"] != "network"]


def test_the_word_vanishes_when_it_may_no_longer_be_read(browser, phone):
    open_with(browser, phone, "okapi")
    reveal(phone, {2: secret_of("okapi")}, "fr")
    wait_for(lambda: "Gardez cette page ouverte" in browser.page_source)
    assert "okapi" not in browser.page_source


def test_a_wrong_token_gets_no_word(browser, phone):
    open_with(browser, phone, "okapi")
    browser.get(phone.links[1].swapcase().replace("HTTP", "http"))
    wait_for(lambda: "Scan your team’s code" in browser.page_source)
    assert "okapi" not in browser.page_source
    assert "North" not in browser.page_source


def test_a_joker_shows_five_words_with_their_pots_within_the_screen(browser, phone):
    open_with(browser, phone, "W" * 60, "猫" * 60, "مرحبا", "a b " * 14 + "c", "cup")
    assert shown(browser, ".pot") == list("12345")
    assert browser.execute_script("return document.documentElement.scrollWidth") == 320


def test_the_word_vanishes_while_the_page_is_out_of_sight(browser, phone):
    open_with(browser, phone, "okapi")
    left = browser.execute_script("""
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        const left = document.body.textContent;
        delete document.hidden;
        return left;
    """)
    assert "okapi" not in left
    wait_for(lambda: shown(browser, ".text") == ["okapi"])


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_the_word_vanishes_while_the_box_does_not_answer(browser, phone):
    open_with(browser, phone, "okapi")
    os.kill(server_process().pid, signal.SIGSTOP)
    try:
        wait_for(lambda: "Looking for the box" in browser.page_source)
        assert "okapi" not in browser.page_source
    finally:
        os.kill(server_process().pid, signal.SIGCONT)
    wait_for(lambda: shown(browser, ".text") == ["okapi"])


def resize(browser, width, height):
    size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)


def test_five_words_are_all_in_view_on_a_small_phone_held_sideways(browser, phone):
    resize(browser, 568, 320)
    open_with(
        browser, phone, "mammoth", "sleepwalking", "lighthouse keeper", "a b " * 14 + "c", "cup"
    )
    bottoms = "return [...document.querySelectorAll('.text > span')].map((each) => "
    assert max(browser.execute_script(bottoms + "each.getBoundingClientRect().bottom)")) <= 320


@pytest.mark.parametrize("word", ["mammoth", "WWWWWWWWWWWW", "anticonstitutionnellement"])
def test_a_word_stays_on_one_line_however_wide_the_font(browser, phone, word):
    resize(browser, 390, 844)
    open_with(browser, phone, "cup")
    browser.execute_script("document.body.style.letterSpacing = '0.2em'")
    reveal(phone, {1: secret_of(word)})
    wait_for(lambda: shown(browser, ".text") == [word])
    lines = browser.execute_script("""
        const range = document.createRange();
        range.selectNodeContents(document.querySelector(".text > span"));
        return [...range.getClientRects()].map((line) => [line.left, line.right]);
    """)
    assert len(lines) == 1
    assert 0 < lines[0][0] < lines[0][1] < 390


@pytest.mark.parametrize(("way", "advice"), [("look_away", "big screen"), ("booklet", "booklet")])
def test_an_open_page_says_when_the_word_is_to_be_read_elsewhere(browser, phone, way, advice):
    view = gallery()["sketch-drawing"]
    browser.get(phone.links[1] + "/")
    for each, words in (("phone", "press your buzzer"), (way, advice)):
        phone.show(Update(replace(view, scene=replace(view.scene, reveal=each))))
        wait_for(lambda words=words: words in shown(browser, "#advice")[0])
