import multiprocessing
import os
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pygame
import pytest

from firmware_host.engine.messages import FrameShown, ScreenChanged
from firmware_host.engine.presses import Control
from firmware_host.outputs.screen import display, has_display
from firmware_host.outputs.screen.messages import Closed, Pressed
from firmware_host.outputs.screen.painter import Painter
from firmware_host.outputs.screen.window import KEYS_US, Window
from firmware_host.support import child
from firmware_host.support.clock import RealClock, VirtualClock
from tests.catalogue import WindowSpec
from tests.outputs.screen.gallery import gallery
from tests.outputs.screen.watcher import Watcher
from tests.waiting import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses signals and /proc")

CARD = gallery()["rainbow-open"]


def card(serial):
    return replace(CARD, scene=replace(CARD.scene, serial=serial))


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.fixture(autouse=True)
def _restart_at_once(monkeypatch):
    monkeypatch.setattr(child, "RESPAWN_S", 0)


def test_a_card_is_reported_once_when_it_is_up_and_the_process_stays_lean():
    with Watcher() as watcher:
        assert watcher.next() == ScreenChanged(True)
        asked_us = RealClock().now_us()
        watcher.show(card(1))
        shown = watcher.next()
        assert shown.serial == 1
        assert asked_us < shown.at_us < RealClock().now_us()
        watcher.show(replace(card(1), prompts=()))
        os.kill(pid := watcher.pid, signal.SIGINT)
        watcher.show(card(2))
        assert watcher.next().serial == 2
        assert "pydantic" not in Path(f"/proc/{pid}/maps").read_text()
    assert not running(pid)
    assert watcher.messages.empty()
    assert not watcher.faults.standing


def test_times_are_on_the_clock_of_the_box():
    with Watcher(clock=VirtualClock(10**15)) as watcher:
        watcher.show(card(1))
        assert watcher.next() == ScreenChanged(True)
        assert 0 < watcher.next().at_us - 10**15 < 60_000_000


def test_sigterm_is_not_the_user_closing_the_window_and_the_same_view_comes_back():
    with Watcher() as watcher:
        watcher.show(card(7))
        assert (watcher.next(), watcher.next().serial) == (ScreenChanged(True), 7)
        os.kill(watcher.pid, signal.SIGTERM)
        assert watcher.next() == ScreenChanged(False)
        assert (watcher.next(), watcher.next().serial) == (ScreenChanged(True), 7)
        assert not watcher.faults.standing


def test_a_hung_screen_blocks_nothing_and_is_replaced(monkeypatch):
    with Watcher() as watcher:
        watcher.show(card(1))
        assert (watcher.next(), watcher.next().serial) == (ScreenChanged(True), 1)
        monkeypatch.setattr(child, "HANG_BEATS", 3)
        watcher.show(card(2))
        assert watcher.next().serial == 2
        os.kill(hung := watcher.pid, signal.SIGSTOP)
        # Far more than the pipe can hold.
        for serial in range(3, 2001):
            watcher.show(card(serial))
        assert watcher.next() == ScreenChanged(False)
        monkeypatch.setattr(child, "HANG_BEATS", 60)
        assert watcher.next() == ScreenChanged(True)
        assert isinstance(shown := watcher.next(), FrameShown)
        assert shown.serial == 2000
        assert not running(hung)


def test_the_screen_dies_with_a_daemon_that_never_loaded_pygame():
    script = (
        "import sys; from tests.outputs.screen.watcher import Watcher\n"
        "watcher = Watcher(); watcher.next()\n"
        "print(watcher.pid, 'pygame' in sys.modules, flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    root = Path(__file__).parents[3]
    with subprocess.Popen([sys.executable, "-c", script], cwd=root, text=True, **pipes) as daemon:
        pid, loaded = daemon.stdout.readline().split()
        daemon.kill()
    assert loaded == "False"
    assert wait_for(lambda: not running(pid))


@pytest.mark.parametrize("prompts", [CARD.prompts, (None,)], ids=["scene", "prompts-too"])
def test_a_view_that_cannot_be_drawn_gets_an_apology_and_the_next_is_shown(prompts, caplog):
    broken = replace(CARD, scene=replace(CARD.scene, side="neither"), prompts=prompts)
    # This one is drawn, but the card that it expects is not.
    waiting = replace(CARD, scene=replace(CARD.scene, card=None, coming="no card"))
    views, sent, pictures = [broken, replace(broken), waiting, card(2)], [], []
    paint = Painter.paint

    def painted(painter, *arguments):
        changed = paint(painter, *arguments)
        pictures.append({" ".join(text.fit.lines) for text in painter.frame.written})
        return changed

    def has_news(timeout_s=0):
        if FrameShown in map(type, sent):
            raise EOFError
        return bool(timeout_s and views and len(pictures) >= 4 - len(views))

    parent = SimpleNamespace(
        has_news=has_news, receive=lambda: (views.pop(0), 0), send=sent.append, beat=lambda: None
    )
    with mock.patch.object(Painter, "paint", painted), pytest.raises(EOFError):
        Window(parent, WindowSpec((800, 480))).run()
    assert "This page cannot be shown" in pictures[0] - pictures[-1]
    assert ("Pause" in pictures[0]) == (prompts == CARD.prompts)
    assert (sent[0], sent[1].serial) == (ScreenChanged(True), 2)
    assert caplog.messages == ["The screen cannot draw a RainbowScene."]


def test_closing_and_hiding_the_window_are_reported():
    ours, theirs = multiprocessing.Pipe()
    ours.send(None)
    pygame.display.init()
    for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.QUIT):
        pygame.event.post(pygame.Event(kind))
    with pytest.raises(EOFError):
        Window(child.Parent(theirs), WindowSpec((800, 480))).run()
    said = [ours.recv() for _ in range(4)]
    assert said == [ScreenChanged(True), ScreenChanged(False), ScreenChanged(True), Closed()]


@pytest.mark.parametrize("waits_before", [1, 2, 5, 11, 12, 13, 30])
def test_a_key_is_reported_at_the_next_poll_however_long_the_picture_was_still(waits_before):
    waits_s = []

    def has_news(timeout_s=0):
        waits_s.append(timeout_s)
        assert len(waits_s) <= waits_before
        if len(waits_s) == waits_before:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_RETURN))
        return False

    def send(message):
        if message == Pressed((Control(None, "yes"),)):
            raise EOFError

    parent = SimpleNamespace(has_news=has_news, send=send, beat=lambda: None)
    with pytest.raises(EOFError):
        Window(parent, WindowSpec((800, 480), keyboard=True)).run()
    assert len(waits_s) == waits_before
    assert max(waits_s) <= KEYS_US / 1e6


@pytest.mark.parametrize("driver", ["dummy", "offscreen", "no-such-driver"])
def test_a_blind_driver_is_no_display(monkeypatch, driver):
    monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    assert not has_display()


def test_with_no_desktop_a_pulled_cable_is_noticed(monkeypatch, tmp_path):
    def plug(connector, status):
        (tmp_path / connector).mkdir(exist_ok=True)
        (tmp_path / connector / "status").write_text(f"{status}\n")

    monkeypatch.setattr(display, "CONNECTORS", tmp_path)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "KMSDRM")
    plug("card1-HDMI-A-1", "connected")
    plug("card1-HDMI-A-2", "disconnected")
    plug("card1-Writeback-1", "unknown")
    display.check_connected()
    plug("card1-HDMI-A-1", "disconnected")
    with pytest.raises(display.NoDisplayError, match="unplugged or switched off"):
        display.check_connected()
