from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware_host.engine.sand import Sand
from firmware_host.engine.view.palette import PAINT, SEATS
from firmware_host.games.sketch.cards import CATEGORIES
from firmware_host.outputs.lights.paint import DARK
from tests.catalogue import draw
from tests.outputs.lights.devices import lit
from tests.outputs.lights.views import FAULTS, S, ring, running, sketch, timer

sizes = st.integers(1, 300)
moments = st.integers(0, 60 * S - 1)


def pixels(view, now_us, role="sandglass", count=24):
    return draw(ring(role, count), view, now_us).pixels


def hue(colour):
    return pytest.approx([value / max(colour) for value in colour], abs=0.02)


@given(sizes, moments)
def test_the_lit_pixels_are_the_sand_that_is_left_and_spent_ones_are_off(count, now_us):
    shown = pixels(timer(running(60)), now_us, count=count)
    assert len(shown) == count
    assert -0.001 <= lit(shown) - count * (1 - now_us / (60 * S)) < 1
    assert lit(shown[: lit(shown)]) == lit(shown)


def test_the_last_pixel_fades_instead_of_dropping():
    levels = [pixels(timer(running(24)), step * S // 10)[23][0] for step in range(11)]
    assert levels == sorted(set(levels), reverse=True)
    assert levels[-1] == 0


def test_running_sand_asks_for_sixty_frames_a_second_and_standing_sand_for_none():
    assert draw(ring(), timer(running(60)), 0).next_change_us(0) == S // 60
    assert draw(ring(), timer(running(60).stopped(S)), 2 * S).next_change_us(2 * S) is None
    assert draw(ring(), timer(running(60)), 62 * S).next_change_us(62 * S) is None


def test_a_frame_falls_on_the_very_moment_that_the_sand_runs_out():
    picture = draw(ring(), timer(running(600, since_us=123)), 600 * S)
    assert picture.next_change_us(600 * S) == 600 * S + 123


@pytest.mark.parametrize("category", CATEGORIES)
def test_sand_takes_the_colour_of_the_category(category):
    for pixel in pixels(timer(running(60), category), 0):
        assert [value / max(pixel) for value in pixel] == hue(PAINT[category])


@pytest.mark.parametrize("category", [None, *CATEGORIES])
def test_the_last_ten_seconds_beat_whatever_the_colour(category):
    def beat(start_s):
        view = timer(running(60), category)
        levels = [sum(pixels(view, start_s * S + step * S // 10)[0]) for step in range(10)]
        return max(levels) / min(levels)

    assert beat(48) < 1.23 < beat(52)


@given(moments, st.sampled_from(["sandglass", "glass_top", "glass_bottom"]))
def test_sand_freezes_at_the_instant_it_stops_and_runs_on_from_the_same_grain(stop_us, role):
    stopped = running(60).stopped(stop_us)
    then = pixels(timer(running(60)), stop_us, role)
    assert pixels(timer(stopped), stop_us + 7 * S, role) == then
    assert pixels(timer(stopped.started(99 * S)), 99 * S, role) == then


@pytest.mark.parametrize("seat", range(1, 9))
def test_a_claim_shows_the_seat_by_colour_and_by_count_on_the_sand_that_is_left(seat):
    shown = pixels(timer(running(60).stopped(30 * S), claimant=seat), 40 * S)
    assert lit(shown) == 12
    assert shown[:seat] == [SEATS[seat - 1]] * seat
    assert sum(shown[seat]) < sum(shown[0]) / 2


def test_a_claim_on_the_last_grain_still_shows_the_seat():
    for pixel in pixels(timer(running(60).stopped(60 * S - 1), claimant=5), 60 * S):
        assert [value / max(pixel) for value in pixel] == hue(SEATS[4])


@pytest.mark.parametrize(
    "view",
    [
        timer(running(1, since_us=4 * S)),
        timer(Sand(S, 0), since_us=5 * S),
    ],
)
def test_the_flourish_goes_round_an_empty_glass_and_ends_dark(view):
    frames = [pixels(view, 5 * S + step * S // 60) for step in range(60)]
    assert max(map(lit, frames)) <= 2
    assert all(any(frame[index] != DARK for frame in frames) for index in range(24))
    assert lit(frames[-1]) == 0


def test_sketch_has_the_flourish_before_its_glass_fills_again():
    view = sketch("reading", Sand.full(60_000), outcome="time_up")
    assert 1 <= lit(pixels(view, S // 2)) <= 2
    assert lit(pixels(view, S)) == 24
    assert lit(pixels(replace(view, since_us=5 * S), 5 * S)) == 24


@pytest.mark.parametrize("count", [1, 2, 7, 12, 24])
def test_the_top_ring_empties_into_the_bottom_one(count):
    def sand(role, now_us):
        # A claim has known colours and no falling grains, so its light can be added up.
        view = timer(running(60).stopped(now_us), claimant=8)
        full = pixels(timer(running(60).stopped(0), claimant=8), 0, "sandglass", count)
        shown = pixels(view, 0, role, count)
        return sum((now[0] / most[0]) ** 2 for now, most in zip(shown, full, strict=True))

    for now_s in range(0, 60, 6):
        assert sand("glass_bottom", now_s * S) == pytest.approx(count * now_s / 60, abs=0.05)
        if count * (1 - now_s / 60) >= 2:
            assert sand("glass_top", now_s * S) == pytest.approx(count * (1 - now_s / 60), abs=0.05)


def test_stacked_sand_lies_level_at_the_foot_of_the_top_ring():
    shown = pixels(timer(running(60)), 45 * S, "glass_top")
    assert [index for index, pixel in enumerate(shown) if any(pixel)] == list(range(9, 16))


def test_grains_fall_through_the_bottom_ring():
    frames = [pixels(timer(running(60)), S + step * S // 20, "glass_bottom") for step in range(20)]
    assert all(before[:10] != after[:10] for before, after in pairwise(frames[:16]))


@given(moments)
def test_a_fault_never_hides_the_sand(now_us):
    for sand in (running(60), running(60).stopped(now_us + 1)):
        assert pixels(timer(sand, faults=FAULTS), now_us) == pixels(timer(sand), now_us)
    full = Sand.full(60_000)
    marked = pixels(timer(full, faults=FAULTS), now_us)
    assert marked != pixels(timer(full), now_us)
    assert lit(marked) == 24
