import errno
import fcntl
import os
import shutil
import struct
import sys
import time
from itertools import count
from pathlib import Path

import pytest

from firmware_host.inputs import usb_ports
from firmware_host.support.errors import BuzzboxError
from tests.catalogue import Config, parse_config
from tests.inputs.rig import ANN, T, clean, headlines, opened
from tests.wiring.builds import config_of

evdev = pytest.importorskip("evdev")

BOX = Config(
    seats=[
        {"name": "Gus", "buzzer": "usb:1.2:288"},
        {"name": "Hal", "buzzer": "usb:1.2:0x121"},
        {"name": "Ida", "buzzer": "usb:0000:01:00.0-1.3:288"},
    ]
)


class Encoder(evdev.eventio.EventIO):
    """The real evdev reader, on a pipe that carries the kernel's records."""

    def __init__(self):
        self.fd, self._writer = os.pipe()
        os.set_blocking(self.fd, False)
        self.down = set()
        self.error = None
        self.grabbed = self.closed = False

    def send(self, at_us, *events):
        for event in events:
            os.write(self._writer, struct.pack("llHHi", *divmod(at_us, 1_000_000), *event))

    def report(self, at_us, keys):
        self.send(at_us, *((1, code, value) for code, value in keys.items()), (0, 0, 0))

    def tap(self, at_us, code):
        self.report(at_us, {code: 1})
        self.report(at_us + 30_000, {code: 0})

    def read(self):
        if self.error:
            raise self.error
        return super().read()

    def grab(self):
        self.grabbed = True

    def active_keys(self):
        return list(self.down)

    def close(self):
        self.closed = True


class Sockets:
    """A made-up sysfs, and the devices behind its event nodes."""

    def __init__(self, root):
        self.root = root
        self.devices = {}
        self.ioctls = []
        self._made = count(9)

    def plug(
        self,
        number,
        port,
        controller="0000:01:00.0",
        keys="fff00000000 0 0 0 0",
        usb_id="0079:0006",
    ):
        folder = self.root / f"devices/input{next(self._made)}"
        (folder / "capabilities").mkdir(parents=True)
        (event := self.root / f"class/input/event{number}").mkdir(parents=True)
        (event / "device").symlink_to(folder)
        (folder / "capabilities/key").write_text(keys)
        (folder / "id").mkdir()
        for part, digits in zip(("vendor", "product"), usb_id.split(":"), strict=True):
            (folder / "id" / part).write_text(f"{digits}\n")
        (folder / "phys").write_text(f"usb-{controller}-{port}/input0\n")
        (folder / "name").write_text("Generic USB Joystick\n")
        encoder = self.devices[f"/dev/input/event{number}"] = Encoder()
        return encoder

    def unplug(self, number):
        shutil.rmtree(self.root / f"class/input/event{number}")
        self.devices[f"/dev/input/event{number}"].error = OSError(errno.ENODEV, "No such device")

    def open(self, path):
        if self.devices[path].error:
            raise self.devices[path].error
        return self.devices[path]


@pytest.fixture
def sockets(tmp_path, monkeypatch):
    sockets = Sockets(tmp_path)
    monkeypatch.setattr("firmware_host.inputs.usb.SYSFS", tmp_path)
    monkeypatch.setattr(evdev, "InputDevice", sockets.open)
    monkeypatch.setattr(fcntl, "ioctl", lambda _, *request: sockets.ioctls.append(request))
    return sockets


@pytest.mark.parametrize("numbers", [(0, 1), (1, 0)])
def test_identical_encoders_are_told_apart_by_port(sockets, numbers):
    left, right = sockets.plug(numbers[0], "1.2"), sockets.plug(numbers[1], "1.3")
    bystander = sockets.plug(2, "1.1.2")
    loop = opened(BOX)
    right.tap(T, 288)
    left.tap(T + 20_000, 288)
    loop.read_at(2 * T)
    assert loop.verdicts == [(3, "buzzer", T), (1, "buzzer", T + 20_000)]
    assert sockets.ioctls == [(0x400445A0, struct.pack("i", time.CLOCK_MONOTONIC))] * 2
    assert (left.grabbed, bystander.grabbed) == (True, False)
    assert loop.inputs.next_read_us(None) is None
    loop.inputs.close()
    assert left.closed


