"""Ways to play Rainbow on the rig, for any number of people."""

import pytest

from firmware_host.engine.memory import Memory
from firmware_host.games.rainbow.scene import RainbowScene
from firmware_host.store import snapshots
from tests.engine.rig import GAMES, Rig

both_layouts = pytest.mark.parametrize("layout", ["console", "pads"])


def next_card(rig):
    """Waits for the next card, and asks for it only if it does not come by itself."""
    while not (isinstance(rig.scene, RainbowScene) and rig.scene.card):
        if rig.scene.phase != "waiting" and rig.box.deadline_us - rig.now_us > 6_000_000:
            rig.press("yes")
        rig.wait((rig.box.deadline_us - rig.now_us) / 1000)


def slap_directly(rig, seat, button, after_ms=500):
    rig.press(button, seat if rig.equipment.layout == "pads" else None, after_ms)


def close_card(rig):
    while rig.scene.phase == "open":
        rig.wait(100)


def after_power_cut(rig, **setup):
    """A new box with what the store holds, through the store's own format."""
    saved = rig.saved
    moment = snapshots.decode(snapshots.encode(saved.moment), GAMES["rainbow"], saved.seats.keys())
    assert moment == saved.moment
    return Rig(Memory(game=saved), layout=rig.equipment.layout, **setup)


def told(rig):
    return rig.view.hint and rig.view.hint.text.template
