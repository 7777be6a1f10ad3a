import pytest

from firmware_host.engine.bests import Best
from firmware_host.engine.memory import BestSet, Memory
from firmware_host.games.rainbow.events import CardOpened, FloorGiven
from tests.engine.rig import Rig
from tests.games.rainbow.tables import (
    after_power_cut,
    both_layouts,
    close_card,
    next_card,
    slap_directly,
)
from tests.store.helpers import alter, keep

COURSE = "rainbow/2/4"


def alone(layout="console", best=None, cards=4, level=2):
    memory = Memory(bests={COURSE: best} if best else {})
    return Rig(memory, cards, {"level": level}, layout=layout).start("rainbow", 2)


def play(rig, cards, slap_ms=1000):
    for _ in range(cards):
        next_card(rig)
        slap_directly(rig, 2, rig.right, slap_ms)


def bests(rig):
    return [(note.course, note.best) for note in rig.notes if isinstance(note, BestSet)]


@both_layouts
def test_a_whole_game_takes_one_press_for_each_card_and_loses_none_to_a_pagaille(layout):
    rig = alone(layout, cards=16)
    for _ in range(16):
        while not rig.scene.card:
            rig.wait(100)
        slap_directly(rig, 2, rig.right)
    assert (rig.state["scores"], rig.state["winners"]) == ([16], [2])
    assert not rig.said(FloorGiven)


def test_the_cards_stop_when_one_goes_unanswered():
    rig = alone()
    play(rig, 1)
    rig.wait(120_000)
    assert len(rig.said(CardOpened)) == 2
    rig.buzz(2)
    assert rig.scene.phase == "waiting"


def test_a_trap_left_alone_does_not_stop_them():
    rig = alone(cards=56, level=1)
    next_card(rig)
    while rig.call != "unplayable":
        play(rig, 1)
        next_card(rig)
    close_card(rig)
    rig.wait(1100)
    assert rig.scene.phase == "waiting"


def test_against_a_bot_the_pots_are_still_slapped_directly_and_no_record_is_kept():
    rig = Rig(cards=3, options={"level": 2})
    rig.choose("rainbow")
    rig.buzz(2)
    rig.press(rig.pot_for("bots"))
    rig.press(rig.pot_for("easy"))
    while not hasattr(rig.scene, "circle"):
        rig.press("yes")
    for _ in range(3):
        play(rig, 1, slap_ms=200)
        close_card(rig)
        assert rig.scene.verdict.winner == 2
    assert (len(rig.state["scores"]), bests(rig), rig.said(FloorGiven)) == (2, [], [])


@pytest.mark.parametrize(
    ("old", "beaten"),
    [
        (None, True),
        (Best(3, 1), True),
        (Best(4, 4_000_001), True),
        (Best(4, 4_000_000), False),
    ],
)
def test_more_cards_or_less_time_beats_the_record(old, beaten):
    rig = alone(best=old)
    play(rig, 3)
    assert (rig.scene.result, rig.scene.to_beat) == (Best(3, 3_000_000), old)
    assert not bests(rig)
    play(rig, 1)
    assert rig.scene.new_record == beaten
    assert bests(rig) == [(COURSE, Best(4, 4_000_000))] * beaten


@pytest.mark.parametrize("old", [None, Best(1, 9)])
def test_undo_gives_the_old_record_back(old):
    rig = alone(best=old)
    play(rig, 4)
    rig.pause("undo")
    assert bests(rig)[-1] == (COURSE, old)


def test_the_race_goes_on_after_a_power_cut():
    rig = alone(best=Best(2, 9))
    play(rig, 2)
    rig = after_power_cut(rig)
    rig.choose("resume")
    play(rig, 2)
    assert (rig.scene.to_beat, bests(rig)[-1]) == (Best(2, 9), (COURSE, Best(4, 4_000_000)))


def test_the_store_keeps_the_latest_record_of_each_course(tmp_path):
    one, two = Best(3, 70), Best(5)
    notes = [("a", one), ("b", one), ("c", one), ("a", two), ("b", None)]
    keep(tmp_path, *(BestSet(*note) for note in notes))
    assert keep(tmp_path).bests == {"a": two, "c": one}
    alter(tmp_path / "buzzbox.sqlite3", "UPDATE bests SET score = 'x' WHERE course = 'c'")
    assert keep(tmp_path).bests == {"a": two}
