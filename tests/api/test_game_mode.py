import enum
import pickle
import runpy
import sys
from pathlib import Path

import pytest

from firmware_host import GameMode
from firmware_host.engine.events import GameFailed, GameWon
from firmware_host.engine.view.scenes import FailureScene, IdleScene, NoticeScene, PodiumScene
from tests.catalogue import cues_for
from tests.engine.rig import Rig

EXAMPLES = Path(__file__).parents[2] / "docs/examples"


def playing(**methods):
    parts = {"title": "Mine", "start": lambda *_: None, "press": lambda *_: None} | methods
    return Rig(modes=(type("Mine", (GameMode,), parts),)).start("custom-1", 1, 3)


def after(act):
    """A game whose mode has done this, at a buzz."""
    rig = playing(press=lambda _, table, __: act(table))
    rig.buzz(1)
    return rig


def cues(rig):
    return cues_for(rig.update.events, screenless=False)


def test_the_recipe_is_judged_by_the_host():
    mode = runpy.run_path(str(EXAMPLES / "name_that_tune.py"))["NameThatTune"]
    rig = Rig(modes=(mode,)).start("custom-1", 1, 2)
    rig.buzz(2)
    assert (rig.scene.question, rig.signal(2), cues(rig)) == ("Is B right?", "first", ["seat_2"])
    assert [prompt.button for prompt in rig.view.prompts] == ["yes", "no"]
    rig.buzz(1)
    rig.press("no")
    assert (rig.scene.question, rig.signal(2), cues(rig)) == ("", "joined", ["wrong"])
    rig.pause("resume", after_ms=2000)
    for _ in range(3):
        rig.buzz(1)
        rig.press("yes")
    assert isinstance(rig.scene, PodiumScene)
    assert rig.scene.standings == ((1, 3), (2, -1))


def test_a_bouncing_no_answers_one_question():
    answers = []

    def host_said(_, table, yes):
        answers.append(yes)
        table.ask_host(f"Question {len(answers)}")

    rig = playing(start=lambda _, table: table.ask_host("First"), host_said=host_said)
    rig.press("no")
    rig.press("no", after_ms=90)
    rig.press("yes")
    assert answers == [False, True]


def test_choices_stay_until_the_next_message():
    rig = playing(
        start=lambda _, table: table.say("Pick\none", ["Tea", "Cake"]),
        press=lambda _, table, press: table.say(f"Pot {press.button}"),
    )
    assert rig.scene == NoticeScene("Mine", "Pick\none", ("Tea", "Cake"))
    assert rig.view.prompts[0].button == "pots"
    rig.press(2)
    assert rig.scene == NoticeScene("Mine", "Pot 2")


def test_a_mark_shows_while_its_seat_is_not_lit():
    steps = iter([
        lambda table: table.mark(3, "wrong"), lambda table: table.light(1, 3),
        lambda table: table.light(), lambda table: table.mark(3, None),
    ])  # fmt: skip
    rig, seen = playing(press=lambda _, table, __: next(steps)(table)), []
    for _ in range(4):
        rig.buzz(1)
        seen.append((rig.signal(1), rig.signal(3)))
    assert seen == [("joined", "error"), ("first",) * 2, ("joined", "error"), ("joined",) * 2]


@pytest.mark.parametrize(
    ("points", "score", "heard"),
    [(0, "0", []), (2, "2", ["right"]), (-1, "-1", ["wrong"]), (0.5, "0.5", ["right"])],
)
def test_an_award_sounds_like_its_sign(points, score, heard):
    rig = after(lambda table: table.award(1, points))
    assert (str(rig.view.seats[0].score), cues(rig)) == (score, heard)


@pytest.mark.parametrize(
    "call",
    [
        "say(3)", "say(None)", "say(b'a')", "say('a', 'bc')", "say('a', [1])", "say('a', None)",
        "say('a', ['b'] * 8)", "ask_host(None)", "award(None)", "award(2)", "award(1, '1')",
        "award(1, float('nan'))", "award(1, 10**400)", "name(0)", "score('1')", "light([1])",
        "mark(2, None)", "mark(1, 'red')", "play_cue('moo')", "play_cue([])", "turn_sand(0)",
        "turn_sand('5')", "turn_sand(float('inf'))", "finish(1)",
    ],
)  # fmt: skip
def test_a_wrong_argument_fails_at_the_call_and_names_the_method(call):
    def act(table):
        with pytest.raises((TypeError, ValueError), match=f"able.{call.partition('(')[0]}"):
            eval(f"table.{call}")
        table.say("Refused")

    assert after(act).scene == NoticeScene("Mine", "Refused")


def test_the_screen_is_sent_none_of_the_makers_classes():
    word, seat = enum.StrEnum("Word", "go").go, enum.IntEnum("Seat", "one").one

    def act(table):
        table.say(word, [word])
        table.ask_host(word)
        table.award(seat, seat)
        table.light(seat)
        table.play_cue(word)

    rig = after(act)
    # Neither class can be imported, so pickling either would fail.
    view, _ = pickle.loads(pickle.dumps((rig.view, rig.update.events)))
    assert view.scene.choices == ("go",)


@pytest.mark.parametrize("error", [KeyError("tea"), SystemExit("tea")])
@pytest.mark.parametrize("hook", ["__init__", "start", "press", "host_said", "time_up"])
def test_an_exception_ends_that_game_and_the_box_goes_on(hook, error, caplog):
    def start(_, table):
        table.turn_sand(5)
        table.ask_host("Well?")

    def fail(_, *arguments):
        if arguments:
            arguments[0].finish()
        raise error

    rig = playing(**{"start": start, "host_said": lambda *_: None, hook: fail})
    rig.buzz(1)
    if hook == "host_said":
        rig.press("yes")
    rig.wait(6000)
    rig.press("no")
    assert isinstance(rig.scene, FailureScene)
    assert rig.scene.detail.startswith("test_game_mode.py, line ")
    assert "tea" in rig.scene.detail
    assert (len(rig.said(GameFailed)), rig.said(GameWon), rig.view.glass) == (1, [], None)
    assert [record.exc_info[1] for record in caplog.records] == [error]
    rig.press("yes")
    rig.start("quiz", 1, 2)
    assert rig.scene.phase == "ready"


def test_a_failed_game_is_not_kept_for_later():
    rig = after(lambda _: sys.exit())
    rig.wait(3_600_000)
    assert rig.scene == IdleScene(None)


def test_a_title_may_change_but_must_stay_text():
    titles = iter(["Round 2", None])
    rig = playing(press=lambda mode, *_: setattr(mode, "title", next(titles)))
    rig.buzz(1)
    assert rig.scene.title == "Round 2"
    rig.buzz(1)
    assert "GameMode.title must be a str, not None" in rig.scene.detail
