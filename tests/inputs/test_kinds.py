"""A third kind of line needs its module, and one entry in the list."""

import re
from pathlib import Path

import pytest

from firmware_host.config import lines
from firmware_host.inputs.capture import read_capture
from firmware_host.inputs.ranker import rank_all
from firmware_host.support.errors import BadInputError
from firmware_host.tools.doctor.buttons import check_kinds
from firmware_host.tools.doctor.summary import summarise
from firmware_host.tools.pinout.table import pin_table
from tests.catalogue import parse_config
from tests.inputs.gamepad import GAMEPAD
from tests.inputs.rig import T, clean, opened, ranked, toggles

PIN, PAD_A, PAD_B = 17, "pad:1:a", "pad:1:b"


@pytest.fixture(autouse=True)
def third_kind(monkeypatch):
    monkeypatch.setattr(lines, "KINDS", (*lines.KINDS, "tests.inputs.gamepad:GAMEPAD"))
    yield
    GAMEPAD.reports.clear()


def box(third='buzzer = "pad:1:b"'):
    seats = ("buzzer = 17", 'buzzer = "pad:1:A"', third)
    return parse_config("".join(f"[[seats]]\n{seat}\n" for seat in seats), Path("box.toml"))


@pytest.mark.parametrize(
    ("pad_later_us", "seats", "tied"),
    [(4000, [1, 2], False), (-4000, [2, 1], False), (3999, None, True), (-3999, None, True)],
)
def test_it_races_a_pin_at_its_own_resolution(kernel, tmp_path, pad_later_us, seats, tied):
    config, capture = box(), tmp_path / "capture.csv"
    loop = opened(config, capture)
    kernel.queue(clean(PIN, T))
    GAMEPAD.reports.extend(clean(PAD_A, T + pad_later_us))
    loop.read_at(2 * T)
    loop.inputs.close()
    assert {press.seat: press.at_us for press in loop.presses} == {1: T, 2: T + pad_later_us}
    assert [press.dead_heat for press in loop.presses] == [tied, tied]
    assert tied or [press.seat for press in loop.presses] == seats
    assert list(rank_all(config, read_capture(capture, config.button_lines))) == loop.presses


@pytest.mark.parametrize(
    ("other", "tied"), [(PAD_B, False), ("pad:2:a", True), ("usb:1:288", True)]
)
def test_only_the_buttons_of_one_device_keep_their_order(other, tied):
    presses = ranked(clean(PAD_A, T), clean(other, T + 500), config=box(f'buzzer = "{other}"'))
    assert [press.dead_heat for press in presses] == [tied, tied]


def test_a_fault_calls_it_by_its_own_name(kernel):
    loop = opened(box())
    GAMEPAD.reports.extend(toggles(PAD_B, T, 0))
    (fault,) = loop.run().faults.standing
    assert fault.detail.startswith("Gamepad 1's B stays closed")


@pytest.mark.parametrize(
    ("third", "message"),
    [
        ('buzzer = "pad:1:a"', "Gamepad 1's A is used twice"),
        ('buzzer = "pad:0:a"', "line 6, seats[3].buzzer: there is no gamepad 0"),
        ('buzzer = "pad:1"', "neither a pin nor a USB key nor a gamepad's button"),
        ('buzzer = 4\nlamp = "pad:1:b"', "neither a pin nor a USB lamp."),
    ],
)
def test_the_config_checks_it(third, message):
    with pytest.raises(BadInputError, match=re.escape(message)):
        box(third)


def test_the_owners_tools_know_it(monkeypatch):
    assert "Buttons: 1 on GPIO, 2 on Pad." in summarise(box())
    assert re.search(
        r"^Pad +Config key.*\n.*\npad:1:a +seats\[2\].buzzer", pin_table(box()), re.MULTILINE
    )
    assert not list(check_kinds(box()))
    monkeypatch.setattr(GAMEPAD, "has_driver", False)
    assert list(check_kinds(box())) == [
        ("FAIL", "Pad buttons", "Gamepads need a driver", "Install it")
    ]


def test_only_is_pin_looks_at_the_type_of_a_line():
    files = Path(lines.__file__).parents[1].rglob("*.py")
    typed = re.compile(r"isinstance\([\w.]*lines?(\[\w+\])?, (str|int)\)")
    assert [path.name for path in files if typed.search(path.read_text("utf-8"))] == ["presses.py"]
