import select
import time
from datetime import timedelta

import pytest

from firmware_host.engine.presses import Edge
from tests.inputs.rig import ANN, BOB, T, clean, headlines, opened, snap, storm, toggles

line = pytest.importorskip("gpiod.line")


def test_lines_are_requested_raw_with_the_largest_buffer_and_released(kernel):
    loop = opened()
    asked = kernel.chip.asked
    assert (len(asked.pins), asked.buffer) == (25, 1024)
    assert asked.settings.debounce_period == timedelta()
    assert asked.settings.edge_detection == line.Edge.BOTH
    assert asked.settings.bias == line.Bias.PULL_UP
    assert asked.settings.event_clock == line.Clock.MONOTONIC
    loop.inputs.close()
    assert kernel.chip.request.released


def test_an_edge_wakes_the_loop_and_its_bounce_does_not(kernel):
    loop = opened()
    kernel.queue(toggles(ANN, T, 0))
    assert select.select(loop.inputs.filenos(), [], [], 0)[0]
    loop.read_at(T + 30)
    assert (loop.inputs.filenos(), loop.inputs.next_read_us(None)) == ([], T + 2000)
    loop.read_at(T + 1001)
    assert loop.inputs.filenos() == [kernel.chip.request.fd]


def test_edges_are_ranked_by_their_stamps_not_as_read(kernel):
    loop = opened()
    kernel.queue(clean(ANN, T + 60) + snap(BOB, T))
    loop.read_at(2 * T)
    assert loop.verdicts == [(2, "buzzer", T), (1, "buzzer", T + 60)]
    assert not loop.faults.standing


def test_all_is_drained_before_the_watermark_moves(kernel):
    loop = opened()
    kernel.queue(storm(ANN, T, 1200 * 20) + clean(BOB, T + 23_500))
    loop.read_at(2 * T)
    assert (len(loop.edges), loop.verdicts) == (1202, [(2, "buzzer", T + 23_500)])


def test_a_press_labelled_as_an_opening_counts_at_its_own_time(kernel):
    loop = opened()
    kernel.queue([Edge(T * 1000, ANN, False)])
    kernel.closed.add(ANN)
    loop.read_at(T + 30)
    assert loop.run(2 * T).verdicts == [(1, "buzzer", T)]
    assert loop.edges[-1] == Edge(T * 1000, ANN, True)


def test_a_spike_whose_edges_were_merged_is_no_press(kernel):
    loop = opened()
    kernel.queue([Edge(T * 1000, ANN, True)])
    kernel.closed.clear()
    loop.read_at(T + 30)
    assert loop.run().verdicts == []


def test_a_pin_that_moves_while_its_level_is_read_is_not_corrected(kernel):
    loop = opened()
    kernel.queue(clean(ANN, T, 10))
    get_values = kernel.chip.request.get_values

    def press_first(pins):
        kernel.chip.request.get_values = get_values
        kernel.queue(toggles(ANN, T + 3000, 0))
        return get_values(pins)

    kernel.chip.request.get_values = press_first
    loop.read_at(T + 3000)
    assert loop.run(2 * T).verdicts == [(1, "buzzer", T + 3000)]


def test_a_level_that_is_ahead_of_its_edge_does_not_cost_a_worn_switch_its_time(
    kernel, monkeypatch
):
    loop = opened()
    first, opening, closing = toggles(ANN, T, 0, 1990, 6000)
    kernel.queue([first])
    # The pin has opened, but the kernel has yet to queue that edge.
    kernel.closed.clear()
    on_its_way = [opening]
    monkeypatch.setattr(time, "sleep", lambda _: kernel.queue([on_its_way.pop()]))
    loop.read_at(T + 2000)
    kernel.queue([*on_its_way, closing])
    assert loop.run(2 * T).verdicts == [(1, "buzzer", T)]


def test_a_wrong_label_is_corrected_though_the_switch_opens_during_the_wait(kernel, monkeypatch):
    loop = opened()
    _, opening, closing = toggles(ANN, T, 0, 2500, 6000)
    kernel.queue([Edge(T * 1000, ANN, False)])
    kernel.closed.add(ANN)
    monkeypatch.setattr(time, "sleep", lambda _: kernel.queue([opening]))
    loop.read_at(T + 2000)
    kernel.queue([closing])
    assert loop.run(2 * T).verdicts == [(1, "buzzer", T)]


def test_an_overflow_is_reported_and_a_press_that_it_pushed_out_is_found(kernel):
    loop = opened()
    noise = storm(ANN, T, 4000)
    kernel.drop(toggles(BOB, T, 0) + noise[:100])
    kernel.queue(noise[100:])
    loop.read_at(T + 4000)
    assert loop.run(2 * T).verdicts == [(2, "buzzer", T + 2000)]
    assert headlines(loop.faults) == [
        "A press may have been missed: buzzer (Ann)",
        "A press may have been missed: buzzer (Bob)",
    ]


def test_a_line_closed_at_start_up_is_stuck_and_no_press(kernel):
    kernel.closed.add(ANN)
    loop = opened()
    loop.read()
    assert headlines(loop.run().faults) == ["Stuck button: buzzer (Ann)"]
    assert loop.presses == []
