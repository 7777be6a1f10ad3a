"""What each seat's pad is told."""

import json

import pytest

from firmware_host.engine.dealer import Pack
from firmware_host.engine.messages import (
    JoinRequested,
)
from firmware_host.engine.view.names import COLOURS
from firmware_host.games.quiz.question import Question
from firmware_host.support.i18n import say
from tests.catalogue import pad_state
from tests.engine.rig import Rig
from tests.phone.pad_gallery import updates

PHONES = {
    "seat_names": (), "guest_seats": (1, 2, 3), "layout": "pads", "has_host": False,
    "phone_links": dict,
}  # fmt: skip


def table(game=None, *seats, **setup):
    rig = Rig(**PHONES, **setup)
    for name in "XYZ":
        rig.box.hear(JoinRequested(name, name))
    rig.look()
    return rig.start(game, *seats) if game else rig


def pad(rig, seat):
    return pad_state(rig.update, seat)["state"]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_scene_gives_every_seat_plain_json(language):
    for update in updates(language, crowded=True).values():
        for seat in update.view.seats:
            message = pad_state(update, seat.number)
            assert json.loads(json.dumps(message))["state"]["name"] == seat.name


def test_only_the_captain_is_offered_the_menu_and_yes_and_no():
    rig = table()
    rig.press("no")
    assert pad(rig, 1)["tiles"][0] == {"press": 1, "label": "Rainbow", "look": "lit"}
    assert (pad(rig, 1)["yes"], pad(rig, 1)["no"]) == ("Choose", "Next")
    other = pad(rig, 2)
    assert (other["tiles"], other["yes"], other["no"]) == ([], "", "")
    assert other["call"] == "X has the menus"


def test_rainbows_pots_are_the_screens_after_a_swap():
    rig = table("rainbow", 1, 2)
    while not rig.scene.swap:
        rig.open_until(centre=False)
        rig.slap(1, rig.right)
        rig.wait(1000)
    seat, position = rig.scene.swap
    before = rig.scene.circle
    assert pad(rig, seat)["tiles"][position - 1]["mark"] == "swap"
    rig.press(position % 7 + 1, seat)
    assert tuple(tile["paint"] for tile in pad(rig, 2)["tiles"][:7]) == rig.scene.circle != before


def test_level_4_sends_the_pots_backs():
    rig = table("rainbow", 1, 2, options={"level": 4, "back": "ink"})
    assert [(t["paint"], t["label"], t["ink"]) for t in pad(rig, 1)["tiles"][:7]] == [
        (pot.background, say(COLOURS[pot.word]), pot.ink) for pot in rig.scene.pots
    ]
    assert pad(rig, 1)["call"] == "The ink counts"


def test_a_pad_is_told_nothing_when_a_card_opens():
    """So it gives no card away, and no phone is busy drawing as the race starts."""
    rig = table("rainbow", 1, 2)
    rig.press("yes")
    waiting = pad(rig, 2)
    rig.wait((rig.box.deadline_us - rig.now_us) / 1000)
    assert rig.scene.card
    assert pad(rig, 2) == waiting


def test_each_seat_gets_its_own_verdict_rank_and_score():
    rig = table("rainbow", 1, 2, 3)
    rig.open_until(centre=False)
    right, wrong = rig.right, rig.wrong
    for seat, pot in ((1, wrong), (2, right), (3, right)):
        rig.slap(seat, pot, after_ms=50)
    rig.wait(1000)
    pads = [pad(rig, seat) for seat in (1, 2, 3)]
    assert [(each["ruling"]["text"], each["rank"], each["score"]) for each in pads] == [
        ("Wrong!", 1, 0), ("You win the card!", 2, 1), ("Right, but not first", 3, 0),
    ]  # fmt: skip


def test_a_hint_goes_to_the_seat_that_pressed():
    rig = table("sketch", 1, 2)
    rig.press(7, 2)
    assert pad(rig, 2)["hint"]["text"] == say(rig.view.hint.text)
    assert pad(rig, 1)["hint"] is None


def test_a_word_is_in_no_message_but_its_drawers():
    rig = table("sketch", 1, 2)
    team = rig.open_round()
    rig.buzz(team)
    told = [seat for seat in (1, 2, 3) if "secret-" in json.dumps(pad(rig, seat))]
    assert told == [team]
    assert pad(rig, 3)["call"] == "You can join the next game"


@pytest.mark.parametrize("choices", [(), ("Mars", "Venus")])
def test_a_pad_is_told_the_same_whatever_the_answer(choices):
    def told(answer):
        questions = (Pack("en", "En", (Question("Which?", choices=choices, answers=(answer,)),)),)
        rig = table("quiz", 1, 2, packs={"quiz": questions}, screen=True)
        rig.press("yes", after_ms=900)
        return pad(rig, 1)

    assert told("Mars") == told("Venus")
    assert told("Mars")["call"] == "Which?"


def test_the_timer_offers_its_lengths_and_then_the_buzzer():
    rig = table("timer")
    assert [tile["label"] for tile in pad(rig, 2)["tiles"] if tile.get("mark")] == ["1:00"]
    rig.press("yes")
    assert (pad(rig, 2)["layout"], pad(rig, 2)["buzzer"]) == ("buzzer", "Found it!")
