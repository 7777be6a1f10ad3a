import queue
import threading
from dataclasses import replace
from unittest import mock

import pygame
import pytest

from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.loop import Loop
from firmware_host.engine.events import GamepadSeated
from firmware_host.engine.messages import GamepadsChanged, ScreenChanged
from firmware_host.engine.presses import Control
from firmware_host.engine.view.scenes import JoinScene
from firmware_host.games.rainbow.events import CardOpened, Slapped
from firmware_host.outputs.screen.gamepads import sdl
from firmware_host.outputs.screen.messages import Pressed
from firmware_host.support.clock import RealClock
from tests.catalogue import laptop_config
from tests.engine.rig import Rig
from tests.outputs.screen.gamepads.virtual import BUZZ, ENCODER, GAMEPAD, TWIN_HALF, VirtualDevices
from tests.outputs.screen.watcher import Watcher
from tests.waiting import PATIENCE_S

A, START = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_START
SHOULDER = pygame.CONTROLLER_BUTTON_LEFTSHOULDER


@pytest.fixture
def usb(monkeypatch):
    return VirtualDevices(monkeypatch)


@pytest.fixture
def watcher(usb):
    with Watcher(gamepad_seats=(1, 2, 3, 4)) as watcher:
        watcher.show(Rig().view)
        assert (watcher.next(), watcher.next()) == (ScreenChanged(True), GamepadsChanged({}))
        yield watcher


def pressed(*controls):
    return Pressed(tuple(Control(*control) for control in controls))


@pytest.mark.parametrize(
    ("model", "buttons"), [(GAMEPAD, [0, 13, 11, 14, 12, 2, 3, 1, 4, 6]), (ENCODER, range(10))]
)
def test_one_device_has_every_button_of_a_box(usb, watcher, model, buttons):
    device = usb.plug(model)
    for button in buttons:
        usb.tap((device, button))
    assert watcher.next() == GamepadsChanged({1: 7})
    controls = [(1, "centre"), *((1, pot) for pot in range(1, 8)), (None, "no"), (None, "yes")]
    assert [watcher.next() for _ in controls] == [pressed(each) for each in controls]


def test_a_buzz_set_is_four_seats_and_a_fifth_player_presses_nothing(usb, watcher):
    buzz, extra = usb.plug(BUZZ), usb.plug(GAMEPAD)
    usb.tap(*((buzz, 5 * hand) for hand in range(4)))
    assert [watcher.next() for _ in range(4)][-1] == GamepadsChanged(dict.fromkeys((1, 2, 3, 4), 4))
    assert watcher.next() == pressed(*((seat, "buzzer") for seat in (1, 2, 3, 4)))
    usb.tap((extra, A))
    # The first handset's blue, the second's orange, the third's green and the fourth's yellow.
    usb.tap((buzz, 4), (buzz, 8), (buzz, 12), (buzz, 16))
    assert watcher.next() == pressed((1, 1), (2, 2), (3, 3), (4, 4))


def test_a_twins_halves_are_two_seats_and_a_seat_waits_for_its_gamepad(usb, watcher):
    gamepad = usb.plug(GAMEPAD)
    # A first press that is no buzz only takes the seat.
    usb.tap((gamepad, START))
    usb.unplug(gamepad)
    assert (watcher.next(), watcher.next()) == (GamepadsChanged({1: 7}), GamepadsChanged({}))
    for model, seats in ((TWIN_HALF, [2]), (TWIN_HALF, [2, 3]), (GAMEPAD, [1, 2, 3])):
        usb.tap((usb.plug(model), SHOULDER))
        assert sorted(watcher.next().pots) == seats


def test_the_seats_of_phones_bots_and_the_keyboards_players_are_passed_over(usb, watcher):
    view = Rig().view
    changes = {"phone": "here"}, {"bot": "medium"}, {"signal": "joined"}, {}
    seats = (replace(seat, **change) for seat, change in zip(view.seats, changes, strict=True))
    watcher.show(replace(view, seats=tuple(seats)))
    for wanted in ([4], [3, 4], [2, 3, 4]):
        usb.tap((usb.plug(GAMEPAD), SHOULDER))
        assert sorted(watcher.next().pots) == wanted


def test_two_gamepads_alone_start_a_game_and_tie_in_a_real_daemon(usb):
    updates, loop = queue.Queue(), Loop(RealClock())
    events, views = [], []

    def seen(wanted):
        while not wanted():
            update = updates.get(timeout=PATIENCE_S)
            events.extend(update.events)
            views.append(update.view)

    config = laptop_config().changed("rainbow", {"practice": False, "wait_max_ms": 1000})
    config = config.changed("controls", {"second_yes_ms": 0, "repeat_ms": 0, "late_hand_ms": 0})
    with Daemon(config, loop, seed=1) as daemon:
        daemon.add_mock_buttons(gamepads=True)
        daemon.add_screen(keyboard=True)
        daemon.add_output(mock.Mock(show=updates.put))
        thread = threading.Thread(target=daemon.run)
        thread.start()
        try:
            pads = usb.plug(GAMEPAD), usb.plug(GAMEPAD)
            for count, pad in enumerate(pads, 1):
                usb.tap((pad, A))
                seen(lambda n=count: views and len(getattr(views[-1].scene, "joined", ())) == n)
            usb.tap((pads[0], START))
            seen(lambda: not isinstance(views[-1].scene, JoinScene))
            usb.tap((pads[1], START))
            seen(lambda: any(isinstance(event, CardOpened) for event in events))
            usb.tap(*((pad, pygame.CONTROLLER_BUTTON_DPAD_UP) for pad in pads))
            seen(lambda: sum(isinstance(event, Slapped) for event in events) == 2)
        finally:
            loop.stop()
            thread.join()
    loop.close()
    slaps = [event for event in events if isinstance(event, Slapped)]
    assert {slap.seat for slap in slaps} == {1, 2}
    assert slaps[0].at_us == slaps[1].at_us
    assert [event.seat for event in events if isinstance(event, GamepadSeated)] == [1, 2]


def test_a_dongle_is_woken_by_putting_its_lamps_out(monkeypatch):
    library = mock.Mock()
    for name in ("SDL_hid_open", "SDL_hid_write", "SDL_hid_close"):
        assert hasattr(sdl.pygames_sdl(), name)
        setattr(library, name, mock.Mock(return_value=1))
    monkeypatch.setattr(sdl, "pygames_sdl", lambda: library)
    sdl.wake_dongle()
    library.SDL_hid_open.assert_called_once_with(0x054C, 0x1000, None)
    assert library.SDL_hid_write.call_args.args[1] == bytes(8)
    library.SDL_hid_close.assert_called_once()
