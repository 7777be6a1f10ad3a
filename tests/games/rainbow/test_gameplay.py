import pytest

from firmware_host.engine.events import FalseStart
from firmware_host.engine.memory import Memory
from firmware_host.engine.messages import (
    FrameShown,
    ScreenChanged,
)
from firmware_host.engine.presses import Press
from firmware_host.engine.view.scenes import PodiumScene
from firmware_host.games.rainbow.events import CardClosed, CardOpened, FloorGiven, PotsSwapped
from tests.engine.rig import Rig

both_layouts = pytest.mark.parametrize("layout", ["console", "pads"])


def rainbow(layout="console", level=2, centre=False, **setup):
    rig = Rig(layout=layout, options={"level": level}, **setup).start("rainbow", 1, 2, 3)
    if centre is not None:
        rig.open_until(centre)
    return rig


def win_card(rig, seat):
    rig.slap(seat, rig.right)
    rig.wait(2000 if rig.scene.centre_found else 300)


class TestNextCard:
    @both_layouts
    def test_only_the_active_buzzer_or_yes_asks_for_it(self, layout):
        rig = rainbow(layout, centre=None)
        rig.buzz(2)
        assert (rig.scene.phase, rig.said(FalseStart)) == ("ready", [])
        rig.buzz(1)
        assert rig.scene.phase == "waiting"

    def test_it_appears_after_a_random_wait_of_700_to_1500_ms(self):
        waits = set()
        for seed in range(20):
            rig = rainbow(centre=None, seed=seed)
            rig.press("yes")
            assert rig.scene.card is None
            waits.add(rig.box.deadline_us - rig.now_us)
        assert len(waits) == 20
        assert 700_000 <= min(waits) < max(waits) <= 1_500_000

    @both_layouts
    def test_a_slap_during_the_wait_locks_the_seat(self, layout):
        rig = rainbow(layout, centre=None)
        rig.press("yes")
        rig.buzz(2, (rig.box.deadline_us - rig.now_us) / 1000 - 100)
        rig.buzz(2, 499)
        assert (rig.scene.phase, rig.signal(2)) == ("open", "locked")
        rig.wait(1)
        assert rig.signal(2) == "joined"

    def test_with_a_screen_it_opens_when_its_frame_is_shown(self):
        rig = rainbow(centre=None, screen=True)
        rig.open_card()
        rig.box.hear(FrameShown(rig.scene.serial + 1, rig.now_us))
        rig.wait(40)
        assert rig.scene.card
        assert not rig.said(CardOpened)
        rig.box.hear(FrameShown(rig.scene.serial, rig.now_us + 500))
        rig.wait(1)
        assert rig.said(CardOpened)[0].at_us == rig.now_us - 500

    def test_losing_the_screen_pauses(self):
        rig = rainbow(centre=None, screen=True)
        rig.box.hear(ScreenChanged(visible=False))
        rig.look()
        assert rig.scene.key == "pause"


class TestLateHands:
    @both_layouts
    def test_they_do_nothing_for_1500_ms_after_a_card_closes(self, layout):
        rig = rainbow(layout)
        win_card(rig, 1)
        active = rig.scene.active
        rig.press(7, 1 if layout == "pads" else None, after_ms=100)
        rig.buzz(active, 1399)
        assert (rig.scene.phase, rig.said(PotsSwapped)) == ("closed", [])
        rig.buzz(active, 1)
        assert rig.scene.phase == "waiting"

    def test_a_card_that_opens_within_that_time_can_be_slapped(self):
        rig = rainbow("pads", seed=2)
        win_card(rig, 1)
        rig.press("yes", after_ms=0)
        wait_ms = (rig.box.deadline_us - rig.now_us) / 1000
        assert wait_ms < 1499
        rig.press(1, 2, wait_ms + 1)
        assert rig.signal(2) != "joined"


