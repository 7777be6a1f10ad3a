"""The real driver on loopback, against a display that follows DDP's own description."""

import select
import socket
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest

from firmware_host.config.lights import LightsConfig
from firmware_host.engine.update import Update
from firmware_host.outputs.lights import open_lights
from firmware_host.outputs.lights.ddp import DdpPort
from firmware_host.outputs.lights.dimmer import Dimmer
from firmware_host.support.clock import RealClock
from firmware_host.support.faults import Faults
from tests.catalogue import Chain, parse_config
from tests.outputs.lights.views import S, ring, running, timer
from tests.waiting import wait_for

SAND = timer(running(60))


class Display:
    def __init__(self, port=0):
        self.socket = socket.socket(type=socket.SOCK_DGRAM)
        self.socket.bind(("127.0.0.1", port))
        self.address = self.socket.getsockname()
        self.buffer, self.shown, self.numbers = bytearray(), [], []

    def read(self):
        while select.select([self.socket], [], [], 0)[0]:
            self._take(self.socket.recv(65536))
        return self.shown

    def _take(self, packet):
        assert len(packet) <= 1450
        flags, numbering, kind = (f"{byte:08b}" for byte in packet[:3])
        # V V x T S R Q P: version 1, and a plain write.
        assert flags[:7] == "0100000"
        assert numbering[:4] == "0000"
        # C R TTT SSS: a standard type, RGB, with 8 bits for each colour.
        assert (kind[:2], kind[2:5], kind[5:]) == ("00", "001", "011")
        assert packet[3] == 1
        offset, length = int.from_bytes(packet[4:8], "big"), int.from_bytes(packet[8:10], "big")
        assert length == len(packet) - 10
        assert offset <= len(self.buffer)
        self.buffer[offset : offset + length] = packet[10:]
        if number := int(numbering, 2):
            self.numbers.append(number)
        if flags[7] == "1":
            self.shown.append(bytes(self.buffer))


@pytest.fixture
def display():
    made = Display()
    with made.socket:
        yield made


class Rig:
    def __init__(self, address):
        self.now_us, self.changes = 0, 0
        self.faults = Faults(self._changed)
        config = ring(driver="ddp", port="{}:{}".format(*address))
        port = DdpPort(config.address, SimpleNamespace(now_us=lambda: self.now_us))
        self.chain = Chain([config], port, Dimmer(LightsConfig(), 24), self.faults)

    def _changed(self):
        self.changes += 1

    def run(self, seconds, display=None, view=SAND):
        end_us = self.now_us + seconds * S
        while self.now_us < end_us:
            self.now_us = max(self.now_us, self.chain.step(view, self.now_us))
            if display:
                display.read()


@pytest.mark.parametrize("pixels", [1, 24, 480, 481, 960, 1024])
def test_a_frame_of_any_length_is_shown_whole_and_once(display, pixels):
    port = DdpPort(display.address, RealClock())
    frames = [bytes((index * step) % 251 for index in range(3 * pixels)) for step in range(1, 9)]
    for frame in frames:
        port.send(frame)
    port.close()
    assert display.read() == frames


def test_the_sand_drains_in_numbered_packets_and_the_ring_ends_dark(display):
    rig = Rig(display.address)
    rig.run(30, display)
    assert sum(display.shown[-1]) == pytest.approx(sum(display.shown[0]) / 2, rel=0.2)
    assert all(later == earlier % 15 + 1 for earlier, later in pairwise(display.numbers))
    rig.chain.close()
    assert display.read()[-2:] == [bytes(72)] * 2
    assert not rig.changes


def test_a_still_ring_is_sent_often_enough_to_keep_wled_from_its_own_effect(display):
    rig = Rig(display.address)
    rig.run(10, display, timer(running(60).stopped(0)))
    assert 10 <= len(display.shown) <= 11
    rig.chain.close()


def test_a_refusal_is_one_steady_fault_until_the_controller_is_back(display):
    rig = Rig(display.address)
    rig.run(1, display)
    display.socket.close()
    rig.run(10)
    assert "nothing there takes DDP" in rig.faults.standing[0].detail
    assert rig.changes == 1
    back = Display(display.address[1])
    with back.socket:
        rig.run(2, back)
        assert back.shown
        assert not rig.faults.standing
        rig.chain.close()


def test_a_name_that_is_not_found_is_a_fault_with_its_cure(monkeypatch):
    def unknown(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    rig = Rig(("localhost", 9))
    rig.run(2)
    assert "set port to its IP address" in rig.faults.standing[0].detail


def test_two_rings_in_a_config_reach_the_controller_as_one_chain(display):
    each = f'[[rings]]\ndriver = "ddp"\nport = "localhost:{display.address[1]}"\npixels = 12\n'
    clock = RealClock()
    lights = open_lights(parse_config(each * 2, Path("box.toml")), clock, Faults())
    lights.show(Update(timer(running(60, clock.now_us()))))
    try:
        wait_for(display.read)
    finally:
        lights.close()
    assert len(display.shown[0]) == 72
    assert any(display.shown[0])


@pytest.mark.parametrize(
    ("port", "address"),
    [
        ("wled-ring.local", ("wled-ring.local", 4048)),
        ("192.0.2.7", ("192.0.2.7", 4048)),
        ("192.0.2.7:4049", ("192.0.2.7", 4049)),
        ("http://192.0.2.7/", ("192.0.2.7", 4048)),
    ],
)
def test_an_address_may_be_copied_from_the_browser(port, address):
    assert ring(driver="ddp", port=port).address == address
