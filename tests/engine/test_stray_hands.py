"""A worn switch acts once, and nothing is lost to a hand that did not mean it."""

from random import Random

import pytest

from firmware_host import GameMode
from firmware_host.engine import events
from firmware_host.engine.events import FalseStart, PowerOffAsked, Undone
from firmware_host.engine.memory import Memory, SavedGame
from firmware_host.engine.messages import (
    FrameShown,
    ScreenChanged,
)
from firmware_host.engine.view.scenes import IdleScene
from firmware_host.games.quiz.settings import QuizSettings
from firmware_host.games.rainbow.events import FloorGiven, Slapped
from firmware_host.support.i18n import say
from tests.engine.rig import Rig


def three_claims():
    rig = Rig(only_game="quiz")
    rig.press("yes")
    for seat in (1, 2, 3):
        rig.buzz(seat, 100)
    return rig


@pytest.mark.parametrize(("gaps_ms", "rejected"), [([199.999], 1), ([200], 2), ([150, 50], 2)])
def test_a_repeat_is_no_second_verdict_and_does_not_restart_the_200_ms(gaps_ms, rejected):
    rig = three_claims()
    for gap_ms in (500, *gaps_ms):
        rig.press("no", after_ms=gap_ms)
    assert len(rig.said(events.Rejected)) == rejected


def test_a_repeated_no_pauses_a_timer_and_does_not_reset_it():
    rig = Rig(only_game="timer")
    rig.press("yes")
    rig.press("no", after_ms=900)
    rig.press("no", after_ms=80)
    rig.wait(5000)
    assert rig.sand_ms == 59_100


@pytest.mark.parametrize("layout", ["console", "pads"])
def test_a_repeat_does_not_leave_the_game_just_joined_and_holds_up_no_other_seat(layout):
    rig = Rig(layout=layout)
    rig.choose("rainbow")
    for seat, after_ms in ((1, 500), (2, 1), (1, 130)):
        rig.buzz(seat, after_ms)
    assert rig.scene.joined == (1, 2)


def test_a_press_that_did_nothing_does_not_hold_up_the_next():
    rig = Rig(only_game="quiz", sections=[QuizSettings(false_start_ms=0)])
    rig.buzz(1)
    rig.press("yes", after_ms=50)
    rig.buzz(1, 50)
    assert rig.scene.claimant == 1


def test_a_repeated_pot_is_not_the_next_seats_answer():
    rig = Rig().start("rainbow", 1, 2)
    rig.open_until(centre=False)
    rig.buzz(1, 500)
    rig.buzz(2, 10)
    rig.press(wrong := rig.wrong, after_ms=300)
    rig.press(wrong, after_ms=130)
    assert [slap.seat for slap in rig.said(Slapped)] == [1]
    assert rig.said(FloorGiven)[-1].seat == rig.scene.floor == 2


def test_a_repeat_is_still_a_false_start():
    rig = Rig().start("rainbow", 1, 2)
    rig.press("yes")
    rig.buzz(2, 100)
    rig.buzz(2, 100)
    assert len(rig.said(FalseStart)) == 2


def test_a_makers_mode_hears_every_repeat():
    class Drum(GameMode):
        title = "Drum"

        def start(self, table):
            pass

        def press(self, table, press):
            table.award(press.seat)

    rig = Rig(modes=(Drum,)).start("custom-1", 1)
    for _ in range(10):
        rig.buzz(1, 100)
    assert rig.view.seats[0].score == 10


def with_a_card_open(layout="console"):
    rig = Rig(layout=layout, can_power_off=True).start("rainbow", 1, 2)
    for _ in range(3):
        rig.open_card()
        rig.wait(10_000)
    rig.open_card()
    return rig


def assert_nothing_lost(rig):
    assert not rig.said(Undone | PowerOffAsked)
    assert not any(note.abandoned for note in rig.notes if isinstance(note, SavedGame))


