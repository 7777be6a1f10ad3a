import pytest

from firmware_host.engine.memory import BestSet, Fact, SavedEvening
from firmware_host.games.rainbow.cards import CENTRE_CALLS
from firmware_host.games.rainbow.lessons import LESSONS
from firmware_host.games.rainbow.scene import PracticeScene, RainbowScene
from tests.engine.rig import Rig
from tests.games.rainbow.tables import both_layouts, next_card, slap_directly, told


def practising(layout="console", level=1, seats=(1, 2), **options):
    rig = Rig(layout=layout, practice=True, options={"level": level, **options})
    return rig.start("rainbow", *seats)


def answer(rig):
    table = rig.scene.table
    call = LESSONS[table.level][rig.scene.page - 1].card.call(table.level, table.side)
    if call == "unplayable":
        return None
    return "centre" if call in CENTRE_CALLS else table.circle.index(call) + 1


def test_each_level_shows_what_is_new_at_it():
    calls = {n: [each.card.call(n, each.side) for each in LESSONS[n]] for n in LESSONS}
    assert calls == {
        1: ["green", "blue", "unplayable"],
        2: ["yellow", "pas_mal", "pagaille"],
        3: ["pas_mal", "pagaille", "violet"],
        4: ["green", "blue", "yellow"],
    }
    # Level 3's centre cards would be plain ones without their extras.
    assert not any(each.card.call(2, each.side) in CENTRE_CALLS for each in LESSONS[3])


@both_layouts
@pytest.mark.parametrize("level", LESSONS)
def test_three_cards_lead_into_the_same_game_as_with_no_practice(layout, level):
    rig, plain = practising(layout, level), practising(layout, level, practice=False)
    notes = list(rig.notes)
    for page in (1, 2, 3):
        assert (rig.scene.page, rig.scene.phase) == (page, "asking")
        if answer(rig) is None:
            rig.press("yes")
            break
        rig.slap(1, 1 if answer(rig) != 1 else 2)
        assert (rig.scene.phase, rig.signal(1)) == ("asking", "error")
        rig.slap(1, answer(rig))
        assert (rig.scene.phase, rig.signal(1)) == ("solved", "winner")
        rig.buzz(2)
    assert rig.scene.phase == "waiting"
    assert [note for note in rig.notes if not isinstance(note, SavedEvening)] == notes
    assert [note.event.json_name for note in notes if isinstance(note, Fact)] == ["game_started"]
    next_card(rig)
    next_card(plain)
    assert (rig.scene.card, rig.state) == (plain.scene.card, plain.state)


def test_it_waits_for_the_table_even_with_the_floor_taken():
    rig = practising(length="5_minutes")
    rig.buzz(1)
    rig.wait(500_000)
    assert (rig.scene.table.floor, rig.scene.hidden) == (1, True)
    rig.buzz(2)
    rig.press(answer(rig))
    assert rig.signal(2) == "winner"
    rig.press("yes")
    next_card(rig)
    assert rig.scene.time.left_us(rig.now_us) == 300_000_000


def test_a_late_slap_does_not_turn_the_page():
    rig = practising("pads", level=2)
    rig.slap(1, answer(rig))
    rig.buzz(2, 400)
    assert (rig.scene.page, rig.scene.phase) == (1, "solved")


@both_layouts
def test_a_lone_player_slaps_directly_and_sets_no_record(layout):
    rig = practising(layout, seats=(3,))
    slap_directly(rig, 3, answer(rig))
    assert rig.signal(3) == "winner"
    assert not any(isinstance(note, BestSet) for note in rig.notes)


def test_it_is_offered_once_an_evening():
    rig = practising()
    rig.press("yes")
    rig.pause("quit", "confirm")
    assert isinstance(rig.start("rainbow", 1, 2).scene, RainbowScene)
    rig.pause("quit", "confirm")
    rig.wait(7 * 3_600_000)
    assert isinstance(rig.start("rainbow", 1, 2).scene, PracticeScene)


def test_a_pot_with_no_buzz_is_told_why():
    rig = practising()
    rig.press(answer(rig))
    assert (rig.scene.phase, told(rig)) == ("asking", "Buzz first")
