from dataclasses import replace

from firmware_host.engine.events import GameWon
from firmware_host.engine.memory import BestSet, ClockNoted, Memory
from firmware_host.games.rainbow.events import CardClosed, TimeRanOut
from tests.engine.rig import Rig
from tests.games.rainbow.tables import both_layouts, close_card, next_card, slap_directly


def timed(layout="console", seats=(1, 2)):
    rig = Rig(layout=layout, options={"length": "5_minutes", "level": 2}).start("rainbow", *seats)
    next_card(rig)
    return rig


def left_ms(rig):
    return rig.scene.time.left_us(rig.now_us) / 1000


def win(rig):
    rig.slap(1, rig.right)
    close_card(rig)


def test_a_count_of_cards_sizes_the_deck():
    assert Rig(options={"length": "15_cards"}).start("rainbow", 1, 2).state["deck"] == 15


@both_layouts
def test_the_card_in_play_when_the_time_runs_out_is_the_last(layout):
    rig = timed(layout)
    win(rig)
    rig.wait(left_ms(rig) - 4500)
    next_card(rig)
    rig.wait(left_ms(rig))
    assert (len(rig.said(TimeRanOut)), rig.scene.phase) == (1, "open")
    win(rig)
    assert (rig.state["winners"], rig.state["scores"]) == ([1], [2, 0])


def test_running_out_during_the_floor_does_not_cut_it_short():
    rig = timed()
    win(rig)
    rig.wait(left_ms(rig) - 4500)
    next_card(rig)
    rig.buzz(2, left_ms(rig) - 100)
    rig.press(rig.right, after_ms=1000)
    close_card(rig)
    assert rig.scene.verdict.winner == 2


def test_between_cards_one_more_is_played_and_undo_plays_it_again():
    rig = timed()
    win(rig)
    rig.wait(400_000)
    for games_won in (1, 2):
        assert not rig.state["winners"]
        next_card(rig)
        win(rig)
        assert len(rig.said(GameWon)) == games_won
        rig.pause("undo", "resume")


def test_a_pause_stops_the_time_and_undo_winds_it_back():
    rig = timed()
    rig.wait(5000)
    rig.press("no", after_ms=0)
    rig.wait(400_000)
    rig.choose("resume")
    assert left_ms(rig) == 295_000
    next_card(rig)
    at_card_ms = left_ms(rig)
    rig.wait(60_000)
    rig.pause("undo", "resume")
    assert at_card_ms - 10_000 <= left_ms(rig) <= at_card_ms


def test_a_power_cut_gives_back_under_two_seconds():
    rig = timed()
    win(rig)
    rig.wait(100_000)
    noted = [note for note in rig.notes if isinstance(note, ClockNoted)][-1]
    saved = replace(rig.saved, moment=replace(rig.saved.moment, clock_us=noted.clock_us))
    again = Rig(Memory(game=saved))
    again.choose("resume")
    assert 0 <= left_ms(again) - left_ms(rig) < 2000


def test_the_quickest_lone_player_does_not_run_out_of_cards():
    rig = timed(seats=(1,))
    while not rig.state["winners"]:
        next_card(rig)
        slap_directly(rig, 1, rig.right, 250)
    assert rig.state["deck"] > 0
    (note,) = (note for note in rig.notes if isinstance(note, BestSet))
    assert (note.course, note.best.score) == ("rainbow/2/5_minutes", len(rig.said(CardClosed)))
