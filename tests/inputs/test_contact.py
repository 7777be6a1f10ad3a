import pytest

from firmware_host.engine.presses import Edge
from firmware_host.support.source import FoundClosed
from tests.catalogue import Config
from tests.inputs.rig import (
    ANN,
    BOB,
    T,
    clean,
    headlines,
    scripted,
    snap,
    storm,
    toggles,
    verdicts,
)  # fmt: skip

ANN_AT_T = [(1, "buzzer", T)]


def test_a_snap_action_press_is_timed_at_its_first_tap():
    assert verdicts(snap(ANN, T)) == ANN_AT_T


def test_a_burst_of_10_ms_with_gaps_of_2_ms_is_one_press_at_its_first_edge():
    burst = toggles(ANN, T, 0, 500, 2500, 3000, 5000, 5500, 7500, 8000, 10_000, 40_000)
    assert verdicts(burst) == ANN_AT_T


def test_a_longer_burst_still_counts_but_from_when_it_settled():
    assert verdicts(toggles(ANN, T, *range(0, 12_001, 500))) == [(1, "buzzer", T + 12_000)]


@pytest.mark.parametrize(("width_us", "presses"), [(1, 0), (999.999, 0), (1000, 1)])
def test_a_lone_pulse_under_1_ms_is_no_press(width_us, presses):
    assert len(verdicts(clean(ANN, T, width_us))) == presses


@pytest.mark.parametrize(("before_us", "width_us"), [(10_000, 900), (3000, 99.999)])
def test_an_old_touch_or_a_spike_does_not_move_a_press(before_us, width_us):
    assert verdicts(clean(ANN, T - before_us, width_us), snap(ANN, T)) == ANN_AT_T


@pytest.mark.parametrize(("closes_us", "at_us"), [(6000, 0), (10_000, 0), (10_001, 10_001)])
def test_a_touch_of_100_us_times_a_press_that_closes_within_10_ms(closes_us, at_us):
    assert verdicts(toggles(ANN, T, 0, 100, closes_us, 50_000)) == [(1, "buzzer", T + at_us)]


def test_a_touch_that_opens_again_still_wins_its_race():
    worn, rival = toggles(ANN, T, 0, 900, 3600, 103_600), clean(BOB, T + 2000)
    assert scripted(worn, rival).run().verdicts == [*ANN_AT_T, (2, "buzzer", T + 2000)]


def test_a_touch_that_comes_to_nothing_holds_a_rival_for_11_ms_at_most():
    loop = scripted(clean(ANN, T, 900), clean(BOB, T + 1)).run()
    assert (loop.verdicts, loop.heard_us) == ([(2, "buzzer", T + 1)], [T + 11_001])


def test_closing_again_13_ms_into_a_release_is_no_press():
    assert verdicts(toggles(ANN, T, 0, 400_000, 413_000, 428_000)) == ANN_AT_T


@pytest.mark.parametrize(("open_us", "presses"), [(24_999, 1), (25_000, 2)])
def test_a_line_open_for_25_ms_is_released(open_us, presses):
    assert len(verdicts(clean(ANN, T, 15_000), clean(ANN, T + 15_000 + open_us))) == presses


def test_the_three_times_are_settings():
    inputs = {"touch_us": 20, "bounce_ms": 15, "release_ms": 50}
    config = Config(seats=[{"buzzer": ANN}], inputs=inputs)
    worn = toggles(ANN, T, 0, 20, 15_000, 40_000, 89_999, 99_000)
    assert verdicts(worn, config=config) == ANN_AT_T
    assert verdicts(worn) == [(1, "buzzer", T + 15_000), (1, "buzzer", T + 89_999)]


@pytest.mark.parametrize("hold_us", [15_000, 75_000])
def test_ten_presses_a_second_are_all_counted_however_long_they_go_on(hold_us):
    times = range(T, T + 30_000_000, 100_000)
    loop = scripted(*(clean(ANN, time, hold_us) for time in times)).run()
    assert [press.at_us for press in loop.presses] == list(times)


def test_a_first_edge_with_the_wrong_label_still_times_the_press():
    assert verdicts([Edge(T * 1000, ANN, False)], clean(ANN, T + 500)) == ANN_AT_T


def test_the_time_is_rounded_down():
    assert verdicts(clean(ANN, T + 0.999)) == ANN_AT_T


def test_a_line_closed_at_start_up_is_stuck_until_it_opens():
    freed = toggles(ANN, T, -T, 0, 300, 2000)[1:]
    loop = scripted([FoundClosed(0, ANN, True)], clean(BOB, 5000), freed, clean(ANN, 2 * T))
    assert headlines(loop.run(T - 1).faults) == ["Stuck button: buzzer (Ann)"]
    assert headlines(loop.run().faults) == []
    assert loop.verdicts == [(2, "buzzer", 5000), (1, "buzzer", 2 * T)]


def test_a_line_closed_for_over_10_s_is_stuck():
    loop = scripted(clean(ANN, T, 20 * T), clean(BOB, 12 * T))
    assert headlines(loop.run(11 * T).faults) == []
    assert headlines(loop.run(11 * T + 2000).faults) == ["Stuck button: buzzer (Ann)"]
    assert "GPIO 2 stays closed" in loop.faults.standing[0].detail
    assert loop.run().verdicts == [*ANN_AT_T, (2, "buzzer", 12 * T)]
    assert not loop.faults.standing


@pytest.mark.parametrize("period_us", [700, 3000, 10_000], ids=["noise", "rattle", "mains hum"])
def test_endless_chatter_is_named_and_ignored_until_it_rests(period_us):
    noise = storm(ANN, T, 12 * T // (2 * period_us) * 2 * period_us, period_us)
    loop = scripted(noise, clean(BOB, 12 * T), clean(ANN, 14 * T))
    assert headlines(loop.run(12 * T + 20_000).faults) == ["Stuck button: buzzer (Ann)"]
    assert [verdict for verdict in loop.run().verdicts if verdict[2] > 4 * T] == [
        (2, "buzzer", 12 * T),
        (1, "buzzer", 14 * T),
    ]
    assert not loop.faults.standing
