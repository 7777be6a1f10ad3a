"""The lights on their own threads, in the real daemon."""

import threading
import time
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from firmware_host.config.lights import LightsConfig
from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.laptop import StopAfterWin
from firmware_host.daemon.loop import open_loop
from firmware_host.engine.presses import Control
from firmware_host.engine.update import Update
from firmware_host.engine.view.palette import SEATS, WHITE
from firmware_host.engine.view.text import phrase
from firmware_host.outputs.lights import frames, open_lights
from firmware_host.outputs.lights.output import Lights
from firmware_host.support import worker
from firmware_host.support.clock import RealClock, VirtualClock
from firmware_host.support.faults import Faults
from tests.catalogue import Bots, Config, Lamps, draw, laptop_config
from tests.outputs.lights.devices import lit
from tests.outputs.lights.views import EVERY_VIEW, S, ring
from tests.waiting import wait_for


def play_sketch(port=None, mishap=lambda faults: ()):
    """Bots play to the end. Time crawls until each condition that `mishap` yields has held."""
    # A long chain, to fill a stalled pty in a few frames.
    rings = [ring(pixels=600, driver="adalight", port=str(port), baud=2_000_000)] if port else []
    config = laptop_config(Config(rings=rings, lights=LightsConfig(budget_ma=20_000)))
    updates = []
    with open_loop(VirtualClock()) as loop, Daemon(config, loop, seed=4) as daemon:
        conditions = iter(mishap(loop.faults))
        waiting_for = [lambda: updates[-1].view.glass and updates[-1].view.glass.sand.running]

        def crawl():
            if waiting_for[0]():
                waiting_for[0] = next(conditions, None)
            if waiting_for[0]:
                time.sleep(0.003)
                loop.call_at(loop.clock.now_us() + S // 10, crawl)

        loop.call_at(S, crawl)
        panel = daemon.add_mock_buttons()
        daemon.add_output(open_lights(config, loop.clock, loop.faults))
        daemon.add_output(SimpleNamespace(show=updates.append, close=lambda: None))
        daemon.add_output(Bots(panel.press, loop, daemon.equipment.wired_seats, 4, "sketch"))
        daemon.add_output(StopAfterWin(loop, 0))
        summary = daemon.run().summary()
    assert waiting_for == [None], "the game ended before the mishap did"
    return summary, [type(event) for update in updates for event in update.events], updates


@pytest.fixture(scope="module")
def undisturbed():
    return play_sketch()[:2]


def test_a_board_unplugged_in_mid_game_comes_back_and_the_game_is_the_same(
    plug_in, undisturbed, caplog
):
    boards = [plug_in()]
    boards[0].listen()

    def mishap(faults):
        yield lambda: boards[0].frames
        boards[0].unplug()
        yield lambda: faults.standing
        boards.append(plug_in())
        boards[1].listen()
        yield lambda: boards[1].frames and not faults.standing

    *game, updates = play_sketch(boards[0].link, mishap)
    assert tuple(game) == undisturbed
    assert any(update.view.faults for update in updates)
    assert "unplugged" in caplog.messages[0]
    wait_for(lambda: lit(boards[1].frames[-1]) == 0)


def test_a_board_stalled_in_mid_game_gets_whole_frames_and_the_game_is_the_same(
    plug_in, undisturbed, caplog
):
    board = plug_in()
    board.listen()

    def mishap(faults):
        yield lambda: board.frames
        board.stall()
        yield lambda: faults.standing
        board.listen()
        yield lambda: not faults.standing

    *game, _ = play_sketch(board.link, mishap)
    assert tuple(game) == undisturbed
    assert "stopped reading" in caplog.messages[0]
    board.stall()
    wait_for(lambda: lit(board.read()[-1]) == 0 and not board.rest)


def watch_without_a_screen(mode, presses, looks_s):
    """What the ring shows at each of `looks_s`, as the mock buttons are pressed."""
    config = laptop_config()
    config = config.model_copy(update={"box": config.box.model_copy(update={"mode": mode})})
    updates, seen = [], []
    with open_loop(VirtualClock()) as loop, Daemon(config, loop) as daemon:

        def look():
            seen.append(draw(ring(), updates[-1].view, loop.clock.now_us()).pixels)

        panel = daemon.add_mock_buttons()
        daemon.add_output(SimpleNamespace(show=updates.append, close=lambda: None))
        for at_s, button in presses.items():
            control = (
                Control(None, button) if button in ("yes", "no") else Control(button, "buzzer")
            )
            panel.press(control, at_s * S)
        for at_s in looks_s:
            loop.call_at(round(at_s * S), look)
        loop.call_at(round(looks_s[-1] * S), loop.stop)
        daemon.run()
    return seen


def test_the_timer_can_be_played_from_the_ring_alone():
    presses = {10: "yes", 40: 2, 50: "no"}
    seen = watch_without_a_screen("timer", presses, (5, 25, 45, 49, 65, 80.3, 82))
    assert [lit(pixels) for pixels in seen] == [24, 18, 12, 12, 6, 2, 0]
    assert seen[2] == seen[3]
    assert seen[2][0] == SEATS[1] != seen[4][0]


def test_the_quiz_can_be_played_from_the_ring_alone():
    ready, armed, claimed, after = watch_without_a_screen(
        "quiz", {2: "yes", 4: 3, 6: "yes"}, (1, 3, 5, 7)
    )
    assert (armed[0], claimed[0]) == (WHITE, SEATS[2])
    assert armed != after != claimed
    assert ready == after


def test_a_driver_that_hangs_delays_neither_the_daemon_nor_the_other_lights():
    freed, hung_views, other_views = threading.Event(), [], []

    def fixture(views, hang):
        def step(view, now_us):
            views.append(view)
            hang()
            return now_us + 60 * S

        return SimpleNamespace(
            name=phrase("LED rings"),
            step=step,
            play_ahead=lambda *_: False,
            close=lambda: views.append("closed"),
        )

    fixtures = [fixture(hung_views, freed.wait), fixture(other_views, bool)]
    lights = Lights(fixtures, RealClock(), Faults())
    first, *_, last = views = list(EVERY_VIEW.values())
    lights.show(Update(first))
    wait_for(lambda: hung_views)
    for view in views:
        lights.show(Update(view))
    wait_for(lambda: last in other_views)
    freed.set()
    wait_for(lambda: last in hung_views)
    lights.close()
    assert hung_views == [first, last, "closed"]


def test_a_view_that_is_published_again_wakes_no_fixture():
    seen = []
    fixture = SimpleNamespace(
        name=phrase("LED rings"),
        step=lambda view, now_us: seen.append(view) or now_us + 60 * S,
        play_ahead=lambda *_: False,
        close=lambda: None,
    )
    first, second = EVERY_VIEW["full"], EVERY_VIEW["claim"]
    with closing(Lights([fixture], RealClock(), Faults())) as lights:
        lights.show(Update(first))
        wait_for(lambda: seen)
        lights.show(Update(replace(first)))
        time.sleep(0.02)
        lights.show(Update(second))
        wait_for(lambda: second in seen)
    assert {id(view) for view in seen} == {id(first), id(second)}


def test_a_fixture_that_plays_ahead_misses_neither_a_view_nor_the_end():
    seen, sleeping = [], threading.Event()
    fixture = SimpleNamespace(
        name=phrase("LED rings"),
        step=lambda view, now_us: seen.append(view) or now_us + 600 * S,
        play_ahead=lambda view, clock, woken_within: sleeping.set() or woken_within(600),
        close=lambda: seen.append("closed"),
    )
    with closing(Lights([fixture], RealClock(), Faults())) as lights:
        for name in ("full", "claim", "idle"):
            lights.show(Update(EVERY_VIEW[name]))
            wait_for(lambda name=name: EVERY_VIEW[name] in seen and sleeping.is_set())
            sleeping.clear()
    assert seen[-1] == "closed"


def test_an_exception_in_drawing_is_a_fault_and_a_dark_ring_until_the_restart(plug_in, monkeypatch):
    monkeypatch.setattr(worker, "RESTART_S", 0.01)
    monkeypatch.setattr(worker, "FAULT_SHOWN_S", 0.01)
    board, faults = plug_in(), Faults()
    config = Config(rings=[ring(driver="adalight", port=str(board.link))])
    with closing(open_lights(config, RealClock(), faults)) as lights:
        lights.show(Update(EVERY_VIEW["full"]))
        wait_for(board.read)
        with monkeypatch.context() as bug:
            bug.setattr(frames, "draw", lambda *_: 1 / 0)
            wait_for(lambda: lit(board.read()[-1]) == 0)
            (fault,) = wait_for(lambda: faults.standing)
        wait_for(lambda: lit(board.read()[-1]) == 24 and not faults.standing)
    assert (fault.kind, fault.subject) == ("restarted", phrase("LED rings"))
    assert "ZeroDivisionError" in fault.detail


def test_an_exception_in_one_lamp_is_a_fault_and_leaves_no_other_lit(monkeypatch):
    monkeypatch.setattr(worker, "RESTART_S", 0.01)
    faults, switched, broken = Faults(), [], [True]
    good = SimpleNamespace(switch=switched.append, close=lambda: None)
    bad = SimpleNamespace(switch=lambda _: broken and 1 / 0, close=lambda: None)
    with closing(Lights([Lamps({1: good, 2: bad}, faults)], RealClock(), faults)) as lights:
        lights.show(Update(EVERY_VIEW["first"]))
        (fault,) = wait_for(lambda: faults.standing)
        wait_for(lambda: switched[:3] == [True, False, True])
        broken.clear()
    assert (fault.kind, fault.subject) == ("restarted", phrase("button lamps"))
    assert switched[-1] is False
