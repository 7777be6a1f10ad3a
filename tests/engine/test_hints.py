"""A press that does nothing is told why, unless it was only late."""

from itertools import pairwise

import pytest

from firmware_host import GameMode
from firmware_host.outputs.audio.programme import HINT_CUE
from firmware_host.support.i18n import say
from tests.catalogue import Programme
from tests.engine.rig import Rig


def told(rig):
    hint = rig.view.hint
    return (say(hint.text), hint.seat) if hint and hint.shows(rig.now_us) else None


def paused(**equipment):
    rig = Rig(**equipment).start("timer")
    rig.pause(after_ms=2000)
    return rig


@pytest.mark.parametrize("layout", ["console", "pads"])
def test_a_seat_that_has_not_joined_is_told_so(layout):
    rig = Rig(layout=layout).start("sketch", 1, 2)
    rig.buzz(3)
    assert told(rig) == ("You can join the next game", 3)


@pytest.mark.parametrize(
    ("menu", "button", "words"),
    [
        ("pause", "buzzer", "The game is paused"),
        ("pause", 7, "There is no number 7 here"),
        ("options", "buzzer", "No need to buzz just now"),
        ("rules", 3, "Pot 3 is not in use just now"),
    ],
)
def test_a_menu_says_why(menu, button, words):
    rig = paused()
    if menu != "pause":
        rig.choose(menu)
    rig.press(button, 1 if button == "buzzer" else None)
    assert told(rig)[0] == words


def test_the_lobby_says_why():
    rig = Rig()
    rig.choose("quiz")
    rig.press("centre")
    assert told(rig)[0] == "The centre is not in use just now"
    rig.press("yes")
    assert told(rig)[0] == "Press your buzzer to join first"


def test_a_hint_runs_out_with_no_event_and_no_deadline():
    rig = paused()
    events, deadline_us = len(rig.events), rig.box.deadline_us
    rig.buzz(2)
    assert told(rig)[1] == 2
    assert len(rig.events) == events
    assert rig.box.deadline_us >= deadline_us
    rig.wait(3000)
    assert told(rig) is None


def test_a_hint_goes_when_its_button_is_found_and_when_the_scene_changes():
    rig = paused()
    rig.press("centre")
    rig.press("no", after_ms=100)
    assert told(rig) is None
    rig.buzz(2)
    rig.press("no", after_ms=300)
    assert told(rig)
    rig.press(1, after_ms=100)
    assert told(rig) is None


@pytest.mark.parametrize("button", ["buzzer", "centre", 2])
def test_a_late_hand_after_a_pause_is_not_told_off(button):
    rig = paused()
    rig.press(button, 1 if button == "buzzer" else None, after_ms=1400)
    assert told(rig) is None


def test_a_hand_aimed_at_the_scene_before_is_not_told_off():
    rig = Rig().start("sketch", 1, 2)
    rig.buzz(3, after_ms=250)
    assert told(rig) is None


def test_drumming_makes_no_hint_flash():
    rig = paused()
    rig.wait(2000)
    for beat in range(100):
        rig.buzz(beat % 4 + 1, after_ms=50)
    times = sorted({update.view.hint.since_us for update in rig.updates if update.view.hint})
    assert min(later - earlier for earlier, later in pairwise(times)) >= 700_000


def test_a_hint_is_heard_once_and_holds_up_no_other_cue():
    rig, programme = paused(), Programme(screenless=False)
    heard = []
    for press in (lambda: rig.buzz(2), lambda: rig.buzz(2, 800), lambda: rig.press("no", None, 1)):
        press()
        programme.add(rig.update, rig.now_us)
        heard.append(programme.take(rig.now_us))
    assert heard == [[HINT_CUE], [], ["move"]]


def test_a_makers_mode_and_a_box_with_no_screen_give_no_hint():
    class Silent(GameMode):
        title = "Silent"

        def start(self, table):
            pass

        def press(self, table, press):
            pass

    for rig in (Rig(modes=(Silent,)).start("custom-1", 1), Rig(only_game="timer")):
        rig.buzz(1)
        assert told(rig) is None
