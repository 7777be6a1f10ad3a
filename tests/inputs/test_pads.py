from itertools import combinations

import pytest

from firmware_host.support.source import FoundClosed
from tests.inputs.rig import (
    ANN,
    EIGHT,
    FIVE,
    SHARED,
    A,
    B,
    C,
    D,
    E,
    T,
    clean,
    headlines,
    scripted,
    snap,
    verdicts,
)  # fmt: skip

CODES = {
    (A, B): 1, (A, C): 2, (A, D): 3, (A, E): 4, (B, C): 5, (B, D): 6, (B, E): 7, (C, D): "centre",
}  # fmt: skip


@pytest.mark.parametrize("pair", list(combinations(FIVE, 2)))
@pytest.mark.parametrize("skew_us", [-1000, 0, 1000])
def test_two_lines_up_to_1_ms_apart_are_one_button_timed_at_the_earlier(pair, skew_us):
    expected = [(4, CODES[pair], T + min(0, skew_us))] if pair in CODES else []
    assert verdicts(snap(pair[0], T), clean(pair[1], T + skew_us)) == expected


def test_one_line_is_no_button_and_nor_are_two_far_apart():
    assert verdicts(clean(A, T)) == verdicts(clean(A, T), clean(B, T + 1001)) == []


@pytest.mark.parametrize("lines", [(A, B, C), FIVE, EIGHT[:3], EIGHT])
def test_three_or_more_lines_at_once_are_a_mash(lines):
    assert verdicts(*(clean(line, T + 100 * index) for index, line in enumerate(lines))) == []


def test_a_bouncy_third_line_is_waited_for():
    assert scripted(clean(A, T), clean(B, T), snap(C, T + 900)).run().verdicts == []


def test_the_first_button_stands_and_nothing_more_until_all_lines_open():
    first = clean(A, T) + clean(B, T)
    overlapping = clean(C, T + 10_000, 60_000) + clean(D, T + 10_000, 20_000)
    while_c_is_held = clean(A, T + 50_000, 10_000) + clean(E, T + 50_000, 10_000)
    afterwards = clean(B, T + 95_000) + clean(E, T + 95_000)
    presses = verdicts(first, overlapping, while_c_is_held, afterwards)
    assert presses == [(4, 1, T), (4, 7, T + 95_000)]


def test_each_pin_of_an_eight_pin_pad_is_its_button():
    presses = verdicts(*(snap(pin, T * (index + 1)) for index, pin in enumerate(EIGHT)))
    assert [button for _, button, _ in presses] == [1, 2, 3, 4, 5, 6, 7, "centre"]


@pytest.mark.parametrize(("gap_us", "counts"), [(0, False), (49, False), (50, True), (9000, True)])
def test_an_eight_pin_pad_keeps_its_first_button_if_it_can_tell_which(gap_us, counts):
    presses = verdicts(clean(EIGHT[5], T), clean(EIGHT[0], T + gap_us))
    assert presses == ([(5, 6, T)] if counts else [])


def test_a_held_shared_button_does_not_block_another():
    presses = verdicts(clean(SHARED[0], T), clean(SHARED[7], T + 5000))
    assert presses == [(None, 1, T), (None, "centre", T + 5000)]


def test_a_pad_that_waits_for_its_second_line_is_not_overtaken():
    loop = scripted(clean(A, T), clean(ANN, T + 100), snap(B, T + 1000)).run()
    assert loop.verdicts == [(4, 1, T), (1, "buzzer", T + 100)]


@pytest.mark.parametrize(("lines", "name"), [((A, E), "pot 4 (Dan)"), ((A,), "pad (Dan)")])
def test_stuck_lines_name_their_button_and_the_rest_of_the_pad_works(lines, name):
    stuck = [FoundClosed(0, line, True) for line in lines]
    loop = scripted(stuck, clean(B, T), clean(C, T)).run()
    assert headlines(loop.faults) == [f"Stuck button: {name}"]
    assert loop.verdicts == [(4, 5, T)]
