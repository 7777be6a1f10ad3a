"""The installed `buzzbox play`, with no flags: play, kill, start again, and go on."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab

from firmware_host.store.history import read_history
from firmware_host.store.own_folder import own_folder
from tests.outputs.screen.xvfb import xvfb
from tests.waiting import wait_for

pytestmark = [
    pytest.mark.party,
    pytest.mark.skipif(
        not all(map(shutil.which, ["Xvfb", "xdotool"])), reason="needs Xvfb and xdotool"
    ),
]

BUZZBOX = Path(sys.executable).with_name("buzzbox")
# Each game's pot in the menu, keys that play it when pressed over and over, and how far it is.
GAMES = {
    "rainbow": ("1", "Return q 1", lambda state: -state["deck"]),
    "sketch": ("2", "Return q Return c 1", lambda state: sum(state["squares"])),
    "quiz": ("3", "q 1 c 2 Return", lambda state: sum(state["scores"])),
    "timer": ("4", "Return q Return", lambda state: sum(state.get("scores", {}).values())),
}


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()


def press(*keys):
    for key in keys:
        xdotool("key", key)
        time.sleep(0.7)


@contextmanager
def box_until_killed(monkeypatch):
    with xvfb(size="1280x720") as display:
        monkeypatch.setenv("DISPLAY", display)
        with subprocess.Popen([BUZZBOX, "play"], start_new_session=True) as box:
            try:
                window = wait_for(lambda: xdotool("search", "--onlyvisible", "--class", "."))
                xdotool("windowfocus", "--sync", window)
                wait_for(lambda: ImageGrab.grab(xdisplay=display).getcolors() is None)
                yield
            finally:
                # As at a power cut, the screen's process goes too.
                os.killpg(box.pid, signal.SIGKILL)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_goes_on_after_a_kill(monkeypatch, game):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    pot, moves, progress = GAMES[game]

    def stored():
        return read_history(own_folder()).games

    def play_on():
        keys, start = moves.split() * 150, progress(stored()[0].state)
        # Counted in keys, since a quiz's guesses may be wrong many times running.
        assert any(press(key) or progress(stored()[0].state) > start for key in keys)

    with box_until_killed(monkeypatch):
        press("BackSpace", pot, "q", "c")
        wait_for(lambda: press("Return") or stored())
        play_on()
    (cut,) = stored()
    with box_until_killed(monkeypatch):
        assert stored() == [cut]
        press("Return")
        play_on()
    (later,) = json.loads(subprocess.check_output([BUZZBOX, "history", "--json"]))["games"]
    assert (later["id"], later["game"]) == (1, game)
    # Timer has no lobby, so every seat plays.
    players = ["North", "East", "South", "West"] if game == "timer" else ["North", "East"]
    assert list(later["seats"].values()) == players
    assert progress(later["state"]) > progress(cut.state)
