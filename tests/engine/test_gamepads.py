"""A gamepad gives its seat a pad of its own, on a console."""

from firmware_host.engine.messages import EdgesSeen, GamepadsChanged
from firmware_host.engine.presses import Control, Edge
from firmware_host.engine.view.scenes import LiveTestScene
from firmware_host.games.rainbow.events import Slapped
from tests.engine.rig import Rig


def racing(pots):
    rig = Rig().start("rainbow", 1, 2)
    rig.box.hear(GamepadsChanged(pots))
    rig.open_until(centre=False)
    return rig


def slappers(rig):
    return [(slap.seat, slap.outcome) for slap in rig.said(Slapped)]


def test_a_gamepad_slaps_with_no_buzz_and_leaves_the_shared_pots_to_the_other_seat():
    rig = racing({2: 7})
    rig.press(rig.wrong, 2, after_ms=500)
    rig.press(rig.right, after_ms=300)
    assert slappers(rig) == [(2, "error"), (1, "right")]


def test_a_buzz_handset_still_buzzes_for_the_shared_pots():
    rig = racing({2: 4})
    rig.slap(2, rig.right)
    assert slappers(rig) == [(2, "right")]


def test_an_unplugged_seat_goes_back_to_its_key():
    rig = racing({2: 7})
    rig.box.hear(GamepadsChanged({}))
    rig.slap(2, rig.right)
    assert slappers(rig) == [(2, "right")]


def test_the_button_test_passes_over_a_gamepads_pins():
    rig = Rig(button_map={Control(1, "buzzer"): (17,)})
    rig.choose("live_test")
    rig.box.hear(
        EdgesSeen([Edge(rig.now_us * 1000, 100, True), Edge(rig.now_us * 1000 + 10**8, 100, False)])
    )
    rig.wait(500)
    assert isinstance(rig.scene, LiveTestScene)
