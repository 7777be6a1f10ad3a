"""A kiosk and a box of buzzers, from the config's text to the view, through mocked pins."""

from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from firmware_host.config.load import require_playable
from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.loop import open_loop
from firmware_host.engine.presses import Control
from firmware_host.engine.view.scenes import IdleScene
from firmware_host.support.clock import VirtualClock
from firmware_host.support.errors import BadInputError
from tests.catalogue import parse_config

PATH = Path("box.toml")
BUZZERS = "host = {yes = 24, no = 25}\nseats = [{buzzer = 4}, {buzzer = 5}]\n"


def scene_after(text, *presses, state=None, scenes=None):
    """A number is that seat's buzzer."""
    config = parse_config(text, PATH)
    require_playable(config, PATH)
    with open_loop(VirtualClock()) as loop, Daemon(config, loop) as daemon:
        daemon.add_store(state)
        daemon.equipment = replace(daemon.equipment, screen=True)
        if scenes is not None:
            watch = SimpleNamespace(
                show=lambda update: scenes.append(update.view.scene), close=list
            )
            daemon.add_output(watch)
        panel = daemon.add_mock_buttons()
        for second, each in enumerate(presses, 1):
            control = Control(each, "buzzer") if isinstance(each, int) else Control(None, each)
            panel.press(control, second * 1_000_000)
        loop.call_at((len(presses) + 1) * 1_000_000, loop.stop)
        return daemon.run().update().view.scene


def test_buzzers_yes_and_no_are_a_whole_box():
    keys = [item.key for item in scene_after(BUZZERS, "no").items]
    assert keys == ["sketch", "quiz", "timer", "rules", "options", "live_test"]


KIOSK = f"{BUZZERS}box.kiosk = true\n"
TO_THE_LOCK = (*["no"] * 6, "yes")
PRINTED_CODE = (2, 1, 1, 2, 2, 2, 1, 2)


def test_a_kiosk_opens_to_its_code():
    scene = scene_after(f"{KIOSK}box.owner_code = [1, 1, 2, 1]", *TO_THE_LOCK, 1, 1, 2, 1, "yes")
    assert [item.key for item in scene.items] == ["options", "live_test", "back"]


@pytest.mark.parametrize("setting", ["", f"box.owner_code = {list(PRINTED_CODE)}"])
def test_a_kiosk_with_no_code_of_its_own_draws_one_and_shows_it_once(setting, tmp_path):
    config, state = KIOSK + setting, tmp_path / "state"
    unseen = scene_after(config, 1, "no", state=state).code
    scenes = []
    assert scene_after(config, "yes", state=state, scenes=scenes) == IdleScene()
    code = scenes[0].code
    assert len({unseen, code, scene_after(config).code}) > 1
    assert (len(code), set(code) <= {1, 2}) == (16, True)
    assert scene_after(config, state=state) == IdleScene()
    assert scene_after(config, *TO_THE_LOCK, *PRINTED_CODE, "yes", state=state).refused
    assert scene_after(config, *TO_THE_LOCK, *code, "yes", state=state).key == "owner"


def test_a_code_that_no_buzzers_can_tap_is_refused():
    with pytest.raises(BadInputError, match=r"box\.owner_code: there is no seat 3"):
        parse_config(f"{BUZZERS}box.owner_code = [1, 2, 3, 1]", PATH)
