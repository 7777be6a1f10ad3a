"""The daemon as a real process: signals, and life under a service manager."""

import json
import os
import select
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import pytest

from firmware_host.daemon.power import PowerSwitch
from firmware_host.engine.events import PowerOffAsked
from firmware_host.engine.update import Update
from firmware_host.engine.view.scenes import IdleScene
from firmware_host.engine.view.view import View
from firmware_host.support.faults import Faults
from tests.waiting import PATIENCE_S, wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs ptys and signals")

TIMER = '[box]\nmode = "timer"\n[host]\nyes = 24\nno = 25\n[sound]\nenabled = false\n'
RING = '[[rings]]\ndriver = "adalight"\nport = "{}"\npixels = 8\n'


@pytest.fixture
def start(tmp_path):
    processes = []

    def start(text, *flags, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **environment):
        (tmp_path / "box.toml").write_text(text)
        command = [sys.executable, "-m", "tests.daemon.on_mock_pins", "run", "--headless"]
        process = subprocess.Popen(
            [*command, "--config", tmp_path / "box.toml", *flags],
            cwd=Path(__file__).parents[2],
            env=os.environ | environment,
            stdout=stdout,
            stderr=stderr,
            text=True,
        )
        processes.append(process)
        return process

    yield start
    for process in processes:
        process.kill()
        process.communicate()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_it_with_its_pins_released_and_its_ring_dark(start, number):
    ours, theirs = os.openpty()
    process = start(TIMER + RING.format(os.ttyname(theirs)))
    received = b""
    while not any(received.rpartition(b"Ada")[2][3:]):
        assert select.select([ours], [], [], PATIENCE_S)[0]
        received += os.read(ours, 4096)
    process.send_signal(number)
    while process.poll() is None or select.select([ours], [], [], 0)[0]:
        if select.select([ours], [], [], 0.05)[0]:
            received += os.read(ours, 4096)
    out, err = process.communicate()
    os.close(ours)
    os.close(theirs)
    assert (process.returncode, err) == (0, "")
    assert out.endswith("pins released\n")
    assert received[-30:] == b"Ada\x00\x07\x52" + bytes(24)


QUIZ = (
    TIMER.replace("timer", "quiz")
    + "[[seats]]\nbuzzer = 17\n[controls]\nsecond_yes_ms = 0\nrepeat_ms = 0\n"
)


def stored_summaries(folder):
    address = f"file:{folder}/buzzbox.sqlite3?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
        return [json.loads(row[0]) for row in database.execute("SELECT summary FROM games")]


def full_pipe():
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with suppress(BlockingIOError):
        while True:
            os.write(writer, bytes(4096))
    os.set_blocking(writer, True)
    return reader, writer


@pytest.mark.parametrize("pipe", ["full", "closed"])
def test_a_pipe_that_nobody_reads_stops_neither_play_nor_saving_nor_sigterm(start, tmp_path, pipe):
    reader, writer = full_pipe()
    with os.fdopen(reader, "rb") as reading, os.fdopen(writer, "wb"):
        if pipe == "closed":
            reading.close()
        # The missing ring gives the log something to say.
        config = QUIZ + RING.format(tmp_path / "no-port")
        process = start(config, "--state", tmp_path, stdout=writer, stderr=writer, DRUM="3")
        wait_for(lambda: stored_summaries(tmp_path) == [{"scores": [3], "winners": []}])
        process.terminate()
        assert process.wait(PATIENCE_S) == 0


def test_a_demo_gives_a_slow_reader_every_line_and_stops_when_the_reader_goes():
    demo = [sys.executable, "-m", "firmware_host", "demo", "rainbow", "--headless", "--seed", "1"]
    whole = subprocess.run([*demo, "--fast"], capture_output=True, check=True).stdout
    reader, writer = full_pipe()
    with (
        os.fdopen(reader, "rb") as reading,
        subprocess.Popen([*demo, "--fast"], stdout=writer) as slow,
    ):
        os.close(writer)
        with pytest.raises(subprocess.TimeoutExpired):
            slow.wait(3)
        assert reading.read().lstrip(b"\0") == whole
    with subprocess.Popen(demo, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as left:
        left.stdout.close()
        assert left.stderr.read() == b""


@pytest.fixture
def manager():
    # A socket's path must be short.
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(f"{folder}/notify")
        listener.settimeout(PATIENCE_S)
        yield listener


def hear(manager, *beginnings):
    heard = []
    while not all(any(line.startswith(wanted) for line in heard) for wanted in beginnings):
        heard.append(manager.recv(4096).decode())
    return heard


def test_as_a_service_a_bad_config_leaves_it_up_until_the_file_is_mended(start, manager, tmp_path):
    environment = {"NOTIFY_SOCKET": manager.getsockname(), "WATCHDOG_USEC": "300000"}
    process = start(TIMER.replace("yes", "yess"), **environment)
    heard = hear(manager, "STATUS=", "READY=1", "WATCHDOG=1")
    assert any("yess" in line for line in heard)
    (tmp_path / "new.toml").write_text(TIMER)
    (tmp_path / "new.toml").replace(tmp_path / "box.toml")
    heard += hear(manager, "STATUS=Playing", "WATCHDOG_USEC=300000")
    assert "WATCHDOG_USEC=90000000" in heard
    hear(manager, "WATCHDOG=1")
    process.terminate()
    hear(manager, "STOPPING=1")
    assert process.wait(PATIENCE_S) == 0
    assert process.stderr.read().count("yess") == 1


def test_from_a_terminal_a_bad_config_exits_with_status_2(start):
    process = start(TIMER.replace("yes", "yess"))
    _, err = process.communicate(timeout=PATIENCE_S)
    assert (process.returncode, len(err.splitlines())) == (2, 1)


def test_a_refused_power_off_is_a_fault(tmp_path, monkeypatch):
    systemctl = tmp_path / "systemctl"
    systemctl.write_text('#!/bin/sh\necho "denied: $*" >&2\nexit 1\n')
    systemctl.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    ours, theirs = socket.socketpair()
    with ours, theirs:
        faults = Faults(on_change=lambda: theirs.send(b"!"))
        PowerSwitch(faults).show(Update(View(IdleScene()), (PowerOffAsked(0),)))
        assert select.select([ours], [], [], PATIENCE_S)[0]
    assert "denied: --no-ask-password poweroff" in faults.standing[0].detail
