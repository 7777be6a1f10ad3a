"""The screen with the real daemon behind it."""

import multiprocessing
from types import SimpleNamespace

import pytest

from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.laptop import StopAfterWin
from firmware_host.daemon.loop import open_loop
from firmware_host.engine.presses import Control
from firmware_host.engine.view.scenes import IdleScene, JoinScene, MenuScene, PodiumScene
from firmware_host.games.rainbow.scene import RainbowScene
from firmware_host.support.clock import RealClock, VirtualClock
from tests.catalogue import Bots, Config, laptop_config
from tests.outputs.screen.gallery import SMALLEST, painter
from tests.waiting import PATIENCE_S

YES = Control(None, "yes")


def config():
    """In French, which is the longer."""
    short = {
        "rainbow": {"cards": 8, "level": 4, "practice": False, "wait_min_ms": 0, "wait_max_ms": 0},
        "sketch": {"board": "short", "challenge_die": True},
        "controls": {"second_yes_ms": 0, "repeat_ms": 0},
    }
    return laptop_config(Config.model_validate(short), "fr")


def output(show):
    return SimpleNamespace(show=show, close=lambda: None)


@pytest.mark.parametrize("game", ["rainbow", "sketch"])
def test_every_view_of_a_whole_game_is_drawn_with_all_its_words(game):
    views = []
    with open_loop(VirtualClock()) as loop, Daemon(config(), loop, seed=4) as daemon:
        panel = daemon.add_mock_buttons()
        daemon.add_output(Bots(panel.press, loop, daemon.equipment.wired_seats, 4, game))
        daemon.add_output(StopAfterWin(loop, 10_000_000))
        daemon.add_output(output(lambda update: views.append(update.view)))
        daemon.run()
    assert any(isinstance(view.scene, PodiumScene) for view in views)
    made = painter(SMALLEST)
    for view in views:
        made.paint(view, view.since_us + 3_000_000)
        assert all(fit.whole and rect.contains(ink) for fit, ink, rect in made.frame.written), view
        while made.prepare():
            pass


def test_a_killed_screen_comes_back_to_the_same_game(monkeypatch):
    monkeypatch.setattr("firmware_host.support.child.RESPAWN_S", 0)
    opened, paused, pressed_for = [], [], []

    def play(update):
        view = update.view
        match view.scene:
            case RainbowScene(countdown=countdown) if countdown:
                # The countdown starts only once the screen has reported the card.
                opened.append(view)
                if paused:
                    loop.stop()
                else:
                    (screen,) = (c for c in multiprocessing.active_children() if c.name == "screen")
                    screen.kill()
            case MenuScene(key="pause") if view.faults:
                paused.append(view)
            case JoinScene(joined=joined) if len(joined) < 2:
                press(view, Control(len(joined) + 1, "buzzer"))
            case IdleScene() | MenuScene() | JoinScene() | RainbowScene(phase="ready"):
                press(view, YES)

    def press(view, control):
        if view.scene not in pressed_for:
            pressed_for.append(view.scene)
            loop.call_at(loop.clock.now_us() + 100_000, lambda: panel.press(control))

    with open_loop(RealClock()) as loop, Daemon(config(), loop, seed=4) as daemon:
        panel = daemon.add_mock_buttons()
        daemon.add_screen(keyboard=False)
        daemon.add_output(output(play))
        loop.call_at(loop.clock.now_us() + PATIENCE_S * 1_000_000, loop.stop)
        daemon.run()
    before, after = opened[0], opened[-1]
    assert [fault.kind for fault in paused[0].faults] == ["screen"]
    assert after.scene.serial > before.scene.serial
    assert (after.seats, after.scene.deck, after.faults) == (before.seats, before.scene.deck, ())
