import subprocess
import sys
from dataclasses import replace
from itertools import combinations, groupby
from typing import get_args

import pytest

from firmware_host.engine.colours import HUES
from firmware_host.engine.view.palette import PAINT, SEATS
from firmware_host.engine.view.view import Signal, View
from firmware_host.games.quiz.scene import QuizScene
from firmware_host.games.sketch.cards import CATEGORIES
from firmware_host.outputs.lights.paint import DARK
from tests.catalogue import draw
from tests.outputs.lights.devices import lit
from tests.outputs.lights.views import BACKS, EVERY_VIEW, ROLES, S, rainbow, ring, signalling


def arcs(pixels):
    """The runs of one colour, clockwise from the one at the top."""
    runs = [colour for colour, _ in groupby(pixels)]
    return [colour for colour in (runs[:-1] if runs[0] == runs[-1] else runs) if colour != DARK]


@pytest.mark.parametrize("role", ROLES)
def test_every_view_fits_every_size_of_ring(role):
    for count in (*range(7 if role == "pots" else 1, 30), 60, 241):
        for view in EVERY_VIEW.values():
            pixels = draw(ring(role, count), view, 700_000).pixels
            assert len(pixels) == count
            assert all(0 <= value <= 255 for pixel in pixels for value in pixel)


@pytest.mark.parametrize("role", ROLES)
def test_a_picture_that_says_it_is_still_stays_still(role):
    for view in EVERY_VIEW.values():
        for now_us in (0, S, 5 * S):
            picture = draw(ring(role), view, now_us)
            if picture.next_change_us(now_us) is None:
                assert draw(ring(role), view, now_us + 1_234_567) == picture
            else:
                assert picture.next_change_us(now_us) > now_us


def test_a_seats_signals_can_be_told_apart_without_colour():
    def shape(signal):
        frames = [draw(ring("seat"), signalling(signal, 2), at).pixels for at in (0, S)]
        return [[max(pixel) // 64 for pixel in frame] for frame in frames]

    for one, other in combinations(get_args(Signal), 2):
        assert shape(one) != shape(other)


@pytest.mark.parametrize("rank", range(2, 9))
def test_a_ranked_seat_shows_a_mark_for_each_place(rank):
    assert len(arcs(draw(ring("seat", 16), signalling("ranked", rank), 0).pixels)) == rank


def test_a_seat_ring_shows_only_its_own_seat():
    assert draw(ring("seat"), signalling("first"), 0).pixels == [SEATS[0]] * 24
    assert lit(draw(ring("seat", seat=2), signalling("first"), 0).pixels) == 0


@pytest.mark.parametrize("count", [7, 8, 14, 16, 24, 35, 60])
def test_pots_show_the_circle_in_order_from_the_top(count):
    circle = HUES[3:] + HUES[:3]
    pixels = draw(ring("pots", count), rainbow(circle=circle), 0).pixels
    assert arcs(pixels) == [PAINT[hue] for hue in circle]


@pytest.mark.parametrize("back", ["background", "word", "ink"])
def test_level_4_pots_do_not_give_away_which_colour_counts(back):
    view = rainbow(level=4, back=back, circle=tuple(pot.colour(back) for pot in BACKS))
    assert draw(ring("pots", 7), view, 0).pixels == [PAINT[pot.background] for pot in BACKS]


def test_only_the_pot_that_may_be_swapped_breathes():
    before, after = (draw(ring("pots", 7), rainbow(swap=(1, 3)), at).pixels for at in (0, S))
    assert [index + 1 for index in range(7) if before[index] != after[index]] == [3]


def test_a_joker_lights_the_five_pots_that_pick_a_category():
    pixels = draw(ring("pots", 7), EVERY_VIEW["joker"], 0).pixels
    assert pixels == [PAINT[category] for category in CATEGORIES] + [DARK] * 2


def test_quiz_can_be_followed_on_one_ring():
    scenes = [QuizScene("ready"), QuizScene("armed")]
    scenes += [QuizScene("claim", seat) for seat in range(1, 9)]
    pictures = [tuple(draw(ring(), View(scene), 0).pixels) for scene in scenes]
    assert len(set(pictures)) == len(scenes)
    assert [picture[0] for picture in pictures[2:]] == list(SEATS)


@pytest.mark.parametrize(("name", "seat"), [("found", 4), ("word found", 1)])
def test_an_accepted_claim_is_celebrated_in_that_seats_colour(name, seat):
    picture = draw(ring(), EVERY_VIEW[name], 0)
    assert max(picture.pixels) == SEATS[seat - 1]
    assert picture.step_us


def test_joining_shares_the_ring_among_those_who_have_joined():
    assert arcs(draw(ring(), EVERY_VIEW["joining"], 0).pixels) == list(SEATS[:3])


def test_a_fault_shows_three_red_marks_at_rest():
    for name in ("idle with a fault", "problem"):
        marks = arcs(draw(ring(), EVERY_VIEW[name], S).pixels)
        assert len(marks) == 3
        assert all(red > 5 * max(green, blue) for red, green, blue in marks)


def test_the_live_test_walks_every_led_through_each_primary():
    view = replace(EVERY_VIEW["live test"], since_us=50 * S)
    frames = [draw(ring(pixels=12), view, 50 * S + step * S // 8).pixels for step in range(36)]
    assert [lit(frame) for frame in frames] == list(range(1, 13)) * 3
    assert [frame[-1] for frame in frames[11::12]] == [(255, 0, 0), (0, 255, 0), (0, 0, 255)]


def test_the_renderers_load_no_driver():
    script = (
        "import sys; from firmware_host.outputs.lights import flash, render; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"serial", "gpiozero", "periphery", "pydantic"} & set(loaded)
