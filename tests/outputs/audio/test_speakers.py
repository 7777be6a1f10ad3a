"""Sound reaches the right card of each board, and follows the plugs."""

import time

import pytest

from firmware_host.engine import events as engine
from firmware_host.outputs.audio import open_audio, player, sdl
from firmware_host.outputs.audio.cards import read_cards, takes_sound
from firmware_host.outputs.audio.outlets import Outlet, find_outlets
from firmware_host.support.clock import RealClock
from firmware_host.support.faults import Faults
from tests.catalogue import Config
from tests.outputs.audio.boards import (
    HAT,
    HDMI,
    HDMI0,
    HDMI1,
    JACK,
    LOOPBACK,
    MICROPHONE,
    MONITOR,
    TV,
    USB,
    Board,
    edid,
)
from tests.outputs.audio.helpers import likeness, update
from tests.waiting import wait_for


class Listener:
    """Starts the box's sound on a board, and notes each stream that it opens."""

    def __init__(self, board, monkeypatch):
        self.board = board
        self.faults = Faults()
        self.opened = []
        self.looks = 0
        self.audio = None
        self._open_mixer = sdl.open_mixer
        monkeypatch.setattr(sdl, "open_mixer", self._open)
        monkeypatch.setattr("firmware_host.outputs.audio.speaker.find_outlets", self._look)

    def start(self, device=""):
        self.audio = open_audio(Config(sound={"device": device}), RealClock(), self.faults)
        self.settle()

    def settle(self):
        looks = self.looks
        wait_for(lambda: self.looks > looks + 3)

    def change(self):
        self.board.update()
        self.settle()

    def hears_only(self, card):
        self.audio.show(update(engine.Buzzed(0, 3, 1)))
        wait_for(self.board.playing)
        self.audio.close()
        assert self.board.playing() == [card]
        assert likeness(self.board.recording(card), "seat_3") > 0.99
        assert self.faults.standing == ()

    def _open(self, buffer, name, pcm):
        self._open_mixer(buffer, name, pcm)
        self.opened.append(pcm or name)

    def _look(self, device, root):
        self.looks += 1
        return find_outlets(device, root)


@pytest.fixture
def board(tmp_path, monkeypatch):
    board = Board(tmp_path, monkeypatch)
    yield board
    board.close()


@pytest.fixture
def box(board, monkeypatch):
    monkeypatch.setattr(player, "ROOT", board.root)
    monkeypatch.setattr(player, "LOOK_US", 10_000)
    monkeypatch.setattr(player, "LINGER_S", 30)
    monkeypatch.setattr("firmware_host.outputs.audio.programme.STALE_US", 30_000_000)
    box = Listener(board, monkeypatch)
    yield box
    box.audio.close()


@pytest.mark.parametrize(
    ("model", "added", "screens", "right"),
    [
        ("Pi 3", [], {"vc4hdmi": TV}, HDMI),
        ("Pi 3", [], {}, JACK),
        ("Pi 3", [USB], {"vc4hdmi": TV}, USB),
        ("Pi 4", [], {"vc4hdmi0": TV}, HDMI0),
        ("Pi 4", [], {"vc4hdmi1": TV}, HDMI1),
        ("Pi 4", [], {"vc4hdmi0": MONITOR}, JACK),
        ("Pi 4", [MICROPHONE, LOOPBACK], {"vc4hdmi0": TV}, HDMI0),
        ("Pi 4", [HAT], {"vc4hdmi0": TV}, HAT),
        ("Pi 5", [], {"vc4hdmi0": TV, "vc4hdmi1": TV}, HDMI0),
        ("Pi 5", [], {"vc4hdmi0": MONITOR, "vc4hdmi1": TV}, HDMI1),
        ("Pi 5", [MICROPHONE, USB], {}, USB),
        ("Zero 2 W", [], {"vc4hdmi": TV}, HDMI),
        ("Zero 2 W", [USB], {}, USB),
    ],
    ids=lambda value: getattr(value, "id", None),
)
def test_sound_finds_the_speaker(board, box, model, added, screens, right):
    board.be(model, *added, **screens)
    box.start()
    box.hears_only(right)
    assert len(box.opened) == 1


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("usb", USB),
        ("HDMI", HDMI0),
        ("jack", JACK),
        ("vc4hdmi1", HDMI1),
        ("default", JACK),
        # Release 1's doctor listed these. The last would not open.
        ("bcm2835 Headphones, bcm2835 Headphones", JACK),
        ("UACDemoV1.0, USB Audio", USB),
        ("vc4-hdmi-1, MAI PCM i2s-hifi-0", HDMI1),
    ],
    ids=lambda value: getattr(value, "id", None),
)
def test_the_owner_names_the_speaker(board, box, name, right):
    board.be("Pi 4", USB, vc4hdmi0=TV, vc4hdmi1=MONITOR)
    box.start(name)
    box.hears_only(right)


def test_a_name_that_only_sdl_knows(board, box):
    board.be("Pi 4", USB)
    (board.root / "proc/asound/cards").unlink()
    box.start("UACDemoV1.0, USB Audio")
    box.hears_only(USB)