@pytest.mark.parametrize("pots", [(2, 2, 2), (6, 1), (7, 1)])
def test_late_slaps_after_a_pause_do_nothing(pots):
    rig = with_a_card_open()
    rig.pause()
    paused = rig.scene
    for pot in pots:
        rig.press(pot, after_ms=400)
    assert rig.scene == paused


def test_pots_rest_for_as_long_as_the_screen_is_lost():
    rig = with_a_card_open()
    rig.box.hear(ScreenChanged(visible=False))
    rig.press(1, after_ms=60_000)
    assert rig.scene.key == "pause"
    rig.box.hear(ScreenChanged(visible=True))
    rig.press(1)
    assert rig.scene.phase == "ready"


def test_pots_work_at_once_after_a_quick_resume():
    rig = Rig().start("timer")
    rig.pause()
    rig.press("yes", after_ms=800)
    rig.press(1, after_ms=100)
    assert rig.sand_ms == 15_000


@pytest.mark.parametrize(
    ("pots", "label", "done"),
    [
        ((2, 2), "Undo", lambda rig: rig.said(Undone)),
        ((5, 1, 1), "Quit", lambda rig: rig.saved.abandoned),
        ((6, 1, 1), "Power off", lambda rig: rig.said(PowerOffAsked)),
    ],
)
def test_a_pot_only_points_at_what_would_lose_something_and_yes_does_it(pots, label, done):
    rig = with_a_card_open()
    rig.pause()
    for pot in pots:
        rig.press(pot)
    assert_nothing_lost(rig)
    assert [say(p.action) for p in rig.view.prompts if p.button == "yes"] == [label]
    rig.press("yes")
    assert done(rig)


@pytest.mark.parametrize("layout", ["console", "pads"])
def test_a_kept_game_survives_any_pots_and_buzzers(layout):
    saved = with_a_card_open(layout).saved
    for seed in range(100):
        rng, rig = Random(seed), Rig(Memory(game=saved), layout=layout, can_power_off=True)
        rig.wait(600_000)
        for _ in range(30):
            seat, after_ms = rng.randint(1, 4), rng.choice([50, 300, 2000])
            if button := rng.choice([*range(1, 8), "centre", None]):
                rig.press(button, seat if layout == "pads" else None, after_ms)
            else:
                rig.buzz(seat, after_ms)
        assert_nothing_lost(rig)
        assert (rig.state, rig.said(events.Resumed)) == (saved.summary, [])


def test_a_game_that_lacks_a_seat_is_explained_and_only_yes_replaces_it():
    saved = Rig().start("rainbow", 1, 4).saved
    rig = Rig(Memory(game=saved, next_game_id=2), seat_names=("A", "B"))
    assert rig.scene == IdleScene()
    assert [say(f.headline) for f in rig.view.faults] == ["The saved game needs seat 4 (D)"]
    rig.choose()
    rig.press(4)
    assert (rig.scene.key, rig.notes) == ("main", [])
    rig.press("yes")
    assert (rig.saved.game, rig.view.faults) == ("timer", ())


def test_a_box_with_no_screen_says_why_it_did_not_resume():
    memory = Memory(game=Rig(only_game="quiz").saved, next_game_id=2)
    assert Rig(memory, only_game="quiz").box.why_not_resumed is None
    for changed in ({"only_game": "timer"}, {"only_game": "quiz", "seat_names": ("A", "B")}):
        assert "saved game of quiz does not fit" in Rig(memory, **changed).box.why_not_resumed


def test_a_card_opens_no_earlier_than_a_press_already_judged_a_false_start():
    rig = Rig(screen=True).start("rainbow", 1, 2)
    rig.open_card()
    frame_us = rig.now_us + 1000
    rig.buzz(2, 5)
    rig.box.hear(FrameShown(rig.scene.serial, frame_us))
    rig.wait(1)
    assert rig.scene.countdown.since_us == rig.said(FalseStart)[0].at_us
