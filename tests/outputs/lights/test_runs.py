"""Frames that are drawn ahead, in runs, and sent as their times come. Time is virtual."""

import errno
from dataclasses import replace
from itertools import chain, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware_host.engine.settings import Options
from firmware_host.games import CATALOGUE
from firmware_host.outputs.lights import frames
from firmware_host.outputs.lights.chain import REOPEN_PORT_US
from firmware_host.outputs.lights.colour_table import ColourTable
from firmware_host.outputs.lights.dimmer import Dimmer
from firmware_host.outputs.lights.flash import FlashGuard
from firmware_host.outputs.lights.paint import FRAME_US
from tests.outputs.lights.player import UNLIMITED, Player
from tests.outputs.lights.views import EVERY_VIEW, ROLES, S, ring, running, timer

SAND = timer(running(20))
CLAIM = EVERY_VIEW["claim"]


@pytest.fixture
def drawn_us(monkeypatch):
    """The time that each frame was drawn for."""
    times_us, draw = [], frames.draw
    monkeypatch.setattr(frames, "draw", lambda *given: times_us.append(given[2]) or draw(*given))
    return times_us


def changes(player):
    sent = [(None, None), *zip(player.times_us, player.frames, strict=True)]
    return [now for before, now in pairwise(sent) if now[1] != before[1]]