def test_a_named_speaker_has_no_stand_in(board, box):
    board.be("Pi 4", vc4hdmi0=TV)
    box.start("usb")
    assert box.opened == []
    assert 'cannot go to "usb"' in box.faults.standing[0].detail
    board.cards.append(USB)
    box.change()
    box.hears_only(USB)


def test_sound_follows_each_plug(board, box):
    board.be("Pi 4")
    box.start()
    board.screens = {"vc4hdmi0": TV}
    box.change()
    board.cards.append(USB)
    box.change()
    board.screens = {"vc4hdmi1": TV}
    box.change()
    board.cards.remove(USB)
    box.change()
    box.hears_only(HDMI1)
    assert [pcm.partition("=")[2] for pcm in box.opened] == [
        card.id for card in (JACK, HDMI0, USB, HDMI1)
    ]


def test_a_better_speaker_that_refuses_is_tried_without_a_gap_in_the_sound(board, box):
    board.busy = {USB}
    board.be("Pi 3", USB, vc4hdmi=TV)
    box.start()
    box.settle()
    assert box.opened == ["sysdefault:CARD=vc4hdmi"]
    board.busy = set()
    box.change()
    box.hears_only(USB)


@pytest.mark.parametrize("screens", [{}, {"vc4hdmi": MONITOR}], ids=["no screen", "monitor"])
def test_a_box_that_never_had_a_speaker_has_no_fault(board, box, caplog, screens):
    board.be("Zero 2 W", **screens)
    box.start()
    assert (box.opened, box.faults.standing, caplog.text) == ([], (), "")


def test_a_speaker_that_goes_is_a_fault_until_it_is_back(board, box):
    board.be("Zero 2 W", USB)
    box.start()
    board.be("Zero 2 W")
    box.settle()
    assert "The speaker has gone" in box.faults.standing[0].detail
    board.be("Zero 2 W", USB)
    box.settle()
    box.hears_only(USB)


def test_the_only_speaker_will_not_open(board, box):
    board.busy = {USB}
    board.be("Zero 2 W", USB)
    box.start()
    assert 'cannot go to "UACDemoV10"' in box.faults.standing[0].detail


@pytest.mark.parametrize(("added", "right", "streams"), [([], HDMI0, 2), ([USB], USB, 1)])
def test_only_hdmi_starts_afresh_once_a_new_mode_has_settled(
    board, box, monkeypatch, added, right, streams
):
    monkeypatch.setattr(player, "MODE_SETTLES_US", 200_000)
    board.be("Pi 4", *added, vc4hdmi0=TV)
    box.start()
    settled_s = time.monotonic() + 0.2
    box.audio.display_changed()
    wait_for(lambda: len(box.opened) > 1 or time.monotonic() > settled_s)
    assert time.monotonic() > settled_s
    box.settle()
    assert len(box.opened) == streams
    box.hears_only(right)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pipewire-0", ""),
        ("pulse/native", ""),
        ("etc/asound.conf", "defaults.pcm.card 1"),
        (".asoundrc", "pcm.!default {\n  type bluealsa\n}"),
    ],
)
def test_a_sound_server_or_the_owners_alsa_default_is_followed(board, name, text):
    board.be("Pi 4", USB, vc4hdmi0=TV)
    (board.root / name).parent.mkdir(exist_ok=True)
    (board.root / name).write_text(text)
    assert find_outlets("", board.root) == [Outlet()]


def test_an_alsa_file_that_sets_no_default_changes_nothing(board):
    board.be("Pi 4", vc4hdmi0=TV)
    (board.root / ".asoundrc").write_text("# pcm.!default hw:0\npcm.mine hw:1\n")
    assert find_outlets("", board.root)[0].card.id == "vc4hdmi0"


def test_an_older_kernels_listing(tmp_path):
    (tmp_path / "proc/asound").mkdir(parents=True)
    (tmp_path / "proc/asound/cards").write_text(
        " 0 [b1             ]: bcm2835_hdmi - bcm2835 HDMI 1\n"
        " 1 [Headphones     ]: bcm2835_headphonbcm2835 Headphones - bcm2835 Headphones\n"
        "10 [W              ]: USB-Audio - Pico 2 W\n"
    )
    (tmp_path / "proc/asound/pcm").write_text(
        "00-00: bcm2835 HDMI 1 : bcm2835 HDMI 1 : playback 4\n"
        "01-00: bcm2835 Headphones : bcm2835 Headphones : playback 4\n"
    )
    assert [(card.id, card.socket, card.sink) for card in read_cards(tmp_path)] == [
        ("b1", "hdmi", "unknown"),
        ("Headphones", "jack", None),
    ]


@pytest.mark.parametrize(
    ("data", "sound"),
    [
        (edid(0x02, 3, 4, 0x40), True),
        (edid(0x02, 3, 11, 0, 0x42, 0x10, 0x04, 0x23, 0x09, 0x07, 0x01), True),
        (edid(0x70, 3, 4, 0x40), False),
        (edid(0x02, 3, 255, 0, *[0x5F] * 124), False),
        (MONITOR, False),
        (TV[:128], False),
        (TV[:200], False),
    ],
    ids=["flag", "block", "DisplayID", "overrun", "monitor", "DVI", "cut short"],
)
def test_whether_a_screen_takes_sound(data, sound):
    assert takes_sound(data) == sound
