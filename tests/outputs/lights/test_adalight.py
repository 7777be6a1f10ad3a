"""The real driver on a real pty, in virtual time."""

import os
import termios
from contextlib import closing
from functools import partial
from itertools import cycle, pairwise, repeat
from types import SimpleNamespace

import pytest
import serial

from firmware_host.config.lights import LightsConfig
from firmware_host.outputs.lights.adalight import AdalightPort
from firmware_host.outputs.lights.dimmer import Dimmer
from firmware_host.support.clock import VirtualClock
from firmware_host.support.faults import Faults
from tests.catalogue import Chain
from tests.outputs.lights.devices import Avr, frame_for, lit
from tests.outputs.lights.views import EVERY_VIEW, S, ring, running, timer
from tests.waiting import wait_for

SAND = timer(running(60))


class Rig:
    def __init__(self, device, pixels=24, baud=115_200):
        self.faults = Faults(self._changed)
        self.changes = 0
        self.now_us = 0
        self.sent_us = []
        self._reader = None
        # How long each frame takes to draw.
        self.drawing_us = repeat(0)
        config = ring(pixels=pixels, driver="adalight", port=str(device), baud=baud)
        self._clock = SimpleNamespace(now_us=lambda: self.now_us, now_ns=lambda: 1000 * self.now_us)
        port = AdalightPort(str(device), baud, self._clock, self._sleep)
        port.send = partial(self._send, port.send)
        self.chain = Chain([config], port, Dimmer(LightsConfig(), pixels), self.faults)

    def _send(self, send, frame):
        self.now_us += next(self.drawing_us)
        if sent := send(frame):
            self.sent_us.append(self.now_us)
        if self._reader:
            self._reader.read(5 if sent else 0)
        return sent

    def _sleep(self, seconds):
        self.now_us += round(seconds * S)

    def _changed(self):
        self.changes += 1

    def run(self, seconds, reader=None, view=SAND):
        end_us = self.now_us + round(seconds * S)

        def woken_within(seconds):
            self.now_us = max(self.now_us, min(end_us, self.now_us + round(seconds * S)))
            return self.now_us >= end_us

        self._reader = reader
        while self.now_us < end_us:
            due_us = self.chain.step(view, self.now_us)
            if not self.chain.play_ahead(view, self._clock, woken_within):
                woken_within((due_us - self.now_us) / S)
        self._reader = None

    @property
    def trouble(self):
        return " ".join(fault.detail for fault in self.faults.standing)


@pytest.fixture
def rig():
    rigs = []
    yield lambda *arguments, **keys: rigs.append(Rig(*arguments, **keys)) or rigs[-1]
    for each in rigs:
        each.chain.close()


@pytest.fixture
def modem_lines(monkeypatch):
    """Gives a pty the DTR line that resets a real board, and the flag that drops it on closing."""
    monkeypatch.setattr(serial.Serial, "_update_dtr_state", lambda self: None)

    def fit(board):
        settings = termios.tcgetattr(board.slave)
        settings[2] |= termios.HUPCL
        termios.tcsetattr(board.slave, termios.TCSANOW, settings)
        return board

    return fit


@pytest.mark.parametrize("pixels", [1, 24, 256, 257])
def test_frames_carry_the_whole_ring_and_the_last_is_dark(plug_in, rig, pixels):
    board = plug_in()
    lights = rig(board.link, pixels)
    lights.run(0.2, board)
    lights.chain.close()
    frames = board.read_until(len(lights.sent_us))
    assert {len(frame) for frame in frames} == {pixels}
    assert (lit(frames[0]), lit(frames[-1]), board.rest) == (pixels, 0, b"")
    assert termios.tcgetattr(board.slave)[5] == termios.B115200


@pytest.mark.parametrize(("baud", "frames"), [(115_200, 34), (57_600, 18), (1_000_000, 60)])
def test_frames_go_as_fast_as_the_line_and_the_gap_allow_and_no_faster(plug_in, rig, baud, frames):
    board = plug_in()
    lights = rig(board.link, 96, baud)
    # Sand so fast that every frame differs from the last.
    lights.run(2, board, timer(running(8)))
    assert sum(at_us >= S for at_us in lights.sent_us) in (frames, frames + 1)


def test_the_model_of_an_avr_loses_every_other_frame_when_there_is_no_gap(plug_in):
    board = plug_in(kind=Avr)
    port = AdalightPort(str(board.link), 115_200, VirtualClock())
    os.write(board.slave, b"".join(frame_for(port, [(shade,) * 3] * 24) for shade in range(6)))
    assert [frame[0][0] for frame in board.read_until(3)] == [0, 2, 4]


@pytest.mark.parametrize("drawing_us", [(0,), (5000, 0, 1500)], ids=["steady", "uneven"])
@pytest.mark.parametrize(
    ("pixels", "baud"), [(1, 9600), (24, 115_200), (60, 115_200), (96, 115_200), (300, 1_000_000)]
)
def test_an_avr_hears_every_frame(plug_in, rig, pixels, baud, drawing_us):
    board = plug_in(kind=Avr, baud=baud)
    lights = rig(board.link, pixels, baud)
    lights.drawing_us, board.now_s = cycle(drawing_us), lambda: lights.now_us / S
    lights.run(2, board, timer(running(3)))
    assert len(board.frames) == len(lights.sent_us) > 50
    assert board.lost == 0


