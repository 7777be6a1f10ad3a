from firmware_host.engine.events import Left
from firmware_host.games.rainbow.rules import NEWCOMER_CARDS
from firmware_host.games.rainbow.state import MOST_SEATS
from tests.engine.rig import Rig
from tests.games.rainbow.tables import (
    after_power_cut,
    both_layouts,
    close_card,
    next_card,
    slap_directly,
    told,
)


def game(layout="pads", seats=(1, 2), **setup):
    return Rig(layout=layout, options={"level": 2}, **setup).start("rainbow", *seats)


def win(rig, *seats):
    next_card(rig)
    for seat in seats:
        rig.slap(seat, rig.right, 100)
    close_card(rig)


@both_layouts
def test_a_buzz_between_cards_joins_and_is_stored(layout):
    rig = game(layout)
    win(rig, 1)
    rig.buzz(4)
    assert rig.saved.seats == {1: "A", 2: "B", 4: "D"}
    rig = after_power_cut(rig)
    rig.choose("resume")
    win(rig, 4)
    assert rig.scene.verdict.winner == 4


def test_a_buzz_during_a_card_is_told_to_wait():
    rig = game()
    next_card(rig)
    rig.buzz(3, 500)
    assert (rig.signal(3), told(rig)) == ("absent", "Buzz after this card to join")


def test_undo_takes_back_the_card_and_leaves_the_seat():
    rig = game()
    win(rig, 1)
    rig.buzz(3)
    win(rig, 3)
    rig.pause("undo", "undo", "resume")
    assert (rig.state["scores"], list(rig.saved.seats)) == ([0, 0, 0], [1, 2, 3])


def test_a_stray_hand_is_never_last_nor_asked_for_a_card_and_its_seat_is_emptied():
    rig = game()
    while rig.saved.moment.state.deck[0].call(2, "zero") != "pagaille":
        win(rig, 2)
    rig.buzz(3)
    win(rig, 1, 2)
    assert rig.scene.verdict.last == rig.scene.verdict.lost == (2,)
    for _ in range(NEWCOMER_CARDS - 1):
        assert (rig.signal(3), rig.scene.active != 3) == ("joined", True)
        win(rig, 1)
    assert (rig.signal(3), list(rig.saved.seats)) == ("absent", [1, 2])
    assert [event.seat for event in rig.said(Left)] == [3]
    assert after_power_cut(rig).state == rig.state


def test_a_stray_hand_near_the_end_is_not_in_the_rematch():
    rig = game(cards=2)
    rig.buzz(3)
    win(rig, 1)
    win(rig, 2)
    rig.press("yes", after_ms=5000)
    assert (rig.state["deck"], rig.state["scores"]) == (2, [0, 0])


def test_one_who_keeps_trying_keeps_the_seat():
    rig = game("console")
    rig.buzz(3)
    for _ in range(NEWCOMER_CARDS * 2):
        next_card(rig)
        rig.buzz(1, 100)
        rig.buzz(3, 100)
        rig.press(rig.right, after_ms=300)
        close_card(rig)
    assert not rig.said(Left)


def test_a_right_answer_makes_the_seat_like_any_other():
    rig = game()
    rig.buzz(3)
    win(rig, 3)
    askers = set()
    for _ in range(NEWCOMER_CARDS * 2):
        win(rig, 1)
        askers.add(rig.scene.active)
    assert askers == {1, 2, 3}


def test_a_lone_players_cards_wait_for_a_latecomer_who_then_shares_the_console():
    rig = game("console", seats=(1,))
    next_card(rig)
    rig.buzz(2, 100)
    slap_directly(rig, 1, rig.right)
    rig.buzz(2, 5000)
    assert (rig.signal(2), rig.scene.result) == ("joined", None)
    next_card(rig)
    rig.press(rig.right, after_ms=500)
    assert told(rig) == "Buzz first"


def test_a_guest_is_not_invited_to_join_a_full_table():
    rig = game(seats=range(1, MOST_SEATS + 1), seat_names=tuple("ABCDEFGH"), phones=True)
    (seat,) = rig.join("Ninth")
    rig.buzz(seat)
    assert (rig.signal(seat), told(rig)) == ("absent", "You can join the next game")