@settings(max_examples=40)
@given(
    st.sampled_from(ROLES),
    st.lists(st.tuples(st.sampled_from(list(EVERY_VIEW)), st.integers(1, S // 2)), min_size=2),
)
def test_runs_show_what_single_steps_would_and_at_the_same_times(role, steps):
    in_runs, stepwise = Player([ring(role, 8)]), Player([ring(role, 8)], runs=False)
    for name, length_us in steps * 3:
        in_runs.play(EVERY_VIEW[name], length_us)
        stepwise.play(EVERY_VIEW[name], length_us)
    assert changes(in_runs) == changes(stepwise)


def test_steady_sand_is_drawn_about_once_a_second():
    player = Player([ring(pixels=96)]).play(SAND, 10 * S)
    # The first runs are short.
    assert player.steps <= 10 + 6
    assert len(player.frames) >= 595


def test_a_new_view_ends_a_run_at_once():
    player = Player().play(SAND, 3 * S + 5).play(CLAIM, 1)
    assert player.times_us[-1] == 3 * S + 5
    assert player.frames[-1] == Player().play(CLAIM, 1).frames[0]


def test_a_lively_game_wastes_few_frames(drawn_us):
    player = Player().play(SAND, 3 * S)
    drawn_us.clear()
    for _ in range(10):
        player.play(replace(SAND), 2 * FRAME_US)
    assert len(drawn_us) <= 10 * 4


@pytest.mark.parametrize("view", ["full", "idle", "a minute"])
@pytest.mark.parametrize("brightness", [100, 0])
def test_wled_is_never_left_in_silence(view, brightness):
    player = Player().play(replace(EVERY_VIEW[view], options=Options(brightness=brightness)), 9 * S)
    assert max(b - a for a, b in pairwise([*player.times_us, 9 * S])) < 2.5 * S


def test_a_still_picture_is_not_drawn_ahead(drawn_us):
    Player().play(EVERY_VIEW["full"], 3 * S)
    assert drawn_us == [0, S, 2 * S]


def test_a_new_brightness_is_used_at_once():
    bright, dim = (replace(SAND, options=Options(brightness=level)) for level in (100, 10))
    player = Player().play(bright, S).play(dim, 1)
    assert max(player.frames[-2]) > 200
    assert 15 < max(player.frames[-1]) <= 26


@settings(max_examples=40)
@given(
    st.sampled_from(ROLES),
    st.lists(
        st.tuples(
            st.sampled_from(list(EVERY_VIEW)), st.sampled_from([0, 40, 100]), st.integers(1, S // 8)
        ),
        min_size=8,
    ),
)
def test_a_frame_made_from_the_one_before_is_the_whole_picture(role, steps):
    """The views come fast enough for the flash guard to hold some back."""
    shape, dimmer = ring(role, 12), Dimmer(UNLIMITED, 12)
    ours = frames.RingFrames([shape], dimmer, Player(), CATALOGUE)
    guard, now_us = FlashGuard(12), 0
    for name, brightness, length_us in steps * 3:
        view = replace(EVERY_VIEW[name], options=Options(brightness=brightness))
        ours.adopt(view, ours.present(view, now_us))
        pixels, _ = guard.admit(frames.draw(shape, view, now_us, CATALOGUE), now_us)
        assert ours.shown.data == bytes(chain(*pixels)).translate(dimmer.duties(brightness))
        now_us += length_us


def test_a_slow_line_gets_each_frame_drawn_for_the_time_that_it_is_free(drawn_us):
    player = Player([ring(pixels=96)], line_us=30_000).play(SAND, S)
    assert player.times_us == list(range(0, S, 30_000))
    assert drawn_us[:-1] == player.times_us


def test_after_a_long_wait_for_the_processor_the_backlog_is_skipped():
    player = Player()
    player.held_up_us = (2 * S, 5 * S // 2)
    player.play(SAND, 5 * S // 2 + 1)
    assert [at_us for at_us in player.times_us if at_us >= 2 * S] == [5 * S // 2]
    assert player.frames[-1] == Player().play(CLAIM, 5 * S // 2).play(SAND, 1).frames[-1]


@pytest.mark.parametrize("write_us", [9000, 15_000, 30_000])
def test_a_long_spi_chain_draws_few_frames_that_it_does_not_send(monkeypatch, drawn_us, write_us):
    player, draw = Player([ring(pixels=300)]), frames.draw
    monkeypatch.setattr(frames, "draw", lambda *given: player.spend(3000) or draw(*given))
    player.write_us = write_us
    player.play(SAND, 5 * S)
    assert len(player.frames) >= 0.98 * 5 * S / max(FRAME_US, write_us + 3000)
    assert len(drawn_us) <= 1.1 * len(player.frames)


def test_a_view_that_finds_the_line_busy_is_the_next_one_sent():
    player = Player(line_us=10_000)
    player.write_us = 100
    # It comes during the last write of a run.
    player.play(EVERY_VIEW["idle"], 50_050).play(CLAIM, S // 2)
    assert player.times_us == [0, 50_000, 60_000]
    assert player.frames[2] == Player().play(CLAIM, 1).frames[0]


@pytest.mark.parametrize("drawing_us", [1000, 4000])
def test_a_slow_processor_sends_no_frame_late_for_drawing_ahead(monkeypatch, drawing_us):
    player, draw = Player([ring(pixels=96)]), frames.draw
    monkeypatch.setattr(frames, "draw", lambda *given: player.spend(drawing_us) or draw(*given))
    player.play(SAND, 5 * S)
    assert len(player.times_us) >= 297
    assert max(at_us % FRAME_US for at_us in player.times_us) <= drawing_us


def test_a_view_that_comes_while_a_run_is_drawn_waits_for_two_drawings_at_most(monkeypatch):
    draw = frames.draw
    monkeypatch.setattr(frames, "draw", lambda *given: player.spend(600) or draw(*given))
    for at_us in range(1, 10 * FRAME_US, 1500):
        player = Player()
        player.play(SAND, at_us)
        assert player.clock.now_us() <= at_us + 2 * 600


def test_a_port_that_fails_in_a_run_is_told_left_alone_and_taken_up_again():
    player = Player()
    player.trouble = lambda now_us: OSError(errno.EIO, "gone") if S < now_us < 3 * S else None
    player.play(SAND, 2 * S)
    assert "gone" in player.faults.standing[0].detail
    player.play(SAND, 2 * S)
    assert not player.faults.standing
    assert player.refused <= 2 * S // REOPEN_PORT_US + 1
    assert player.times_us[-1] > 4 * S - 2 * FRAME_US


def test_a_line_that_backs_up_in_a_run_is_told_and_not_hammered():
    player = Player()
    player.trouble = lambda now_us: "busy" if S < now_us < 4 * S else None
    player.play(SAND, 3 * S)
    assert "stopped reading" in player.faults.standing[0].detail
    player.play(SAND, 2 * S)
    assert not player.faults.standing
    assert player.refused < 130


def test_the_table_of_colours_is_bounded_and_stays_right():
    table = ColourTable(bytes)
    colours = [(red, green, 7) for red in range(64) for green in range(64)]
    assert [table[colour] for colour in colours] == list(map(bytes, colours))
    assert len(table) <= 1024
