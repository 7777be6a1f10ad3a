"""Every scene is drawn, whichever seats the box has. The gallery has every type of scene."""

import pygame
import pytest

from firmware_host.games import GAMES
from firmware_host.outputs.screen import scenes
from firmware_host.outputs.screen.messages import WindowSpec
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.inking import Inking
from firmware_host.outputs.screen.paint.sprites import Sprites, Wishlist
from firmware_host.outputs.screen.rings import Rings
from firmware_host.support.ink.album import Album
from tests.outputs.screen.gallery import SETTLED_US, SMALLEST, gallery
from tests.outputs.screen.tour import only, tour

BOXES = ("console", "en"), ("pads", "fr")
TABLES = [
    *((tuple(range(1, count + 1)), *BOXES[count % 2]) for count in range(9)),
    *((seats, *BOXES[1]) for seats in ((), (1, 2), tuple(range(1, 9)))),
    *((seats, *BOXES[0]) for seats in ((1,), (2, 5, 8))),
]


def laid_out(view, now_us=SETTLED_US, sides=None):
    """The canvas after one frame on the smallest screen. For speed, no sprite is made."""
    spec = WindowSpec(SMALLEST, keyboard=True, sides=sides)
    sprites, inking = Wishlist(Sprites(0)), Inking(Album())
    canvas = Canvas(SMALLEST, sprites, view, tuple("QCMPZRUL"), Rings(spec), spec, inking)
    canvas.now_us = view.since_us + now_us
    scenes.draw(canvas)
    return canvas


def assert_whole(name, canvas):
    assert canvas.frame.written, name
    for fit, _, rect in canvas.frame.written:
        assert fit.whole, (name, fit)
        assert pygame.Rect((0, 0), SMALLEST).contains(rect), (name, fit)


@pytest.mark.parametrize(("players", "layout", "language"), TABLES, ids=str)
def test_every_page_of_a_real_box_is_drawn_whole(players, layout, language):
    views = tour(players, layout, language)
    for key, game in GAMES.items():
        assert f"{key}-RulesScene-{game.rules_pages}" in views
        if 0 < game.fewest <= len(players):
            assert {f"{key}-JoinScene-house_rules", f"{key}-PodiumScene-league"} <= views.keys()
    for name, view in views.items():
        # Timer has no lobby, so every seat of the box plays.
        seated = view if name.startswith("timer") else only(view, players)
        assert_whole(name, laid_out(seated))
        assert laid_out(view, 0, (None,) * len(view.seats)).frame.written, name


@pytest.mark.parametrize(
    ("seats", "sides"), [((), None), ((1,), None), ((1, 2), (None,)), ((2, 5, 8), ())], ids=str
)
def test_a_scene_may_name_seats_that_the_view_lacks(seats, sides):
    for name, view in gallery(crowded=True).items():
        canvas = laid_out(only(view, seats), 300_000, sides)
        for each in (canvas, *(laid_out(likely, 0, sides) for likely in canvas.expected)):
            assert each.frame.placed, name


def test_a_seat_is_found_by_its_number_and_not_its_place():
    view = only(tour((2, 5, 8), "console")["quiz-JoinScene-lobby"], (2, 5, 8))
    said = [text.fit.lines for text in laid_out(view).frame.written]
    assert [lines for lines in said if lines[0] in ("Ada", "Bao", "Eli", "Hana")] == [
        ("Bao",), ("Eli",), ("Hana",)
    ]  # fmt: skip
