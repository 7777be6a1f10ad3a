"""The flash limit and the current budget, measured on the frames that reach a port."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware_host.config.lights import LightsConfig
from firmware_host.engine.settings import Options
from firmware_host.outputs.lights.dimmer import Dimmer
from tests.catalogue import draw
from tests.outputs.lights.player import UNLIMITED, Player
from tests.outputs.lights.views import EVERY_VIEW, ROLES, S, ring, signalling


def record(rings, script, lights=UNLIMITED, brightness=100, **mishaps):
    """`script` is a list of views, each with how long it stands."""
    player = Player(rings, lights)
    vars(player).update(mishaps)
    for view, length_us in script:
        player.play(replace(view, options=Options(brightness=brightness)), length_us)
    frames = [np.frombuffer(frame, np.uint8).reshape(-1, 3) for frame in player.frames]
    return SimpleNamespace(times_us=player.times_us, frames=frames)


def most_flashes_a_second(times_us, light):
    """`light` is linear RGB from 0 to 1, by frame and by LED."""
    luminance = light @ (0.2126, 0.7152, 0.0722)
    redness = (light @ (1, -1, -1)).clip(0).mean(1)
    most = 0
    for levels in (*luminance.T, luminance.mean(1), redness):
        turns, low, high, rising = [], 0, 0, False
        for at_us, level in zip(times_us, levels.tolist(), strict=True):
            low, high = min(low, level), max(high, level)
            # A tenth, and one step of the LEDs' duty for rounding.
            if (high - level if rising else level - low) >= 0.1 + 1 / 255:
                turns = [turn for turn in turns if at_us - turn < S] + [at_us]
                most = max(most, len(turns))
                low, high, rising = level, level, not rising
    return most / 2


def flashes_on(tape):
    return most_flashes_a_second(tape.times_us, np.array(tape.frames) / 255)


def most_milliamps(tape):
    return max(len(frame) + 20 * int(frame.sum()) / 255 for frame in tape.frames)


def test_the_flash_meter_sees_a_strobe():
    light = np.array([[[step % 2] * 3] for step in range(20)])
    assert most_flashes_a_second(range(0, 2 * S, S // 10), light) == 5


@pytest.mark.parametrize("name", EVERY_VIEW)
def test_every_pattern_keeps_the_flash_limit_unguarded(name):
    times_us = range(0, 4 * S, S // 30)
    for each in [ring(role, 12) for role in ROLES] + [ring("sandglass", 1), ring("seat", 1)]:
        frames = [draw(each, EVERY_VIEW[name], at_us).pixels for at_us in times_us]
        assert most_flashes_a_second(times_us, (np.array(frames) / 255) ** 2.2) <= 3


@pytest.mark.parametrize("name", EVERY_VIEW)
def test_every_pattern_keeps_the_current_budget(name):
    rings = [ring(role) for role in ROLES]
    tape = record(rings, [(EVERY_VIEW[name], S // 2)], LightsConfig(budget_ma=700))
    assert 120 < most_milliamps(tape) <= 700


@given(st.integers(1, 1024), st.integers(3, 58), st.integers(0, 100), st.floats(1, 3))
def test_not_even_full_white_exceeds_the_budget(pixels, each_ma, brightness, gamma):
    lights = LightsConfig(budget_ma=max(50, pixels * each_ma), gamma=gamma)
    duty = Dimmer(lights, pixels).duties(brightness)[255]
    assert pixels + 20 * 3 * pixels * duty / 255 <= lights.budget_ma


def test_gamma_and_brightness_shape_the_duty():
    def duties(lights, brightness):
        return [Dimmer(lights, 1).duties(brightness)[value] for value in (0, 128, 255)]

    assert duties(UNLIMITED, 100) == [0, 56, 255]
    assert duties(UNLIMITED, 40) == [0, 22, 102]
    assert duties(UNLIMITED, 0) == [0, 0, 0]
    assert duties(LightsConfig(gamma=1), 100) == [0, 128, 255]


def test_drumming_on_a_buzzer_cannot_strobe_its_ring_and_the_last_view_is_shown():
    drumming = [(signalling("first"), S // 20), (signalling("absent"), S // 20)] * 30
    tape = record([ring("seat")], [*drumming, (signalling("ranked", 2), 2 * S)])
    assert flashes_on(tape) == 3
    assert tape.frames[-1].any(1).sum() == 4


def test_a_frame_that_the_line_refused_is_not_counted_as_shown():
    on, off = signalling("first"), signalling("absent")
    script = [(off, 2 * S), (on, 320_000), *[(off, S // 20), (on, S // 20)] * 30]
    tape = record([ring("seat")], script, trouble=lambda now_us: 2 * S <= now_us < 2_300_000)
    assert flashes_on(tape) == 3


def test_a_frame_whose_thread_was_held_up_is_not_counted_as_on_time():
    on, off = signalling("first"), signalling("absent")
    script = [(off, 2 * S), *[(on, S // 20), (off, S // 20)] * 3, (on, 1_160_000)]
    script += [(off, S // 20), (on, S // 20)] * 30
    assert flashes_on(record([ring("seat")], script, held_up_us=(3_040_000, 3_450_000))) == 3


def test_the_first_flashes_are_not_delayed():
    script = [(signalling("first"), 1000), (signalling("absent"), 1000)] * 3
    assert record([ring("seat")], script).times_us == list(range(0, 6000, 1000))


@settings(max_examples=30)
@given(
    st.sampled_from(ROLES),
    st.sampled_from([100, 60]),
    st.lists(
        st.tuples(st.sampled_from(list(EVERY_VIEW)), st.integers(S // 50, S // 4)), min_size=2
    ),
)
def test_no_run_of_views_breaks_the_flash_limit(role, brightness, steps):
    script = [(EVERY_VIEW[name], length_us) for name, length_us in steps] * 6
    assert flashes_on(record([ring(role, 8)], script, brightness=brightness)) <= 3
