"""A real window on a real X server, with real key presses."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from firmware_host.engine.messages import FrameShown, ScreenChanged, ShortcutPressed
from firmware_host.engine.presses import Control
from firmware_host.outputs.screen import has_display
from firmware_host.outputs.screen.messages import Pressed
from tests.outputs.screen.gallery import gallery
from tests.outputs.screen.watcher import Watcher
from tests.outputs.screen.xvfb import xvfb
from tests.waiting import wait_for

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ["Xvfb", "xdotool", "setxkbmap"])), reason="needs Xvfb and xdotool"
)

CARD = gallery()["rainbow-open"]


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


@pytest.fixture(autouse=True)
def _let_sdl_choose(monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)


@pytest.fixture
def desktop(monkeypatch):
    with xvfb() as name:
        monkeypatch.setenv("DISPLAY", name)
        yield


def show_a_card(watcher):
    watcher.show(CARD)
    assert watcher.next() == ScreenChanged(True)
    assert isinstance(watcher.next(), FrameShown)
    window = wait_for(lambda: run("xdotool", "search", "--onlyvisible", "--class", "."))
    run("xdotool", "windowfocus", "--sync", window)
    return window


def test_keys_go_by_position_on_azerty_and_the_mouse_clicks(desktop):
    run("setxkbmap", "fr")
    presses = {
        "a": Control(1, "buzzer"),
        "comma": Control(3, "buzzer"),
        "ampersand": Control(None, 1),
        "KP_Home": Control(None, 7),
        "space": Control(None, "centre"),
        "Return": Control(None, "yes"),
        "BackSpace": Control(None, "no"),
    }
    with Watcher() as watcher:
        window = show_a_card(watcher)
        for key, control in presses.items():
            run("xdotool", "key", "q", key)
            assert watcher.next() == Pressed((control,))
        # Held for longer than the server waits before it repeats a key.
        run("xdotool", "keydown", "c", "sleep", "0.9", "keyup", "c")
        assert watcher.next() == Pressed((Control(2, "buzzer"),))
        run("xdotool", "mousemove", "--window", window, "624", "105", "click", "1")
        assert watcher.next() == Pressed((Control(None, 1),))


def test_arrows_and_escape_steer_in_a_window_that_fits_a_small_display(monkeypatch):
    with xvfb(size="800x480") as name:
        monkeypatch.setenv("DISPLAY", name)
        with Watcher(size=(1280, 720)) as watcher:
            window = show_a_card(watcher)
            assert "800x450" in run("xdotool", "getwindowgeometry", window)
            for key, shortcut in (("Up", "previous"), ("Right", "next"), ("Escape", "escape")):
                run("xdotool", "key", key)
                assert watcher.next() == ShortcutPressed(shortcut)


@pytest.mark.parametrize(("layout", "names"), [("us", "QCMPZRUL"), ("fr", "AC,PWRUL")])
def test_keys_are_named_as_the_layout_names_them(desktop, layout, names):
    run("setxkbmap", layout)
    script = (
        "import pygame; from firmware_host.outputs.screen.keys import buzzer_keys\n"
        "pygame.display.init(); print(*buzzer_keys(), sep='')"
    )
    assert run(sys.executable, "-c", script) == names


def test_on_a_real_box_keys_and_clicks_do_nothing(desktop):
    with Watcher(keyboard=False) as watcher:
        window = show_a_card(watcher)
        run(
            "xdotool",
            "key",
            "q",
            "Escape",
            "mousemove",
            "--window",
            window,
            "624",
            "105",
            "click",
            "1",
        )
        run("xdotool", "sleep", "0.4")
    assert watcher.messages.empty()


@pytest.mark.skipif(Path("/dev/dri").exists(), reason="SDL could draw without X")
def test_it_starts_with_no_display_and_uses_one_that_comes_later(monkeypatch):
    # Far above the numbers that the other tests' servers pick for themselves.
    name = f":{1000 + os.getpid() % 50_000}"
    monkeypatch.setenv("DISPLAY", name)
    assert not has_display()
    with Watcher(keyboard=False) as watcher:
        watcher.show(CARD)
        assert watcher.next() == ScreenChanged(False)
        assert [fault.kind for fault in watcher.faults.standing] == ["screen"]
        with xvfb(name):
            assert watcher.next() == ScreenChanged(True)
            assert isinstance(watcher.next(), FrameShown)
            assert not watcher.faults.standing
            assert has_display()
        assert watcher.next() == ScreenChanged(False)
