"""What outlasts a restart, and how long a win can be undone."""

import pytest

from firmware_host.engine.actions.action import HOST_PAGE as HOST
from firmware_host.engine.messages import HostPresence
from firmware_host.engine.view.scenes import IdleScene, PodiumScene
from firmware_host.games.quiz.settings import QuizSettings
from firmware_host.store.history import read_history
from tests.engine.crowd import Passwords
from tests.engine.rig import Rig
from tests.store.helpers import keep

BOX = {"sections": [QuizSettings(points_to_win=1)], "phones": True}
HOUR_MS = 3_600_000


def win(rig, seat):
    rig.press("yes")
    rig.buzz(seat, 400)
    rig.press("yes")


def evening():
    """Sam, on a phone, has beaten the Reds, on a wire."""
    rig = Rig(**BOX)
    rig.tell(HostPresence(online=True))
    rig.tap(HOST, "rename/1", text="Reds")
    win(rig.start("quiz", 1, *rig.join("Sam")), 5)
    return rig


def league(rig):
    return {rig.names[row.seat]: row.points for row in rig.scene.league}


def test_names_keys_and_the_league_outlast_a_restart_between_games(tmp_path):
    keep(tmp_path, *evening().notes)
    rig = Rig(keep(tmp_path), **BOX)
    assert rig.scene == IdleScene()
    win(rig.start("quiz", 1, *rig.join("Sam")), 5)
    assert league(rig) == {"Sam": 4, "Reds": 2}


def test_a_renamed_wired_team_is_stored_with_no_game_at_all(tmp_path):
    rig = Rig(**BOX)
    rig.tell(HostPresence(online=True))
    rig.tap(HOST, "rename/2", text="Blues")
    keep(tmp_path, *rig.notes)
    assert Rig(keep(tmp_path)).names[2] == "Blues"


def test_guests_are_kept_through_a_run_with_no_phones():
    without = Rig(evening().remembered(), **BOX | {"phones": False})
    win(without.start("quiz", 1, 2), 1)
    assert league(without) == {"Reds": 3, "Sam": 2, "B": 1}
    assert Rig(without.remembered(), **BOX).join("Sam") == [5]


@pytest.mark.parametrize(("hours", "names"), [(5, ["Reds", "Sam"]), (6, ["A"])])
def test_the_evening_ends_while_the_box_is_off_too(hours, names):
    rig = Rig(evening().remembered(hours * HOUR_MS), **BOX)
    assert [name for seat, name in rig.names.items() if seat in (1, 5)] == names


def test_the_table_can_start_a_new_evening():
    rig = evening()
    rig.press(rig.pot_for("menu"))
    rig.choose("options", "new_evening", "confirm")
    win(rig.start("quiz", 1, 5), 1)
    assert league(rig) == {"A": 2, "Sam": 1}


def undo_the_win(rig):
    if not isinstance(rig.scene, PodiumScene):
        rig.choose("podium")
    rig.pause("undo", "resume", after_ms=2000)


STRAYS = {
    "an unused seat's buzzer": lambda rig: (rig.buzz(3), rig.press("no")),
    "the menu": lambda rig: rig.press(rig.pot_for("menu")),
    "a rest": lambda rig: rig.wait(HOUR_MS),
    "Play again, and Quit": lambda rig: (rig.press("yes"), rig.pause("quit", "confirm")),
}


@pytest.mark.parametrize("stray", STRAYS)
def test_a_win_can_be_undone_after(stray):
    rig = evening()
    STRAYS[stray](rig)
    undo_the_win(rig)
    rig.press("no")
    rig.buzz(1)
    rig.press("yes")
    assert league(rig) == {"Reds": 2, "Sam": 1}


def test_a_win_can_be_undone_after_a_restart(tmp_path):
    keep(tmp_path, *evening().notes)
    rig = Rig(keep(tmp_path), **BOX)
    undo_the_win(rig)
    assert (rig.scene.claimant, rig.scores) == (5, {"Reds": 0, "Sam": 0})
    assert not rig.remembered().evening.standings.league.table()


def test_undo_takes_back_a_stray_play_again_and_the_win_before_it(tmp_path):
    rig = evening()
    rig.press("yes")
    rig.pause("undo", "resume")
    assert rig.scene.claimant == 5
    keep(tmp_path, *rig.notes)
    assert [(game.id, game.finished) for game in read_history(tmp_path).games] == [(1, False)]
    assert keep(tmp_path).game.id == 1


def test_a_restart_after_a_stray_play_again_can_still_undo_the_win(tmp_path):
    rig = evening()
    rig.press("yes")
    keep(tmp_path, *rig.notes)
    again = Rig(keep(tmp_path), **BOX)
    again.choose("resume")
    again.pause("undo", "resume")
    assert again.scene.claimant == 5


def test_once_the_next_game_has_got_going_the_win_stands(tmp_path):
    rig = evening()
    rig.press("yes")
    rig.press("yes")
    rig.buzz(1)
    assert "undo" not in rig.offered(HOST)
    keep(tmp_path, *rig.notes)
    assert keep(tmp_path).won_before is None


def test_the_won_games_bot_takes_no_seat_in_the_next_after_a_restart(tmp_path):
    rig = Rig(bot_seats={4: "hard"}, cards=2).start("rainbow", 1)
    while not rig.saved.finished:
        rig.press("yes", after_ms=15_000)
    rig.wait(10_000)
    rig.press(rig.pot_for("menu"))
    rig.start("timer")
    keep(tmp_path, *rig.notes)
    again = Rig(keep(tmp_path))
    again.choose("resume")
    assert again.names[4] == "D"
    again.pause("undo")
    assert again.view.seat(4).bot


def test_a_bot_from_a_lobby_that_was_left_takes_no_seat_in_the_kept_game():
    rig = Rig(bot_seats={4: "easy"}).start("rainbow", 1, 4)
    rig.wait(HOUR_MS)
    rig.choose("rainbow")
    assert rig.view.seat(4).bot
    rig.wait(HOUR_MS)
    rig.choose("resume")
    assert (rig.names[4], rig.view.seat(4).bot) == ("D", None)


def test_a_win_before_a_makers_game_stands_after_a_restart(tmp_path):
    """Undo would wipe out the league since, and its score may be a newcomer's seat by now."""
    rig = Rig(modes=[Passwords], **BOX)
    win(rig.start("quiz", 1, 2), 2)
    rig.press(rig.pot_for("menu"))
    rig.start("custom-1", 1, 2).buzz(1)
    keep(tmp_path, *rig.notes)
    assert keep(tmp_path).game is None


def test_a_seat_that_has_been_wired_since_is_no_longer_a_guests():
    before = evening()
    before.press("yes")
    before.press("yes")
    before.buzz(1)
    before.tap(HOST, "confirm")
    rig = Rig(before.remembered(), seat_names=tuple("ABCDE"), **BOX)
    win(rig.start("quiz", 1, 5), 1)
    assert (league(rig), rig.join("Sam")) == ({"Reds": 3, "E": 1}, [6])
