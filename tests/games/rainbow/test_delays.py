import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware_host.engine.delays import LONGEST_DELAY_MS, STEP_AHEAD_MS, AnswerHeld
from firmware_host.engine.events import FalseStart, RaceRun
from firmware_host.engine.memory import Memory
from firmware_host.engine.presses import Press
from firmware_host.games.rainbow.events import CardClosed, Slapped
from tests.engine.rig import Rig

LAYOUTS = pytest.mark.parametrize("layout", ["pads", "console"])


def table(layout="pads", delays="by_hand", level=1, centre=False, **ms):
    """Three seats and an open card. `a=1000` delays seat 1 by a second."""
    rig = Rig(layout=layout, options={"delays": delays, "level": level})
    rig.box._evening.set_delays({seat: ms.get(name, 0) for seat, name in enumerate("abc", 1)})
    rig.start("rainbow", 1, 2, 3).open_until(centre)
    rig.events.clear()
    return rig


def verdict(rig):
    rig.wait(15_000)
    return rig.said(CardClosed)[-1].verdict


def delays_ms(rig):
    return [rig.box._evening.seating.contestants[seat].delay_ms for seat in (1, 2, 3)]


@LAYOUTS
@pytest.mark.parametrize(("later_ms", "winner"), [(600, 2), (1100, 1)])
def test_an_answer_is_acknowledged_at_once_and_counts_later(layout, later_ms, winner):
    rig = table(layout, a=1000)
    right = rig.right
    rig.slap(1, right)
    assert rig.events[-1] == AnswerHeld(rig.now_us, 1)
    assert (rig.signal(1), rig.said(Slapped)) == ("ranked", [])
    assert rig.scene.card
    rig.slap(2, right, later_ms)
    assert verdict(rig).winner == winner
    assert rig.scene.race.finishes[0].seat == winner
    delayed = next(finish for finish in rig.scene.race.finishes if finish.seat == 1)
    assert (delayed.reaction_us, delayed.gap_us, delayed.delay_us) == (500_000, 0, 1_000_000)
    assert rig.box._evening.results.standings.records.fastest.value == 500_000


def test_off_ignores_the_delays_and_prints_none():
    rig = table(delays="off", a=1000)
    rig.slap(1, rig.right)
    assert rig.said(Slapped)[0].wins
    verdict(rig)
    assert "delay" not in json.dumps([event.as_json() for event in rig.events])


def test_only_a_delayed_finish_prints_a_delay():
    rig = table(a=1000)
    rig.slap(1, rig.right)
    rig.slap(2, rig.right)
    verdict(rig)
    finishes = rig.said(RaceRun)[0].as_json()["race"]["finishes"]
    assert [(each["seat"], each.get("delay_us")) for each in finishes] == [(2, None), (1, 10**6)]


@LAYOUTS
def test_a_held_answer_cannot_be_changed(layout):
    rig = table(layout, a=3000)
    right = rig.right
    rig.slap(1, rig.wrong)
    rig.slap(1, right)
    assert verdict(rig).errors == (1,)


def test_a_blind_buzz_buys_no_time_to_look():
    rig = table("console", a=3000)
    rig.buzz(1, after_ms=100)
    assert (rig.scene.floor, rig.scene.card) == (1, None)
    assert verdict(rig).errors == (1,)


def test_a_delay_that_ends_during_an_earlier_seats_floor_waits_for_it():
    rig = table("console", a=1000)
    right = rig.right
    rig.slap(1, right)
    rig.buzz(2, after_ms=600)
    rig.press(right, after_ms=1400)
    assert verdict(rig).winner == 2


@LAYOUTS
def test_an_answer_in_time_is_judged_before_the_card_closes(layout):
    rig = table(layout, a=3000, b=4000)
    right = rig.right
    rig.slap(2, right, 8000)
    rig.slap(1, right)
    assert verdict(rig).winner == 1
    assert [slap.seat for slap in rig.said(Slapped)] == [1, 2]


@LAYOUTS
def test_a_delayed_seat_that_follows_to_the_centre_beats_one_that_does_not(layout):
    rig = table(layout, level=2, centre=True, a=4000)
    rig.slap(2, "centre")
    rig.buzz(1, after_ms=300)
    assert rig.events[-1] == AnswerHeld(rig.now_us, 1)
    assert verdict(rig).last == (3,)


def test_a_false_start_goes_by_the_true_time():
    rig = table(a=3000)
    verdict(rig)
    rig.press("yes")
    rig.press(1, 1, after_ms=600)
    assert rig.events[-1] == FalseStart(rig.now_us, 1)


def test_a_dead_heat_between_equal_delays_keeps_the_order_drawn():
    rig = table(a=500, b=500)
    rig.wait(500)
    for seat, late_us in ((2, 300), (1, 0)):
        rig.box.hear(Press(seat, rig.right, rig.now_us + late_us, rig.now_us))
    assert verdict(rig).winner == 2
    assert [finish.seat for finish in rig.scene.race.finishes] == [2, 1]


def test_a_pause_drops_a_held_answer_with_its_card():
    rig = table(a=1000)
    rig.slap(1, rig.right)
    rig.pause("resume")
    rig.open_card()
    assert verdict(rig).winner is None


def test_automatic_delays_follow_wins_and_outlast_a_power_cut_but_not_undo():
    rig = table(delays="automatic")
    rig.slap(1, rig.right)
    verdict(rig)
    assert delays_ms(rig) == [STEP_AHEAD_MS, 0, 0]
    assert delays_ms(Rig(Memory(game=rig.saved))) == [STEP_AHEAD_MS, 0, 0]
    rig.pause("undo", "resume")
    assert delays_ms(rig) == [0, 0, 0]


def test_at_the_longest_delay_a_win_shortens_the_others():
    rig = table(delays="automatic", a=LONGEST_DELAY_MS, b=1000)
    rig.slap(1, rig.right)
    verdict(rig)
    assert delays_ms(rig) == [LONGEST_DELAY_MS, 1000 - STEP_AHEAD_MS, 0]


@LAYOUTS
@settings(max_examples=60)
@given(rng=st.randoms(use_true_random=True))
def test_every_held_answer_is_judged_and_the_winner_counted_first(layout, rng):
    ms = {name: rng.choice((0, 0, 300, 1000, 5000)) for name in "abc"}
    rig = table(layout, level=2, centre=rng.random() < 0.3, **ms)
    right, wrong = rig.right, rig.wrong
    for _ in range(12):
        rig.wait(rng.choice((1, 250, 700, 3000)))
        if rig.scene.phase != "open":
            break
        seat, target = rng.randint(1, 3), rng.choice((right, right, wrong))
        if layout == "pads":
            rig.press(target, seat, after_ms=0)
        elif rng.random() < 0.5:
            rig.buzz(seat, after_ms=0)
        else:
            rig.press(target, after_ms=0)
    winner = verdict(rig).winner
    held = set()
    for event in rig.events:
        if isinstance(event, AnswerHeld):
            held.add(event.seat)
        elif isinstance(event, Slapped):
            held.discard(event.seat)
    assert not held
    assert not rig.said(FalseStart)
    counted = [finish.counted_us for finish in rig.scene.race.finishes]
    assert counted == sorted(counted)
    assert winner == next((f.seat for f in rig.scene.race.finishes if f.right), None)
