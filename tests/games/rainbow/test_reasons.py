import pytest

from tests.engine.rig import Rig
from tests.games.rainbow.tables import close_card, next_card, told


def opened(layout="console", seats=(1, 2, 3)):
    rig = Rig(layout=layout).start("rainbow", *seats)
    next_card(rig)
    assert rig.call != "unplayable"
    return rig


@pytest.mark.parametrize(
    ("layout", "presses", "reason"),
    [
        ("console", [(3, None)], "Buzz first"),
        ("console", [("buzzer", 1), ("buzzer", 1)], "Now press a pot"),
        ("console", [("buzzer", 1), ("buzzer", 2), ("buzzer", 2)], "You’re in the queue"),
        ("console", [("buzzer", 1), ("centre", None)], "No centre at level 1: slap a pot"),
        ("pads", [("centre", 1)], "No centre at level 1: slap a pot"),
        ("pads", [("wrong", 1), ("right", 1)], "One answer for each card"),
        ("pads", [("yes", None)], "This card is still in play"),
    ],
)
def test_during_a_card(layout, presses, reason):
    rig = opened(layout)
    for button, seat in presses:
        rig.press(getattr(rig, str(button), button), seat, after_ms=400)
    assert told(rig) == reason


def test_a_frozen_seat():
    rig = Rig().start("rainbow", 1, 2)
    rig.press("yes")
    rig.buzz(2, (rig.box.deadline_us - rig.now_us) / 1000 - 50)
    rig.buzz(2, 400)
    assert told(rig) == "Too soon! You’re frozen for a moment"


def test_a_lone_players_buzz():
    rig = opened(seats=(1,))
    rig.buzz(1, 400)
    assert (rig.scene.floor, told(rig)) == (None, "No need to buzz: slap the pot")


def test_between_cards():
    rig = opened("pads")
    rig.slap(1, rig.right)
    close_card(rig)
    for button, seat, reason in (
        ("centre", 3, "{name} turns the next card"),
        (rig.wrong, 3, "Only {name} may swap pots"),
        (rig.right, 1, "To swap, press another pot"),
        (1, 4, "Buzz to join the game"),
    ):
        rig.press(button, seat)
        assert told(rig) == reason
