import pytest

from firmware_host.engine.events import Accepted, GameWon, RaceRun, Rejected
from firmware_host.engine.memory import Memory
from firmware_host.engine.settings import ControlSettings
from firmware_host.engine.view.scenes import IdleScene
from firmware_host.games.rainbow.events import FloorGiven, Slapped
from tests.engine.rig import Rig

EVERY_SEAT = dict.fromkeys((1, 2, 3, 4), "hard")


def against(*strengths, game="rainbow", people=(1,), **box):
    """The bots sit from seat 2 on."""
    return Rig(bot_seats=dict(enumerate(strengths, 2)), **box).start(game, *people)


@pytest.mark.parametrize("layout", ["console", "pads"])
def test_bots_from_the_lobby_play_a_whole_game_with_a_person(layout):
    rig = Rig(layout=layout, cards=6)
    rig.choose("rainbow")
    rig.buzz(1)
    for key in ("bots", "easy", "hard"):
        position = [pot and pot.key for pot in rig.scene.pots].index(key) + 1
        rig.press(position, 1 if layout == "pads" else None)
    rig.press("yes")
    rig.press("yes")
    for _ in range(2):
        rig.buzz(1)
        rig.wait(60_000)
    assert rig.said(GameWon)[0].winners == (6,)
    assert not rig.said(FloorGiven)


def test_a_persons_pot_is_never_a_bots_answer():
    rig = against("easy", "easy", people=(1, 4))
    rig.open_until(centre=False)
    for _ in range(5):
        rig.press(rig.right, after_ms=300)
    assert not rig.said(Slapped)


@pytest.mark.parametrize(("hide_card", "sees"), [("always", False), ("never", True)])
def test_a_bot_thinks_only_while_the_card_is_in_view(hide_card, sees):
    sections = [ControlSettings(floor_ms=9000)]
    rig = against("hard", people=(1, 4), options={"hide_card": hide_card}, sections=sections)
    rig.open_until(centre=False)
    rig.buzz(1, after_ms=100)
    rig.wait(20_000)
    bot = rig.said(RaceRun)[0].race.finishes[1]
    assert bot.seat == 2
    assert bot.reaction_us < 3_000_000 if sees else bot.reaction_us > 9_500_000


def test_bots_wait_out_a_pause_and_play_on_after_a_power_cut():
    rig = against("hard")
    rig.open_until(centre=False)
    rig.pause(after_ms=100)
    rig.wait(60_000)
    assert not rig.said(Slapped)
    again = Rig(Memory(game=rig.saved))
    again.choose("resume")
    again.open_card()
    again.wait(30_000)
    assert {slap.seat for slap in again.said(Slapped)} == {2}


@pytest.mark.parametrize("game", ["rainbow", "sketch"])
def test_bots_do_not_keep_an_abandoned_table_awake(game):
    rig = Rig(bot_seats=EVERY_SEAT, sections=[ControlSettings(idle_ms=30_000)])
    rig.choose(game)
    rig.press("yes")
    rig.wait(100_000)
    assert isinstance(rig.scene, IdleScene)
    assert rig.scene.kept


def test_a_table_rests_on_time_when_its_only_person_walks_away():
    rig = against("hard", "hard", sections=[ControlSettings(idle_ms=120_000)])
    rig.press("yes")
    rig.wait(121_000)
    assert rig.said(Slapped)
    assert isinstance(rig.scene, IdleScene)


@pytest.mark.parametrize("pack", ["en", "all-play"])
def test_bots_with_every_seat_finish_sketch(pack):
    options = {"board": "short", "pack": pack, "challenge_die": True}
    rig = Rig(bot_seats=EVERY_SEAT, options=options, sections=[ControlSettings(idle_ms=0)])
    rig.choose("sketch")
    rig.press("yes")
    rig.wait(7_200_000)
    assert rig.said(GameWon)


def test_bots_never_judge_a_persons_claim():
    rig = against("easy", game="sketch")
    while not (rig.scene.phase == "reading" and rig.scene.turn == 1):
        rig.press("yes") if rig.scene.turn == 1 else rig.wait(1000)
    rig.turn_sand()
    rig.events.clear()
    rig.buzz(1)
    rig.wait(120_000)
    assert rig.scene.phase == "claim"
    assert not rig.said((Accepted, Rejected))


def test_the_bots_of_play_come_back_after_another_game():
    rig = Rig(bot_seats={4: "medium"}).start("timer")
    assert not any(seat.bot for seat in rig.view.seats)
    rig.pause("quit", "confirm", "rainbow", after_ms=2000)
    assert rig.scene.joined == (4,)
