"""A kiosk's lock, and what it forgets."""

from random import Random

import pytest

from firmware_host.engine.actions.action import HOST_PAGE as HOST
from firmware_host.engine.memory import OptionSet
from firmware_host.engine.menus.unlocking import draw_code
from firmware_host.engine.messages import (
    HostPresence,
    LeaveRequested,
    PairingRequested,
    ShortcutPressed,
)
from firmware_host.engine.view.scenes import CodeScene, IdleScene
from tests.engine.rig import NO_BUTTONS, Rig

CODE = (1, 2, 1, 2)
IDLE_MS = 600_000


def kiosk(memory=None, **box):
    return Rig(memory, **{"kiosk": True, "owner_code": CODE, "phones": True} | box)


def try_code(rig, code):
    for seat in code:
        rig.buzz(seat, 250)
    rig.press("yes", after_ms=250)


def unlock(rig):
    rig.choose("unlock")
    try_code(rig, CODE)
    assert rig.scene.key == "owner"


@pytest.mark.parametrize(("seats", "length"), [(2, 16), (4, 10), (8, 7)])
def test_a_drawn_code_is_long_enough_for_its_buzzers(seats, length):
    codes = {draw_code(range(1, seats + 1), Random(seed)) for seed in range(20)}
    assert (len(codes), {len(code) for code in codes}) == (20, {length})


def test_wrong_codes_slow_down_to_one_a_minute_even_if_the_lock_is_left():
    rig, tries = kiosk(), 0
    rig.choose("unlock")
    while rig.now_us < 3_600_000_000:
        tries += not rig.scene.resting
        try_code(rig, (1, 1, 1, 1))
        rig.press("no", after_ms=250)
        rig.press("yes", after_ms=700)
    assert 55 <= tries <= 66
    try_code(rig, CODE)
    assert rig.scene == CodeScene(0, resting=True)
    rig.wait(60_000)
    try_code(rig, CODE)
    assert rig.scene.key == "owner"


WAYS_OUT = {
    "Back": lambda rig: rig.choose("back"),
    "Escape": lambda rig: rig.tell(ShortcutPressed("escape")),
    "waiting": lambda rig: rig.wait(60_000),
    "the host's Resume": lambda rig: rig.tap(HOST, "resume"),
    "the host's Quit and new game": lambda rig: rig.tap(HOST, "confirm", "sketch"),
    "pairing": lambda rig: (rig.choose("host_page"), rig.tell(PairingRequested("123456"))),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_every_way_out_of_the_owners_menu_locks_it(way):
    rig = kiosk().start("quiz", 1, 2)
    rig.tell(HostPresence(online=True))
    rig.pause()
    unlock(rig)
    assert "option/volume" in rig.offered(HOST)
    WAYS_OUT[way](rig)
    assert "option/volume" not in rig.offered(HOST)
    if way != "waiting":
        rig.wait(2 * 60_000)
        assert not isinstance(rig.scene, IdleScene)


def test_the_hosts_page_stores_a_kiosks_other_options():
    rig = kiosk()
    rig.tell(HostPresence(online=True))
    rig.tap(HOST, "option/pace", text="family")
    assert OptionSet("pace", "family") in rig.notes


def test_phones_cannot_tap_the_code():
    rig = kiosk(owner_code=(1, 1, 1, 1), **NO_BUTTONS)
    rig.join("Ann")
    rig.tap("Ann", "menu", "unlock")
    for _ in range(4):
        rig.buzz(1)
    rig.tap("Ann", "unlock")
    assert rig.scene.refused


def test_with_no_buzzers_for_a_code_only_the_hosts_page_unlocks():
    rig = kiosk(owner_code=None, **NO_BUTTONS)
    rig.join("Ann")
    rig.tap("Ann", "menu", "unlock", "unlock", "back")
    rig.tell(HostPresence(online=True))
    rig.tap(HOST, "unlock")
    rig.tell(HostPresence(online=False))
    assert (rig.scene.key, rig.offered("Ann").keys()) == ("owner", {"name", "face", "go"})


@pytest.mark.parametrize("leaves", [True, False])
@pytest.mark.parametrize("plays", [True, False])
def test_a_rude_name_is_gone_once_it_rests(leaves, plays):
    rig = kiosk()
    rig.join("Rude")
    if plays:
        rig.start("quiz", 1, 5)
    if leaves:
        rig.tell(LeaveRequested("Rude"))
    rig.wait(IDLE_MS)
    assert rig.view.guest_generation == 1
    assert "Rude" not in repr(rig.remembered())
    seen = len(rig.updates)
    rig.choose("resume" if plays else "quiz")
    assert "Rude" not in repr(rig.updates[seen:])


@pytest.mark.parametrize(("idle_ms", "names"), [(IDLE_MS - 1, ["Ann"]), (IDLE_MS, [])])
def test_it_keeps_its_guests_through_a_short_power_cut_only(idle_ms, names):
    first = kiosk()
    first.join("Ann")
    rig = kiosk(first.remembered(idle_ms))
    assert (list(rig.names.values())[4:], rig.view.guest_generation) == (names, 1 - len(names))
    rig.wait(IDLE_MS)
    assert len(rig.names) == 4


def test_no_guests_phone_keeps_it_unlocked():
    rig = kiosk()
    unlock(rig)
    rig.wait(20_000)
    rig.join("Ann")
    rig.tap("Ann", "name", text="Annie", after_ms=15_000)
    rig.press("buzzer", 5, after_ms=15_000)
    rig.wait(10_000)
    assert isinstance(rig.scene, IdleScene)