def test_the_keys_of_one_report_are_a_dead_heat_and_other_events_are_nothing(sockets):
    encoder = sockets.plug(0, "1.2")
    loop = opened(BOX)
    encoder.send(T - 200, (4, 4, 90001), (1, 288, 1), (3, 0, 127), (1, 300, 1))
    encoder.report(T, {289: 1})
    encoder.report(T + 250_000, {288: 2})
    loop.read_at(2 * T)
    assert [press.heat_us for press in loop.presses] == [T, T]
    assert len(loop.edges) == 2


def test_an_encoder_can_be_unplugged_mid_press_and_come_back_as_another_node(sockets):
    encoder, other = sockets.plug(0, "1.2"), sockets.plug(1, "1.3")
    loop = opened(BOX)
    encoder.report(T, {288: 1})
    loop.read_at(T)
    sockets.unplug(0)
    loop.read_at(T + 50_000)
    other.tap(2 * T, 288)
    assert headlines(loop.run(20 * T).faults) == ["USB buttons unplugged: 1.2"]
    assert (encoder.closed, loop.inputs.filenos()) == (True, [other.fd])

    again = sockets.plug(7, "1.2")
    again.error = PermissionError()
    assert len(loop.run(22 * T).faults.standing) == 1
    again.error = None
    assert headlines(loop.run().faults) == []
    again.tap(30 * T, 288)
    loop.read_at(31 * T)
    assert loop.verdicts == [(1, "buzzer", T), (3, "buzzer", 2 * T), (1, "buzzer", 30 * T)]


def test_a_box_starts_without_its_encoder_and_says_which_ports_have_one(sockets):
    sockets.plug(0, "1.3")
    [fault] = opened(BOX).faults.standing
    assert "No buttons are in USB port 1.2" in fault.detail
    assert "0000:01:00.0-1.3" in fault.detail


def test_evdev_is_loaded_at_the_start_and_not_when_an_encoder_comes(sockets, monkeypatch):
    monkeypatch.delitem(sys.modules, "evdev")
    opened(BOX)
    assert "evdev" in sys.modules


def test_a_key_that_is_down_when_plugged_in_is_stuck_and_no_press(sockets):
    sockets.plug(1, "1.3")
    sockets.plug(0, "1.2").down = {289}
    loop = opened(BOX).run()
    assert (headlines(loop.faults), loop.presses) == (["Stuck button: buzzer (Hal)"], [])


def test_dropped_events_are_reported_and_the_keys_are_read_again(sockets):
    sockets.plug(1, "1.3")
    encoder = sockets.plug(0, "1.2")
    loop = opened(BOX)
    encoder.down = {289}
    encoder.send(T, (0, 3, 0), (1, 288, 1), (0, 0, 0))
    loop.read_at(2 * T)
    assert loop.verdicts == [(2, "buzzer", T)]
    assert headlines(loop.faults) == ["A press may have been missed: buzzer (Hal)"]


def test_eight_seats_play_on_gpio_and_usb_together(sockets, kernel):
    keys = [f"usb:1.2:{0x2C0 + 5 * handset}" for handset in range(4)]
    handsets = sockets.plug(0, "1.2")
    loop = opened(Config(seats=[{"buzzer": line} for line in [*range(ANN, ANN + 4), *keys]]))
    for index in range(4):
        kernel.queue(clean(ANN + index, T + 80_000 * index))
        handsets.tap(T + 80_000 * index + 40_000, 0x2C0 + 5 * index)
    loop.read_at(2 * T)
    assert [press.seat for press in loop.presses] == [1, 5, 2, 6, 3, 7, 4, 8]


@pytest.mark.parametrize(
    ("error", "message"),
    [(PermissionError(), "usermod -aG input"), (OSError(errno.EBUSY, "busy"), "other program")],
)
def test_a_device_that_cannot_be_opened_stops_the_start_with_the_cure(sockets, error, message):
    first = sockets.plug(0, "1.2")
    sockets.plug(1, "1.3").error = error
    with pytest.raises(BuzzboxError, match=message):
        opened(BOX)
    assert first.closed


def test_a_short_port_on_two_controllers_is_refused(sockets):
    sockets.plug(0, "1.2", "xhci-hcd.0")
    sockets.plug(1, "1.2", "xhci-hcd.1")
    with pytest.raises(BuzzboxError, match=r"xhci-hcd.0-1.2 or xhci-hcd.1-1.2"):
        opened(BOX)


