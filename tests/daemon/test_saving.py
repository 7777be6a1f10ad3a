"""Where `play` and `run` save when nobody says."""

import json
import shutil
from contextlib import ExitStack
from unittest import mock

import pytest

import firmware_host
from firmware_host.daemon import assembly, laptop
from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.loop import open_loop
from firmware_host.daemon.saving import start_saving
from firmware_host.engine.memory import OptionSet
from firmware_host.inputs.mock import MockPanel
from firmware_host.store.history import read_history
from firmware_host.store.schema import FILE_NAME
from firmware_host.support.clock import VirtualClock
from firmware_host.support.errors import BadInputError
from tests.catalogue import laptop_config
from tests.store.helpers import keep, raced, saved
from tests.waiting import wait_for

CONFIG = "seats = [{buzzer = 17}, {buzzer = 27}]\nhost = {yes = 24, no = 25}\n"


@pytest.fixture
def own(user_home):
    return user_home / ".local/state/buzzbox"


@pytest.fixture
def views(monkeypatch, tmp_path):
    """Each box has no devices, and stops at once. This list gets what it showed."""
    shown, run = [], Daemon.run

    def run_briefly(daemon):
        daemon.loop.post(daemon.loop.stop)
        shown.append(run(daemon).update().view)

    monkeypatch.chdir(tmp_path)
    (tmp_path / "box.toml").write_text(CONFIG)
    monkeypatch.setattr(laptop, "has_display", lambda: True)
    monkeypatch.setattr(assembly, "open_inputs", lambda *parts: MockPanel(*parts[:3]).inputs)
    for part in ("add_screen", "add_lights_and_sound", "add_power_switch"):
        monkeypatch.setattr(Daemon, part, mock.Mock())
    monkeypatch.setattr(Daemon, "run", run_briefly)
    return shown


@pytest.fixture
def start():
    """Opens one more box's store, and leaves it open."""
    with open_loop(VirtualClock()) as loop, ExitStack() as boxes:

        def start(state_dir=None):
            daemon = boxes.enter_context(Daemon(laptop_config(), loop))
            start_saving(daemon, state_dir)
            return daemon

        yield start


def stores_in(*folders):
    return [path.parent for folder in folders for path in folder.rglob(FILE_NAME)]


@pytest.mark.parametrize("command", ["play", "run --config box.toml"])
@pytest.mark.parametrize("flags", ["", "--state given", "--no-save"])
def test_a_command_saves_unless_told_not_to(buzzbox, views, own, tmp_path, command, flags):
    assert buzzbox(*command.split(), *flags.split()).exit_code == 0
    wanted = {"": [own], "--state given": [tmp_path / "given"], "--no-save": []}
    assert stores_in(own, tmp_path) == wanted[flags]


@pytest.mark.parametrize("function", ["play", "run"])
@pytest.mark.parametrize("choice", [{}, {"state": "given"}, {"save": False}], ids=str)
def test_so_does_the_api(views, own, tmp_path, function, choice):
    getattr(firmware_host, function)(config="box.toml", **choice)
    wanted = {(): [own], ("state",): [tmp_path / "given"], ("save",): []}
    assert stores_in(own, tmp_path) == wanted[tuple(choice)]


@pytest.mark.parametrize("command", ["play", "run"])
def test_a_folder_and_no_saving_contradict_each_other(buzzbox, views, command):
    result = buzzbox(command, "--config", "box.toml", "--state", "given", "--no-save")
    assert result.exit_code == 2
    assert "not both" in result.stderr
    with pytest.raises(ValueError, match="not both"):
        getattr(firmware_host, command)(config="box.toml", state="given", save=False)


def test_the_language_flag_beats_the_stored_choice(buzzbox, views, own):
    keep(own, OptionSet("language", "fr"))
    buzzbox("play", "--language", "en")
    buzzbox("play")
    assert [view.options.language for view in views] == ["en", "fr"]


def test_bots_leave_no_history(buzzbox, user_home):
    assert buzzbox("demo", "sketch", "--headless", "--fast", "--seed", 1).exit_code == 0
    assert "No games are stored" in buzzbox("history").stdout
    assert not any(user_home.iterdir())


def test_boxes_at_once_have_a_folder_each_unless_one_is_named(start, own):
    assert [start()._state_dir for _ in range(3)] == [own, own / "box-2", own / "box-3"]
    with pytest.raises(BadInputError, match="in use by another buzzbox"):
        start(own)


def test_a_second_box_that_was_cut_off_comes_back_though_the_first_has_gone(start, own, tmp_path):
    keep(own)
    start(tmp_path / "live")._keep([saved()])
    wait_for(lambda: read_history(tmp_path / "live").games)
    shutil.copytree(tmp_path / "live", own / "box-2")
    with start() as daemon:
        assert daemon.memory.game == saved()
        wait_for(lambda: (own / "box-2" / f"{FILE_NAME}-wal").exists())
    assert start()._state_dir == own


def test_history_has_the_games_of_every_box(buzzbox, own):
    keep(own, saved(1), raced(1, (1, 300, True), (2, 900, True)))
    keep(own / "box-2", saved(1), raced(1, (1, 100, True), (2, 150, True)))
    history = json.loads(buzzbox("history", "--json").stdout)
    assert [game["id"] for game in history["games"]] == [1, 1_000_001]
    assert [(r["races"], r["best_us"]) for r in history["reactions"]] == [(2, 100), (2, 150)]
    assert [race["game_id"] for race in history["closest_races"]] == [1_000_001, 1]


def test_packs_uploaded_with_no_state_folder_come_along_once(start, own, user_home):
    (earlier := user_home / ".config/buzzbox/uploads").mkdir(parents=True)
    (earlier / "quiz-41").write_text("Why?,Because\n")
    with start(), start():
        for folder in (own, own / "box-2"):
            assert (folder / "uploads/quiz-41").read_text() == "Why?,Because\n"
    (own / "uploads/quiz-41").unlink()
    start()
    assert not any((own / "uploads").iterdir())
