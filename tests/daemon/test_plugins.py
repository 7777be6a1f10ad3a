import json
import signal
import subprocess
import sys
import threading
from pathlib import Path
from unittest.mock import MagicMock, call

import pytest

from firmware_host import play, run
from firmware_host.daemon import assembly, laptop, plugins
from firmware_host.daemon.plugins import Plugins
from firmware_host.engine.events import GameWon, Joined
from firmware_host.engine.presses import Control
from firmware_host.engine.update import Update
from firmware_host.engine.view.scenes import IdleScene
from firmware_host.engine.view.view import View
from firmware_host.support.faults import Faults
from tests.daemon import on_mock_pins
from tests.waiting import PATIENCE_S, wait_for

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "docs/examples"
CONFIG = '[plugins]\nfolder = "plugins"\n[sound]\nenabled = false\n'
TIMER = CONFIG + '[box]\nmode = "timer"\n[host]\nyes = 24\nno = 25\n'
GAME = """from firmware_host import GameMode

class Tea(GameMode):
    title = "Thé"
    def start(self, table): pass
    def press(self, table, press): pass
"""
DIARY = """import json
def on_event(event):
    with open(__file__ + ".log", "a") as file:
        print(json.dumps(event), file=file)
    event.clear()
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "box.toml").write_text(CONFIG)
    (tmp_path / "plugins").mkdir()
    return tmp_path / "plugins"


@pytest.fixture
def faults():
    return Faults()


@pytest.fixture
def host(faults):
    host = Plugins(faults)
    yield host
    host.close()


def tell(host, *events):
    host.show(Update(View(IdleScene()), events))


def titles(host):
    return [mode.title for plugin in host.each for mode in plugin.modes]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_plugin_loads_however_it_was_saved(host, faults, folder, encoding, newline):
    (folder / "My game.v2.PY").write_text(GAME, encoding=encoding, newline=newline)
    (folder / "._My game.v2.py").write_bytes(b"\0\5\x16\7\0\2\0\0Mac OS X")
    (folder / "old.py").mkdir()
    (folder / "notes.txt").write_text("not Python")
    host.add_folder(folder)
    assert (titles(host), faults.standing) == (["Thé"], ())
    assert len(list(folder.iterdir())) == 4


def test_a_plugin_hides_no_library_and_offers_no_base_class(host, faults, folder):
    (folder / "json.py").write_text(
        "from __future__ import annotations\nimport dataclasses, json\njson.loads('1')\n"
        + GAME.replace('title = "Thé"', "")
        + "@dataclasses.dataclass\nclass Green(Tea):\n    cups: int = 1\n    title = 'Green'\n"
        + "class Mint(Green):\n    title = 'Mint'\nAlias = Mint\n"
    )
    host.add_folder(folder)
    assert (titles(host), faults.standing) == (["Green", "Mint"], ())


BROKEN = {
    "x = 1\ndef f(:\n": "bad.py, line 2: SyntaxError",
    "import no_such_thing": "bad.py, line 1: ModuleNotFoundError",
    "import sys\nsys.exit(3)": "bad.py, line 2: SystemExit: 3",
    "raise KeyboardInterrupt": "KeyboardInterrupt",
    "class E(Exception):\n    __str__ = None\nraise E": "line 3: E",
    "from firmware_host import play\nplay()": "cannot play a second box",
    "on_event = 3": "on_event must be a function",
    "def on_event(): pass": "on_event must take one argument",
    GAME.replace('"Thé"', "None"): "Tea.title must be a str",
    GAME.replace("def press", "def pres"): "Tea needs a method called press",
    "\0\0\0": "null bytes",
    "#" * 1_100_000: "limit of 1,024 KiB",
}


@pytest.mark.parametrize("source", BROKEN, ids=BROKEN.values())
def test_a_broken_plugin_is_named_and_the_next_one_loads(host, faults, folder, source):
    (folder / "bad.py").write_text(source, encoding="utf-8")
    (folder / "good.py").write_text(GAME, encoding="utf-8")
    host.add_folder(folder)
    (fault,) = faults.standing
    assert (fault.kind, fault.subject, titles(host)) == ("plugin", "bad.py", ["Thé"])
    assert BROKEN[source] in fault.detail


def test_an_import_that_never_ends_is_left_behind(host, faults, folder, monkeypatch):
    monkeypatch.setattr(plugins, "IMPORT_S", 0.1)
    (folder / "script.py").write_text("import threading\nthreading.Event().wait()")
    host.add_folder(folder)
    assert "script.py is left out: it was still being imported" in faults.standing[0].detail


def test_a_missing_folder_is_empty_but_an_unreadable_one_is_a_fault(host, faults, folder):
    host.add_folder(folder / "none")
    assert faults.standing == ()
    host.add_folder(folder.parent / "box.toml")
    assert "cannot be read" in faults.standing[0].detail


def test_events_come_on_the_thread_that_imported_the_file(host, faults, folder):
    (folder / "db.py").write_text(
        "import sqlite3\ndb = sqlite3.connect(':memory:')\n"
        "def on_event(event): db.close(); raise ValueError('reached')"
    )
    host.add_folder(folder)
    tell(host, Joined(0, 1))
    host.close()
    assert "ValueError: reached" in faults.standing[0].detail


def test_a_failing_callback_hears_the_rest_and_its_fault_clears(host, faults, monkeypatch, caplog):
    monkeypatch.setattr(plugins, "FAULT_SHOWN_S", 0.05)
    heard = []

    def on_event(event):
        heard.append(event)
        sys.exit("no")

    host.add("mine", on_event)
    tell(host, Joined(5, 1), GameWon(6, (1,)))
    wait_for(lambda: len(heard) == 2 and not faults.standing)
    assert heard[1] == {"event": "game_won", "at_us": 6, "winners": [1]}
    assert "Plugin mine failed on joined: test_plugins.py" in caplog.text
    assert caplog.text.count("Traceback") == 1


def test_a_hung_plugin_is_named_holds_up_no_other_and_keeps_a_bounded_queue(
    host, faults, monkeypatch
):
    monkeypatch.setattr(plugins, "SLOW_S", 0.05)
    monkeypatch.setattr(plugins, "MAX_WAITING", 3)
    gate, slow, quick = threading.Event(), [], []
    host.add("slow", lambda event: (gate.wait(), slow.append(event["at_us"])))
    host.add("quick", quick.append)
    for at_us in range(5):
        tell(host, Joined(at_us, 1))
        wait_for(lambda at_us=at_us: len(quick) > at_us)
    wait_for(lambda: "slow" in [fault.subject for fault in faults.standing])
    gate.set()
    host.close()
    assert slow == [0, 1, 2]


def test_the_recipe_closes_a_relay_on_a_win(host, faults, monkeypatch):
    gpiod = MagicMock()
    monkeypatch.setitem(sys.modules, "gpiod", gpiod)
    monkeypatch.setitem(sys.modules, "gpiod.line", gpiod.line)
    host.add("relay.py", EXAMPLES / "relay.py")
    tell(host, Joined(0, 1), GameWon(1, (1,)))
    host.close()
    relay = gpiod.request_lines.return_value.__enter__.return_value
    assert gpiod.LineSettings.call_args.kwargs["output_value"] is gpiod.line.Value.ACTIVE
    assert gpiod.request_lines.call_count == 1
    assert relay.set_value.call_args_list == [call(9, gpiod.line.Value.INACTIVE)]


def test_each_plugin_hears_what_headless_prints(buzzbox, folder):
    for name in "ab":
        (folder / f"{name}.py").write_text(DIARY)
    config = folder.parent / "box.toml"
    config.write_text(CONFIG + "[rainbow]\ncards = 5\n")
    result = buzzbox("demo", "rainbow", "--fast", "--headless", "--seed", 1, "--config", config)
    *events, _ = result.stdout.splitlines()
    assert any("game_won" in line for line in events)
    assert [(folder / f"{n}.py.log").read_text().splitlines() for n in "ab"] == [events] * 2


def test_play_takes_the_callback_even_with_no_display(monkeypatch):
    heard = []
    monkeypatch.setattr(laptop, "has_display", lambda: False)
    play(on_event=heard.append)
    assert "game_won" in [event["event"] for event in heard]


def test_run_takes_the_callback_and_puts_the_plugins_games_in_the_menu(folder, monkeypatch):
    daemons, heard = [], []

    def on_event(event):
        heard.append(event["event"])
        daemons[0].loop.stop()

    (folder / "tea.py").write_text(GAME, encoding="utf-8")
    (folder.parent / "box.toml").write_text(TIMER)
    monkeypatch.setattr(assembly, "open_inputs", on_mock_pins.open_inputs)
    monkeypatch.setattr(assembly.Daemon, "add_power_switch", lambda daemon: daemons.append(daemon))
    run(folder.parent / "box.toml", on_event=on_event)
    assert (heard[0], daemons[0].equipment.games[-1].title) == ("game_started", "Thé")


@pytest.mark.skipif(sys.platform != "linux", reason="needs signals")
def test_the_daemon_plays_on_and_stops_with_a_hung_and_a_spinning_plugin(folder):
    (folder / "hung.py").write_text("import time\ndef on_event(event): time.sleep(999)")
    (folder / "spin.py").write_text("def on_event(event):\n    while True: pass")
    config = folder.parent / "box.toml"
    config.write_text(TIMER)
    command = [sys.executable, "-m", "tests.daemon.on_mock_pins", "run", "--headless"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--config", config], cwd=ROOT, **pipes) as process:
        try:
            events = [json.loads(process.stdout.readline())["event"] for _ in range(2)]
            log = process.stderr.readline() + process.stderr.readline()
            process.send_signal(signal.SIGTERM)
            assert process.wait(PATIENCE_S) == 0
        finally:
            process.kill()
    assert events == ["game_started", "sand_turned"]
    assert "hung.py is slow" in log
    assert "spin.py is slow" in log


def test_the_screens_process_draws_a_plugins_game_without_importing_it(folder, monkeypatch):
    counted = "\nwith open(__file__ + '.log', 'a') as file: file.write('imported')"
    (folder / "tea.py").write_text(GAME + counted, encoding="utf-8")
    hear_screen, faults = assembly.Daemon._hear_screen, []

    def hear(daemon, message):
        hear_screen(daemon, message)
        yes, no, loop = Control(None, "yes"), Control(None, "no"), daemon.loop
        for n, control in enumerate([no, Control(None, 5), Control(1, "buzzer"), yes]):
            daemon._panel.press(control, loop.clock.now_us() + n * 100_000)
        loop.call_at(loop.clock.now_us() + 900_000, loop.stop)
        loop.call_at(loop.clock.now_us() + 800_000, lambda: faults.extend(loop.faults.standing))

    heard = []
    (folder.parent / "box.toml").write_text(CONFIG + "[controls]\nsecond_yes_ms = 0\n")
    monkeypatch.setattr(laptop, "has_display", lambda: True)
    monkeypatch.setattr(assembly.Daemon, "_hear_screen", hear)
    play(config=folder.parent / "box.toml", on_event=heard.append)
    assert (heard[-1]["game"], faults) == ("custom-1", [])
    assert (folder / "tea.py.log").read_text() == "imported"


def test_check_and_doctor_list_the_plugins(buzzbox, folder):
    for name, source in {"a": GAME + DIARY, "b": "1 / 0", "c": ""}.items():
        (folder / f"{name}.py").write_text(source, encoding="utf-8")
    config = folder.parent / "box.toml"
    said = [
        'a.py adds "Thé" and hears events',
        "b.py is left out: b.py, line 1: ZeroDivisionError: division by zero",
        "c.py has no GameMode and no on_event",
    ]
    checked = buzzbox("check", "--config", config)
    assert checked.stdout.splitlines()[-3:] == [f"Plugin: {line}." for line in said]
    assert "Plugin" not in buzzbox("check", "--config", config, "--no-plugins").stdout
    doctor = buzzbox("doctor", "--config", config).stdout
    for verdict, line in zip(("ok", "FAIL", "note"), said, strict=True):
        assert f"{verdict:<6}Plugins       {line}" in doctor
