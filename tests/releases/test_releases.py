"""What earlier releases wrote must still open. Never edit the frozen files to make these pass."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from firmware_host.config.load import require_playable
from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.laptop import StopAfterWin
from firmware_host.daemon.loop import open_loop
from firmware_host.engine.bots import YES
from firmware_host.engine.evening import Evening
from firmware_host.engine.settings import Options
from firmware_host.store.history import read_history
from firmware_host.support.clock import VirtualClock
from tests.catalogue import Bots, laptop_config, load_config
from tests.releases.frozen import holds

HERE = Path(__file__).parent
STORES = sorted(path.parent for path in HERE.glob("*/*/expected.json"))
CONFIGS = sorted(HERE.glob("*/*.toml"))
HOUR_US = 3_600_000_000


def label(path):
    return path.relative_to(HERE).as_posix()


class Watcher:
    def __init__(self):
        self.views = []

    def show(self, update):
        self.views.append(update.view)

    def close(self):
        pass


@pytest.fixture(params=STORES, ids=label)
def state(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / request.param.name)


@pytest.fixture
def expected(state):
    return json.loads((state / "expected.json").read_text())


def test_the_first_release_is_all_here():
    assert {label(path) for path in STORES + CONFIGS} >= {
        f"1.0.0/{name}"
        for name in ("rainbow", "sketch", "quiz", "timer", "console.toml", "pads.toml")
    }


def test_history_tells_what_it_told_then(buzzbox, state, expected):
    today = json.loads(buzzbox("history", "--state", state, "--json").stdout)
    assert holds(today, expected["history"])


def test_the_game_is_offered_paused_and_plays_on(state, expected):
    watcher = Watcher()
    with open_loop(VirtualClock()) as loop, Daemon(laptop_config(), loop, seed=2) as daemon:
        daemon.add_store(state)
        press = daemon.add_mock_buttons().press
        daemon.add_output(watcher)
        daemon.add_output(Bots(press, loop, daemon.equipment.wired_seats, seed=2))
        daemon.add_output(StopAfterWin(loop, 0))
        press(YES, 1_000_000)
        loop.call_at(2 * HOUR_US, loop.stop)
        daemon.run()
    assert loop.faults.standing == ()
    paused, resumed = watcher.views[0], next(v for v in watcher.views if hasattr(v.scene, "phase"))
    assert paused.scene.items[paused.scene.cursor].key == "resume"
    assert resumed.scene.phase == expected["phase"]
    chosen = Evening(daemon.equipment, daemon.memory, 0).preferences
    options = {
        name: getattr(chosen.settings[each.section], name) for name, each in chosen.options.items()
    }
    assert holds(options, expected["options"])
    assert resumed.options == chosen.settings[Options]
    # Release 1.0.0 stored whole cards, which a migration splits into their words.
    used = {pack: {*"|".join(keys).split("|")} for pack, keys in expected["used"].items()}
    assert daemon.memory.used == used
    (frozen,) = expected["history"]["games"]
    scores = frozen["state"].get("scores") or frozen["state"].get("squares") or [None] * 4
    assert [seat.score for seat in resumed.seats] == scores
    # The bots judge no quiz and answer no timer, so those two have no winner.
    (game,) = read_history(state).games
    assert game.finished == (game.game in ("rainbow", "sketch"))


@pytest.mark.parametrize("path", CONFIGS, ids=label)
def test_every_key_of_a_config_is_still_read(path):
    config = load_config(path)
    require_playable(config, path)
    frozen = tomllib.loads(path.read_text(encoding="utf-8"))
    for section in frozen.values():
        if "folder" in section:
            section["folder"] = str(path.parent / section["folder"])
    if frozen["box"].get("owner_code") == [2, 1, 1, 2, 2, 2, 1, 2]:
        # Every kiosk had that code, so it counts as none.
        frozen["box"]["owner_code"] = None
    cues = frozen["sound"]["cues"]
    cues.update({cue: str(path.parent / file) for cue, file in cues.items()})
    assert holds(config.model_dump(mode="json"), frozen)