def test_without_evdev_the_owner_is_told_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "evdev", None)
    with pytest.raises(BuzzboxError, match="pip install evdev"):
        opened(BOX)


def test_a_keyboard_and_a_buzz_lamp_are_found_in_sysfs(sockets, tmp_path):
    sockets.plug(0, "1.1", keys="1000000000007 ff9f207ac14057ff fffffffffffffffe")
    sockets.plug(1, "1.2")
    lamp = tmp_path / "class/input/event1/device/device/leds/0003:054C:0002.0001::buzz3"
    lamp.mkdir(parents=True)
    assert [device.is_keyboard for device in usb_ports.usb_devices(tmp_path)] == [True, False]
    assert usb_ports.buzz_lamp("1.2", 3, tmp_path) == lamp
    assert usb_ports.buzz_lamp("1.1", 3, tmp_path) is None


TWINS = Config(seats=[{"buzzer": "usb:1.2/1:288"}, {"buzzer": "usb:1.2/2:0x120"}])


@pytest.mark.parametrize("numbers", [(0, 1), (1, 0)])
def test_two_players_on_a_twin_encoder_get_two_seats(sockets, numbers):
    first, second = (sockets.plug(number, "1.2") for number in numbers)
    loop = opened(TWINS)
    second.tap(T, 288)
    first.tap(T + 20_000, 288)
    loop.read_at(2 * T)
    assert loop.verdicts == [(2, "buzzer", T), (1, "buzzer", T + 20_000)]


def test_a_twin_is_opened_only_when_both_halves_are_there(sockets):
    first = sockets.plug(0, "1.2")
    loop = opened(TWINS)
    loop.read_at(T)
    assert not first.grabbed
    second = sockets.plug(1, "1.2")
    loop.read_at(T + 600_000)
    second.tap(T + 700_000, 288)
    loop.read_at(T + 900_000)
    assert loop.verdicts == [(2, "buzzer", T + 700_000)]


def test_a_line_with_no_half_is_still_on_both(sockets):
    halves = sockets.plug(0, "1.2"), sockets.plug(1, "1.2")
    loop = opened(BOX)
    halves[0].tap(T, 288)
    halves[1].tap(T + 100_000, 289)
    loop.read_at(2 * T)
    assert loop.verdicts == [(1, "buzzer", T), (2, "buzzer", T + 100_000)]


def test_a_key_on_both_halves_cannot_also_be_on_one():
    text = '[[seats]]\nbuzzer = "usb:1.2:288"\n[[seats]]\nbuzzer = "usb:1.2/2:288"'
    with pytest.raises(BuzzboxError, match="both halves"):
        parse_config(text, Path("box.toml"))


def test_the_buzz_build_follows_its_handsets_from_port_to_port(sockets):
    gamepad = sockets.plug(0, "1.1", usb_id="054c:05c4")
    loop = opened(config_of("buzz"))
    assert "any USB port" in str(loop.faults.standing[0])
    wired = sockets.plug(1, "1.4", usb_id="054c:0002")
    loop.read_at(T)
    wired.tap(T + 1000, 0x2CF)
    loop.read_at(2 * T)
    sockets.unplug(1)
    loop.read_at(3 * T)
    dongle = sockets.plug(2, "2", controller="xhci-hcd.1", usb_id="054c:1000")
    loop.read_at(4 * T)
    dongle.tap(5 * T, 0x2C2)
    loop.read_at(6 * T)
    assert loop.verdicts == [(4, "buzzer", T + 1000), (None, "yes", 5 * T)]
    assert (gamepad.grabbed, headlines(loop.faults)) == (False, [])
    lamp = sockets.root / "class/input/event2/device/device/leds/0003:054C:1000.0002::buzz4"
    lamp.mkdir(parents=True)
    assert usb_ports.buzz_lamp("buzz", 4, sockets.root) == lamp


def test_two_buzz_sets_are_not_taken_for_one(sockets):
    for number in (0, 1):
        sockets.plug(number, f"1.{number + 1}", usb_id="054c:0002")
    with pytest.raises(BuzzboxError, match="2 sets of Buzz handsets"):
        opened(config_of("buzz"))