def test_a_frame_is_refused_or_held_until_the_whole_gap_is_over(plug_in):
    clock = VirtualClock()

    def sleep(seconds):
        clock.wait((), clock.now_us() + round(seconds * S))

    with closing(AdalightPort(str(plug_in().link), 100_000, clock, sleep=sleep)) as port:
        frame = frame_for(port, [(1, 2, 3)] * 8)
        assert port.send(frame)
        assert not port.send(frame)
        clock.wait((), port.free_at_us(0))
        assert port.send(frame)
    assert clock.now_us() == 100 * len(frame) + 30 * 8 + 1000


def test_a_frame_that_left_late_still_gets_its_gap(plug_in, rig, monkeypatch):
    lights = rig(plug_in().link, 96)
    queued = property(lambda self: 10 if 0 < lights.now_us < S // 2 else 0)
    monkeypatch.setattr(serial.Serial, "out_waiting", queued)
    lights.run(1)
    assert lights.sent_us[1] >= S // 2 + 30 * 96 + 1000


def test_a_short_timer_changes_its_picture_twenty_times_in_every_second(plug_in, rig):
    board = plug_in()
    lights = rig(board.link)
    lights.run(10, board, timer(running(10)))
    frames = board.read_until(len(lights.sent_us))
    changed = zip(lights.sent_us[1:], pairwise(frames), strict=True)
    seconds = [at_us // S for at_us, (before, after) in changed if before != after]
    assert min(seconds.count(second) for second in range(10)) >= 20


def test_a_still_picture_is_repeated_before_wled_gives_up_on_it(plug_in, rig):
    board = plug_in()
    lights = rig(board.link)
    lights.run(10, board, EVERY_VIEW["full"])
    assert lights.sent_us == list(range(0, 10 * S, S))


def test_a_view_that_looks_the_same_leaves_the_line_idle(plug_in, rig):
    lights = rig(plug_in().link)
    for now_us in (0, 100_000, 200_000):
        lights.chain.step(EVERY_VIEW["full"], now_us)
    assert lights.sent_us == [0]


def test_a_missing_port_is_told_once_and_used_when_it_comes(tmp_path, plug_in, rig):
    lights = rig(tmp_path / "ttyUSB0")
    lights.run(5)
    assert "no such port" in lights.trouble
    board = plug_in()
    lights.run(1, board)
    assert (lit(board.frames[0]), lights.trouble, lights.changes) == (22, "", 2)


def test_a_board_that_comes_back_under_another_name_is_followed(
    tmp_path, plug_in, rig, monkeypatch
):
    board, alias = plug_in(), tmp_path / "by-id" / "usb-WLED"
    monkeypatch.setattr("firmware_host.outputs.lights.adalight.BY_ID", alias.parent)
    alias.parent.mkdir()
    alias.symlink_to(board.link)
    lights = rig(board.link)
    lights.run(1, board)
    board.unplug()
    alias.unlink()
    lights.run(2)
    assert "unplugged" in lights.trouble
    board = plug_in("ttyUSB1")
    alias.symlink_to(board.link)
    lights.run(1, board)
    assert board.frames
    assert (lights.trouble, lights.changes) == ("", 2)


def test_a_stalled_port_loses_whole_frames_only_and_then_shows_the_present(plug_in, rig):
    board = plug_in()
    lights = rig(board.link, 97)
    lights.run(0.5)
    # The kernel moves the first 4 KiB across the pty in its own time, which makes room again.
    wait_for(lambda: board.unread >= 4000)
    lights.run(29.5)
    assert "stopped reading" in lights.trouble
    board.read_until(len(lights.sent_us) - 1)
    lights.run(3, board)
    assert len(board.read_until(len(lights.sent_us))) == len(lights.sent_us) < 30 * 34
    assert (lit(board.frames[-1]), board.rest) == (44, b"")
    assert (lights.trouble, lights.changes) == ("", 2)


def test_frames_do_not_pile_up_in_a_uart_that_has_stopped(plug_in, rig, monkeypatch):
    lights = rig(plug_in().link)
    queued = property(lambda self: 78 * len(lights.sent_us))
    with monkeypatch.context() as patch:
        patch.setattr(serial.Serial, "out_waiting", queued)
        lights.run(3)
    assert len(lights.sent_us) == 1
    assert "stopped reading" in lights.trouble


def test_a_board_that_opening_resets_is_left_to_boot_and_is_not_reset_again(
    plug_in, rig, modem_lines
):
    board = modem_lines(plug_in())
    first, second = rig(board.link), rig(board.link)
    first.run(3, board)
    first.chain.close()
    second.run(0.1, board)
    assert (first.sent_us[0], second.sent_us[0]) == (2 * S, 0)


def test_a_board_that_says_ada_has_booted(plug_in, rig, modem_lines):
    board = modem_lines(plug_in())
    lights = rig(board.link)
    lights.run(0.5)
    os.write(board.master, b"\xfe\x00boot\r\nAda\n")
    lights.run(1, board)
    assert S // 2 <= lights.sent_us[0] < 2 * S


def test_a_port_that_another_box_holds_is_left_to_it(plug_in, rig):
    board = plug_in()
    first, second = rig(board.link), rig(board.link)
    first.run(0.1, board)
    second.run(1)
    assert "another program" in second.trouble
    assert not second.sent_us


def test_a_file_that_is_no_serial_port_is_left_alone(tmp_path, rig):
    notes = tmp_path / "notes.txt"
    notes.write_text("keep me")
    lights = rig(notes)
    lights.run(1)
    assert "Check that port names the controller" in lights.trouble
    assert notes.read_text() == "keep me"
