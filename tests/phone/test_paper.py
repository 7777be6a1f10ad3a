import base64
import io

import pygame
import pytest

from tests.phone.handsets import SIZES
from tests.phone.studio import open_studio
from tests.waiting import wait_for

_REMEMBER = """(key) =>
  localStorage.setItem(`guest ${location.pathname.slice(1)}`, JSON.stringify({ key }))"""
_INKED = """() => {
  const canvas = document.querySelector("canvas");
  return canvas.getContext("2d").getImageData(500, 500, 1, 1).data[0] < 100;
}"""


@pytest.fixture(scope="module")
def table(new_handset):
    with open_studio() as studio:
        handset = new_handset(studio.phone.url)
        handset.run(_REMEMBER, "key 3")
        handset.load()
        yield studio, handset
        handset.close()


def start(table, note, **changes):
    studio, handset = table
    studio.generation += 1
    studio.next_game(note=note, **changes)
    handset.wait_to_read(".note", note)
    return table


def stroke(handset):
    """Across the middle of the sheet."""
    left, top, side, _ = handset.box("canvas")
    handset.touch(*((left + side * x, top + side / 2) for x in (0.1, 0.9)))


def test_a_touch_draws_here_and_on_the_screen_until_it_is_cleared(table):
    studio, handset = start(table, "Draw here")
    stroke(handset)
    studio.wait_to_see(3, [pytest.approx([100, 500, 900, 500], abs=5)])
    handset.load()
    wait_for(lambda: handset.run(_INKED))
    handset.tap_on("#clear")
    studio.wait_to_see(3, [])
    assert not handset.run(_INKED)


def test_the_page_explains_the_die(table):
    studio, handset = start(table, "never lift", most_strokes=1)
    stroke(handset)
    handset.wait_to_read(".note", "You have no strokes left")
    assert handset.texts("#clear") == []
    start(table, "Eyes closed", shows_ink=False)
    stroke(handset)
    wait_for(lambda: studio.on_screen(3))
    assert not handset.run(_INKED)


def test_a_drawing_is_saved_as_a_picture_and_both_pages_fit_every_phone(table):
    def fits(selector):
        for size in SIZES:
            handset.resize(size)
            assert handset.flaws() == []
            assert min(handset.box(selector)[2:]) >= 280

    studio, handset = start(table, "Draw here")
    # A dot, since Chromium takes a quick stroke for a fling, and the next tap only stops that.
    handset.tap_on("canvas")
    wait_for(lambda: studio.on_screen(3))
    fits("canvas")
    studio.show("podium", round=2, seats=(), open=(), last_words="<b>cat")
    handset.tap_on("#drawings")
    fits(".gallery > img")
    name, address = handset.run("() => ['download', 'href'].map((a) => document.links[0][a])")
    picture = pygame.image.load(io.BytesIO(base64.b64decode(address.partition(",")[2])))
    assert name == "<b>cat - South - 1.png"
    assert picture.get_at((500, 500)).r < 100 < picture.get_at((500, 100)).r
    studio.generation += 1
    studio.show("idle")
    wait_for(lambda: not handset.texts(".gallery, #drawings"))
