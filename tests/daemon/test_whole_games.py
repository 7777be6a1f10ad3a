"""From the idle scene to the winner, through gpiozero's mock pins."""

import logging

import pytest

from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.laptop import StopAfterWin
from firmware_host.daemon.loop import open_loop
from firmware_host.engine.events import RaceRun
from firmware_host.engine.presses import Control
from firmware_host.engine.view.scenes import PodiumScene
from firmware_host.games.rainbow.events import CardClosed, Slapped
from firmware_host.games.rainbow.settings import RainbowSettings
from firmware_host.games.sketch.settings import SketchSettings
from firmware_host.games.timer.scene import TimerScene
from firmware_host.support.clock import VirtualClock
from tests.catalogue import Bots, load_config


class Witness:
    def __init__(self):
        self.updates, self.closed = [], False

    def show(self, update):
        self.updates.append(update)

    def close(self):
        self.closed = True

    def said(self, kind):
        return [e for update in self.updates for e in update.events if isinstance(e, kind)]


def play(config, game, *outputs, seed=1):
    witness = Witness()
    with open_loop(VirtualClock()) as loop, Daemon(config, loop, seed) as daemon:
        panel = daemon.add_mock_buttons()
        bots = Bots(panel.press, loop, daemon.equipment.wired_seats, seed, game)
        for output in (*outputs, witness, bots, StopAfterWin(loop, 5_000_000)):
            daemon.add_output(output)
        return witness, daemon.run().summary()


@pytest.fixture(params=["console.toml", "pads.toml"])
def config(request, examples):
    return load_config(examples / request.param)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_rainbow_is_played_to_its_winner(config, level):
    config = config.model_copy(update={"rainbow": RainbowSettings(level=level, back="ink")})
    witness, state = play(config, "rainbow", seed=level)
    podium = witness.updates[-1].view.scene
    assert isinstance(podium, PodiumScene)
    assert list(podium.winners) == state["winners"] != []
    assert sum(state["scores"]) + state["discard"] == len(witness.said(CardClosed)) == 56


@pytest.mark.parametrize("reveal", ["look_away", "booklet"])
def test_sketch_is_played_to_its_winner(config, reveal):
    settings = SketchSettings(challenge_die=True, reveal=reveal)
    witness, state = play(config.model_copy(update={"sketch": settings}), "sketch")
    assert witness.updates[-1].view.scene.winners == (state["winner"],)
    assert state["squares"][state["winner"] - 1] == 29


def test_bots_have_human_reaction_times_and_make_mistakes(config):
    witness, _ = play(config, "rainbow")
    times = sorted(f.reaction_us for run in witness.said(RaceRun) for f in run.race.finishes)
    assert times[0] > 300_000
    assert 1_200_000 < times[len(times) // 2] < 3_000_000
    outcomes = [slap.outcome for slap in witness.said(Slapped)]
    assert 0.03 < outcomes.count("error") / len(outcomes) < 0.35


def test_an_output_that_raises_is_logged_once_and_the_game_goes_on(config, caplog):
    class Broken(Witness):
        def show(self, update):
            raise RuntimeError("no")

    broken = Broken()
    _, state = play(config, "sketch", broken)
    assert state["winner"]
    assert broken.closed
    assert [r.getMessage() for r in caplog.records if r.levelno == logging.ERROR] == [
        "Broken failed. The game goes on."
    ]


@pytest.mark.parametrize(("buzz_us", "phase"), [(59_999_999, "claim"), (60_000_000, "time_up")])
def test_a_buzz_on_the_last_grain_counts_though_it_is_decided_later(examples, buzz_us, phase):
    config = load_config(examples / "console.toml")
    config = config.model_copy(update={"box": config.box.model_copy(update={"mode": "timer"})})
    witness = Witness()
    with open_loop(VirtualClock()) as loop, Daemon(config, loop) as daemon:
        panel = daemon.add_mock_buttons()
        daemon.add_output(witness)
        panel.press(Control(None, "yes"), 1_000_000)
        panel.press(Control(2, "buzzer"), 1_000_000 + buzz_us)
        loop.call_at(70_000_000, loop.stop)
        daemon.run()
    scene = witness.updates[-1].view.scene
    assert isinstance(scene, TimerScene)
    assert scene.phase == phase


def test_a_fault_reaches_the_view_and_leaves_it(config):
    witness = Witness()
    with open_loop(VirtualClock()) as loop, Daemon(config, loop) as daemon:
        daemon.add_mock_buttons()
        daemon.add_output(witness)
        loop.call_at(1, lambda: loop.faults.report("sound", "", "No device."))
        loop.call_at(2, lambda: loop.faults.clear("sound", ""))
        loop.call_at(3, loop.stop)
        daemon.run()
    assert [len(update.view.faults) for update in witness.updates] == [0, 1, 0]


def test_a_clean_stop_keeps_the_sand_to_the_microsecond(examples, tmp_path):
    config = load_config(examples / "console.toml")
    config = config.model_copy(update={"box": config.box.model_copy(update={"mode": "timer"})})
    for stop_us in (1_700_000, 0):
        witness = Witness()
        with open_loop(VirtualClock()) as loop, Daemon(config, loop) as daemon:
            daemon.add_store(tmp_path)
            daemon.add_mock_buttons().press(Control(None, "yes"), 1_000_000)
            daemon.add_output(witness)
            loop.call_at(stop_us, loop.stop)
            daemon.run()
    assert witness.updates[0].view.glass.sand.held_us == 59_300_000


def test_the_demos_bots_find_their_game_on_a_later_page_of_the_menu(config, monkeypatch):
    monkeypatch.setattr("firmware_host.engine.menus.menu.ITEMS_PER_PAGE", 1)
    witness, _ = play(config.changed("sketch", {"board": "short"}), "sketch")
    assert witness.updates[-1].view.scene.game == "sketch"
