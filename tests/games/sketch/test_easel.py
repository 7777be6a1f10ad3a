import pytest

from firmware_host.engine.memory import Memory
from firmware_host.engine.messages import (
    JoinRequested,
)
from firmware_host.engine.view.scenes import PodiumScene
from tests.engine.rig import Rig


def table(*, guest=False, **options):
    """Seats 1 and 2 are wired, and seat 5 is a guest's."""
    rig = Rig(options={"pack": "all-play", **options}, phones=True)
    if guest:
        rig.box.hear(JoinRequested("key", "Ada"))
    rig.start("sketch", 1, 2, *[5] * guest).open_round()
    return rig


@pytest.mark.parametrize(
    ("draw_on", "guest", "seats", "on_screen"),
    [
        ("auto", False, (), ()),
        ("auto", True, (5,), ()),
        ("screen", True, (1, 2, 5), (1, 2)),
        ("paper", True, (), ()),
    ],
)
def test_who_has_a_sheet(draw_on, guest, seats, on_screen):
    rig = table(guest=guest, draw_on=draw_on)
    assert rig.view.easel.seats == ()
    rig.turn_sand()
    easel = rig.view.easel
    assert (easel.seats, easel.open, easel.on_screen) == (seats, seats, on_screen)


def test_a_box_that_restarts_with_the_same_seed_gives_its_next_game_other_sheets():
    first, restarted = (Rig(memory=Memory(next_game_id=number)) for number in (1, 2))
    for rig in (first, restarted):
        rig.start("sketch", 1, 2)
    assert first.saved.moment.state.seed == restarted.saved.moment.state.seed
    assert first.view.easel.game != restarted.view.easel.game


def test_sheets_are_open_only_while_the_sand_runs_and_not_after_a_foul():
    rig = table(draw_on="screen")
    rig.turn_sand()
    rig.buzz(1)
    assert (rig.view.easel.seats, rig.view.easel.open) == ((1, 2), ())
    rig.press("no")
    assert rig.view.easel.open == (1, 2)
    rig.pause("foul", after_ms=2000)
    assert rig.view.easel.open == ()
    rig.buzz(1)
    assert rig.view.easel.open == (2,)
    rig.wait(60_000)
    assert (rig.view.easel.round, rig.view.easel.seats) == (2, ())


def limits(easel):
    return easel.most_strokes, easel.shows_ink


def test_the_die_sets_the_rule_and_each_word_is_told_only_after_its_round():
    rig, rules, words = table(draw_on="screen", challenge_die=True), {}, {}
    while not rig.saved.finished:
        rig.open_round()
        rig.turn_sand()
        rules[rig.scene.face], words[rig.view.easel.round] = (
            limits(rig.view.easel),
            rig.state["word"],
        )
        if len(words) < 20:
            rig.wait(60_000)
            continue
        rig.buzz(1)
        rig.press("yes")
        assert rig.scene.phase != "rolling" or not rig.view.easel.last_words
    rig.press("yes")
    assert isinstance(rig.scene, PodiumScene)
    easels = filter(None, (update.view.easel for update in rig.updates))
    told = {each.round - 1: each.last_words.split(" + ")[0] for each in easels if each.last_words}
    assert told == words
    twists = {face: rule for face, rule in rules.items() if rule != (None, True)}
    assert twists == {"one_stroke": (1, True), "eyes_closed": (None, False)}
