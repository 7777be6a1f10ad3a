from collections import Counter

import pytest

from firmware_host.config.inputs import InputsConfig
from tests.inputs.rig import (
    ANN,
    BOB,
    CAT,
    GPIO_BOX,
    GUS,
    HAL,
    IDA,
    MIXED_BOX,
    SHARED,
    YES,
    T,
    clean,
    ranked,
    snap,
)  # fmt: skip


def flags(*groups, config=GPIO_BOX):
    return {press.seat: press.dead_heat for press in ranked(*groups, config=config)}


def test_the_faster_hand_beats_the_cleaner_switch():
    assert [press.seat for press in ranked(snap(BOB, T), clean(ANN, T + 60))] == [2, 1]


@pytest.mark.parametrize(("gap_us", "tied"), [(0, True), (49.999, True), (50, False)])
def test_a_gap_under_50_us_is_a_dead_heat(gap_us, tied):
    assert flags(snap(ANN, T), clean(BOB, T + gap_us)) == {1: tied, 2: tied}


def test_the_width_is_a_setting():
    wide = GPIO_BOX.model_copy(update={"inputs": InputsConfig(dead_heat_us=3000)})
    assert flags(clean(ANN, T), clean(BOB, T + 2999), config=wide) == {1: True, 2: True}


def test_a_chain_of_ties_is_one_heat_at_its_earliest_time_and_each_keeps_its_own():
    presses = ranked(clean(ANN, T), clean(BOB, T + 40), clean(CAT, T + 80))
    assert {press.ranked_us for press in presses} == {T}
    assert sorted(press.at_us for press in presses) == [T, T + 40, T + 80]


def test_the_hosts_and_the_shared_buttons_tie_with_nobody_and_link_nobody():
    presses = ranked(
        clean(ANN, T), clean(YES, T + 30), clean(SHARED[0], T + 30), clean(BOB, T + 60)
    )
    assert [(press.seat, press.dead_heat) for press in presses] == [
        (1, False), (None, False), (None, False), (2, False),
    ]  # fmt: skip


def test_the_draw_is_fair_to_every_order_even_at_round_times():
    races = [
        clean(line, T + 100_000 * race + 10 * place)
        for race in range(1200)
        for place, line in enumerate((ANN, BOB, CAT))
    ]
    seats = [press.seat for press in ranked(*races)]
    orders = Counter(tuple(seats[start : start + 3]) for start in range(0, len(seats), 3))
    chi_squared = sum((count - 200) ** 2 / 200 for count in orders.values())
    assert len(orders) == 6
    assert chi_squared < 15.1, "one fair draw in a hundred is as uneven as this"


def test_the_draw_does_not_depend_on_the_order_read():
    one, other = clean(ANN, T), clean(BOB, T)
    assert ranked(one, other) == ranked(other, one)


@pytest.mark.parametrize(
    ("first", "second", "gap_us", "tied"),
    [
        (ANN, BOB, 49.999, True),
        (ANN, BOB, 50, False),
        (ANN, GUS, 9999, True),
        (GUS, ANN, 9999, True),
        (GUS, ANN, 10_000, False),
        (GUS, IDA, 9999, True),
        (GUS, HAL, 0, True),
        (GUS, HAL, 8000, False),
    ],
)
def test_a_race_between_sources_uses_the_coarser(first, second, gap_us, tied):
    found = flags(clean(first, T), clean(second, T + gap_us), config=MIXED_BOX)
    assert list(found.values()) == [tied, tied]


def test_a_usb_press_links_two_pins_that_would_not_tie_alone():
    found = flags(clean(ANN, T), clean(BOB, T + 2000), clean(GUS, T + 9000), config=MIXED_BOX)
    assert found == {1: True, 2: True, 6: True}
