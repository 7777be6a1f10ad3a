import pytest

from firmware_host.engine.events import RaceRun
from firmware_host.engine.memory import Memory
from firmware_host.games.quiz.settings import QuizSettings
from tests.engine.rig import Rig


def test_shows_the_full_ranking_with_gaps_and_judges_down_it():
    rig = Rig().start("quiz", 1, 2, 3)
    rig.press("yes")
    for seat, after_ms in [(2, 900), (4, 1), (3, 0.06), (1, 4000)]:
        rig.buzz(seat, after_ms)
    rig.press("no")
    rig.press("yes")
    (run,) = rig.said(RaceRun)
    finishes = [(f.seat, f.gap_us, f.right) for f in run.race.finishes]
    assert finishes == [(2, 0, False), (3, 1060, True), (1, 4_001_060, None)]
    assert rig.state["scores"] == [0, 0, 1]


def test_with_no_screen_yes_arms_or_accepts_and_no_rejects_or_disarms():
    rig = Rig(only_game="quiz")
    phases = []
    for step in ("yes", "no", "yes", 1, "no", 2, "yes"):
        rig.buzz(step) if isinstance(step, int) else rig.press(step)
        phases.append(rig.scene.phase)
    assert phases == ["armed", "ready", "armed", "claim", "armed", "claim", "ready"]


@pytest.mark.parametrize("begun_with_a_screen", [False, True])
def test_with_no_screen_it_never_ends_and_never_goes_idle(begun_with_a_screen):
    saved = Rig().start("quiz", 1, 2, 3, 4).saved if begun_with_a_screen else None
    rig = Rig(Memory(game=saved), only_game="quiz")
    for _ in range(12):
        rig.press("yes", after_ms=3_600_000)
        rig.buzz(1)
        rig.press("yes")
    assert rig.state == {"scores": [12, 0, 0, 0], "winners": []}


def test_a_drummer_is_locked_out_as_the_buzzers_open():
    rig = Rig(only_game="quiz")
    for _ in range(5):
        rig.buzz(1, 110)
    rig.press("yes", after_ms=30)
    rig.buzz(1, 80)
    rig.buzz(1, 110)
    assert rig.signal(1) == "locked"
    rig.buzz(2, 60)
    rig.buzz(1, 50)
    rig.buzz(1, 220)
    assert [finish.seat for finish in rig.scene.race.finishes] == [2, 1]


@pytest.mark.parametrize("button", ["yes", "no"])
def test_a_press_that_was_on_its_way_before_the_buzz_is_no_verdict(button):
    rig = Rig().start("quiz", 1, 2)
    rig.press("yes")
    rig.buzz(1)
    rig.press(button, after_ms=60)
    assert (rig.scene.claimant, rig.state["scores"]) == (1, [0, 0])
    rig.press("yes")
    assert rig.state["scores"] == [1, 0]


def test_a_quiz_with_no_target_ends_with_a_podium():
    rig = Rig(sections=[QuizSettings(points_to_win=0)]).start("quiz", 1, 2)
    rig.press("yes")
    rig.buzz(2)
    rig.press("yes")
    rig.pause("quit", after_ms=1000)
    rig.press("yes")
    assert (rig.scene.winners, rig.saved.finished, rig.saved.abandoned) == ((2,), True, False)
