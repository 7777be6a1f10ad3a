from dataclasses import replace
from itertools import groupby

import pytest

from firmware_host.games.timer.lights import counted_out
from firmware_host.games.timer.settings import TimerSettings
from firmware_host.outputs.lights.paint import DARK
from tests.catalogue import draw
from tests.games.timer.test_gameplay import club
from tests.outputs.lights.views import FAULTS, S, ring

LENGTHS_MS = TimerSettings().choices_ms


def marks(pixels):
    """The size of each run of light, whatever its colour."""
    return [len(list(run)) for lit, run in groupby(pixels, lambda each: each != DARK) if lit]


@pytest.mark.parametrize("count", [16, 24, 35, 60, 144])
@pytest.mark.parametrize("length_ms", LENGTHS_MS)
def test_dashes_and_dots_add_up_to_the_length(count, length_ms):
    dot = marks(counted_out(15_000, LENGTHS_MS, count))[0]
    pixels = counted_out(length_ms, LENGTHS_MS, count)
    assert (len(pixels), pixels[-1]) == (count, DARK)
    assert sum(60_000 if size > dot else 15_000 for size in marks(pixels)) == length_ms


@pytest.mark.parametrize(("count", "lengths_ms"), [(8, LENGTHS_MS), (24, (10_000, 60_000, 70_000))])
def test_lengths_that_cannot_be_spelt_are_numbered(count, lengths_ms):
    lit = [sum(marks(counted_out(each, lengths_ms, count))) for each in lengths_ms]
    assert lit == list(range(1, len(lengths_ms) + 1))


def test_the_ring_counts_until_the_sand_is_turned_and_makes_way_for_a_fault():
    rig = club()
    rig.press("no")
    assert marks(draw(ring(), rig.view, rig.now_us + 99 * S).pixels) == [3, 1, 1]
    faulty = replace(rig.view, faults=FAULTS)
    assert marks(draw(ring(), faulty, rig.now_us + 4 * S).pixels) == [3, 1, 1]
    assert marks(draw(ring(), faulty, rig.now_us + 5 * S).pixels) == [24]
    rig.press("yes")
    assert marks(draw(ring(), rig.view, rig.now_us).pixels) == [24]