class TestSwap:
    def test_on_pads_only_the_winner_swaps(self):
        rig = rainbow("pads")
        slapped, other = rig.right, rig.wrong
        win_card(rig, 2)
        rig.press(other, 1)
        rig.press(other, 2)
        assert [(e.seat, e.positions) for e in rig.said(PotsSwapped)] == [(2, (slapped, other))]

    def test_asking_for_the_next_card_skips_it(self):
        rig = rainbow()
        win_card(rig, 2)
        rig.press("yes")
        rig.press(rig.scene.circle.index("red") + 2, after_ms=100)
        assert not rig.said(PotsSwapped)


class TestFloor:
    def test_seats_get_it_in_the_order_of_their_buzzes(self):
        rig = rainbow()
        for seat in (3, 1, 3, 2):
            rig.buzz(seat, 10)
        rig.press(rig.wrong, after_ms=500)
        rig.press(rig.right, after_ms=500)
        rig.wait(300)
        assert [event.seat for event in rig.said(FloorGiven)] == [3, 1]
        assert (rig.scene.verdict.winner, rig.scene.verdict.errors) == (1, (3,))

    def test_a_slap_is_timed_at_its_buzz(self):
        rig = rainbow()
        rig.buzz(2, 800)
        rig.press(rig.right, after_ms=1200)
        rig.wait(300)
        assert rig.scene.race.finishes[0].reaction_us == 800_000

    def test_silence_for_1500_ms_is_a_wrong_pot(self):
        rig = rainbow()
        rig.buzz(1, 100)
        rig.buzz(2, 100)
        rig.wait(1399)
        assert rig.scene.floor == 1
        rig.wait(1)
        assert (rig.scene.floor, rig.signal(1)) == (2, "error")

    def test_a_shared_button_with_no_floor_does_nothing(self):
        rig = rainbow()
        rig.press(rig.right, after_ms=500)
        rig.wait(9500)
        assert rig.scene.verdict.winner is None

    def test_the_cards_deadline_stands_still_meanwhile(self):
        rig = rainbow()
        rig.buzz(1, 9900)
        rig.press(rig.wrong, after_ms=1400)
        assert rig.box.deadline_us - rig.now_us == 100_000

    def test_a_seat_that_was_wrong_does_not_get_it_again(self):
        rig = rainbow()
        rig.slap(1, rig.wrong)
        rig.buzz(1, 100)
        assert rig.scene.floor is None

    def test_a_second_buzz_after_the_win_does_not_move_a_seat_in_the_photo_finish(self):
        rig = rainbow()
        for seat in (1, 2, 3):
            rig.buzz(seat, 10)
        rig.press(rig.right, after_ms=400)
        rig.buzz(2, 100)
        rig.wait(200)
        assert [finish.gap_us for finish in rig.scene.race.finishes] == [0, 10_000, 20_000]

    def test_at_level_1_the_centre_leaves_it_where_it_is(self):
        rig = rainbow(level=1)
        rig.slap(1, "centre")
        assert rig.scene.floor == 1

    def test_a_right_centre_counts_every_waiting_buzz_and_lets_the_others_buzz_again(self):
        rig = rainbow(centre=True)
        for seat in (1, 2, 3):
            rig.buzz(seat, 10)
        rig.press(4, after_ms=300)
        rig.press("centre", after_ms=300)
        assert (rig.scene.centre_found, rig.scene.floor) == (True, None)
        rig.buzz(1, 1999)
        assert (rig.scene.verdict.winner, rig.scene.verdict.last) == (2, (1,))


class TestHiddenCard:
    def test_no_part_of_the_view_holds_it_until_the_floor_passes_with_no_winner(self):
        rig = rainbow()
        card = rig.scene.card
        rig.buzz(1, 100)
        rig.buzz(2, 100)
        rig.press(rig.wrong, after_ms=300)
        assert (rig.scene.floor, rig.scene.card, rig.scene.coming) == (2, None, None)
        assert "RainbowCard" not in repr(rig.view)
        rig.wait(1500)
        assert (rig.scene.floor, rig.scene.card) == (None, card)

    @pytest.mark.parametrize(
        ("pace", "rule", "hidden"),
        [
            ("family", "standard_pace", False),
            ("family", "always", True),
            ("standard", "never", False),
        ],
    )
    def test_the_pace_and_the_house_rule_decide(self, pace, rule, hidden):
        rig = Rig(options={"pace": pace, "hide_card": rule}).start("rainbow", 1, 2)
        rig.open_card()
        rig.buzz(1, 100)
        assert (rig.scene.card is None) == hidden

    @pytest.mark.parametrize(("holder_is_right", "winner"), [(True, 1), (False, 3)])
    def test_a_pads_slap_waits_behind_the_floor(self, holder_is_right, winner):
        rig = rainbow()
        rig.buzz(1, 100)
        rig.press(rig.right, 3, after_ms=100)
        rig.buzz(2, 100)
        rig.press(rig.right if holder_is_right else rig.wrong, after_ms=300)
        rig.wait(300)
        assert rig.scene.verdict.winner == winner
        assert [event.seat for event in rig.said(FloorGiven)] == [1]
        assert [finish.gap_us for finish in rig.scene.race.finishes] == [0, 100_000, 200_000]

    def test_a_waiting_pads_wrong_pot_is_not_taken_for_the_centre(self):
        rig = rainbow(centre=True)
        rig.buzz(1, 100)
        rig.press(4, 3, after_ms=100)
        rig.buzz(2, 100)
        rig.press("centre", after_ms=300)
        rig.wait(2000)
        assert rig.scene.verdict.last == (3,)


class TestPhotoFinish:
    def test_a_dead_heat_goes_to_the_seat_drawn_first_and_each_keeps_its_own_time(self):
        rig = rainbow("pads")
        heat_us = rig.now_us + 700_000
        rig.box.hear(Press(3, rig.right, heat_us + 20, heat_us))
        rig.box.hear(Press(1, rig.right, heat_us, heat_us))
        rig.wait(1000)
        finishes = [(f.seat, f.reaction_us, f.gap_us, f.dead_heat) for f in rig.scene.race.finishes]
        assert finishes == [(3, 700_020, 20, True), (1, 700_000, 0, True)]
        assert rig.scene.verdict.winner == 3


class TestInterruptions:
    def test_a_card_that_was_open_during_a_pause_is_exchanged(self):
        rig = rainbow(centre=None)
        before = rig.state
        rig.open_card()
        seen = rig.scene.card
        rig.slap(1, rig.wrong)
        rig.pause("resume")
        assert rig.state == before
        rig.open_card()
        assert rig.scene.card != seen

    def test_a_card_that_was_open_during_a_power_cut_is_exchanged(self):
        rig = rainbow()
        again = Rig(Memory(game=rig.saved), seed=99)
        again.choose("resume")
        again.open_card()
        assert again.scene.card != rig.scene.card
        assert again.state == rig.state

    def test_undo_brings_back_the_table_before_the_card_paused_with_a_new_card(self):
        rig = rainbow(centre=None)
        before, seen = rig.state, set()
        for _ in range(3):
            rig.open_card()
            seen.add(rig.scene.card)
            win_card(rig, 2)
            rig.pause("undo")
            assert (rig.scene.key, rig.scene.cursor, rig.state) == ("pause", 0, before)
            rig.choose("resume")
        assert len(seen) == len(rig.said(CardClosed)) == 3

    def test_undo_works_on_the_winning_move_and_takes_back_its_records(self):
        rig = rainbow(centre=None, cards=1)
        for seat in (2, 3):
            rig.open_card()
            win_card(rig, seat)
            assert rig.scene.verdict.winner == seat
            rig.wait(4000)
            assert isinstance(rig.scene, PodiumScene)
            assert (rig.scene.winners, rig.saved.finished) == ((seat,), True)
            assert {record.seats for record in rig.scene.records} == {(seat,)}
            rig.pause("undo", "resume")
            assert (rig.state["deck"], rig.saved.finished) == (1, False)

    def test_level_4s_rule_may_change_between_cards(self):
        rig = rainbow(level=4, centre=None)
        rig.pause("options", "set_back", "back", "resume")
        assert rig.scene.circle == tuple(pot.word for pot in rig.scene.pots)
