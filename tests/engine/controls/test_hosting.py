from random import Random

import pytest

from firmware_host.engine.controls.dealer import Pack
from firmware_host.engine.controls.memory import Memory, OptionSet
from firmware_host.engine.controls.pairing import PAIRING_US
from firmware_host.engine.events import Accepted, Paused, Rejected, Undone
from firmware_host.engine.game_mode import GameMode
from firmware_host.engine.orders import ChooseOption, OpenGame, Rename, Rescore, Tap, Unseat
from firmware_host.engine.view.scenes import JoinScene, MenuScene, PairingScene, PodiumScene
from firmware_host.games.quiz.settings import QuizSettings
from tests.engine.controls.rig import PACKS, QUESTIONS, Rig, pack


class HostedRig(Rig):
    def __init__(self, **box):
        super().__init__(pairing_code=lambda: "123456", **box)
        self.box.set_host_online(True)
        self.look()

    @property
    def sheet(self):
        return self.update.host

    @property
    def scores(self):
        return dict(self.sheet.scores)

    def order(self, order, after_ms=1000):
        self.wait(after_ms)
        obeyed = self.box.obey(order)
        self.look()
        return obeyed

    def seen(self, action):
        return Tap(action, self.sheet.actions[action])

    def tap(self, action, after_ms=1000):
        self.wait(after_ms)
        return self.order(self.seen(action), 0)

    def begin(self, game):
        assert self.order(OpenGame(game))
        if isinstance(self.scene, JoinScene):
            self.buzz(1)
            self.buzz(2)
            self.tap("yes")
        if game == "sketch":
            self.open_round()
        elif game == "timer":
            self.tap("yes")
            self.buzz(1)
            self.tap("yes")
        return self


def quiz_with_two_claims():
    rig = HostedRig().begin("quiz")
    rig.tap("yes")
    rig.buzz(1)
    rig.buzz(2, after_ms=50)
    return rig


def test_a_yes_for_a_claim_that_has_been_judged_since_does_nothing():
    rig = quiz_with_two_claims()
    late = rig.seen("yes")
    rig.press("no")
    assert rig.sheet.claimant == 2
    assert not rig.order(late)
    assert not rig.said(Accepted)
    assert rig.tap("yes")
    assert rig.scores == {1: 0, 2: 1}


def test_a_second_buzz_in_the_queue_does_not_spoil_the_hosts_tap():
    rig = HostedRig().begin("quiz")
    rig.tap("yes")
    rig.buzz(1)
    yes = rig.seen("yes")
    rig.buzz(2, after_ms=500)
    assert rig.order(yes)
    assert rig.scores == {1: 1, 2: 0}


def test_a_doubled_no_rejects_one_claim_even_with_a_fresh_stamp():
    rig = quiz_with_two_claims()
    no = rig.seen("no")
    assert [rig.order(no), rig.order(no), rig.tap("no")] == [True, False, True]
    rig = quiz_with_two_claims()
    assert [rig.tap("no"), rig.tap("no", after_ms=150)] == [True, False]
    assert len(rig.said(Rejected)) == 1


def test_no_never_pauses_and_a_doubled_pause_or_undo_acts_once():
    rig = quiz_with_two_claims()
    rig.tap("no")
    rig.tap("yes")
    assert "no" not in rig.sheet.actions
    for action in ("pause", "undo"):
        tap = rig.seen(action)
        assert [rig.order(tap), rig.order(tap)] == [True, False]
    assert (len(rig.said(Paused)), len(rig.said(Undone))) == (1, 1)
    rig.tap("resume")
    assert rig.sheet.claimant == 2


@pytest.mark.parametrize("game", ["rainbow", "sketch", "quiz", "asked", "timer"])
def test_a_corrected_score_is_stored_and_can_be_undone(game):
    box = {"sections": [QuizSettings(question_pack="en")]} if game == "asked" else {}
    rig = HostedRig(**box).begin("quiz" if box else game)
    before = rig.scores
    order = Rescore(2, before[2], 1)
    assert [rig.order(order), rig.order(order)] == [True, False]
    assert rig.scores == before | {2: before[2] + 1}
    assert all(holds for holds, _ in rig.saved.moment.state.checks(rig.saved.seats.keys()))
    assert HostedRig(memory=Memory(game=rig.saved), **box).scores == rig.scores
    rig.tap("undo")
    assert rig.scores == before


def test_a_makers_game_reads_the_corrected_score():
    class Echo(GameMode):
        title = "Echo"

        def start(self, table):
            pass

        def press(self, table, press):
            table.say(str(table.score(press.seat)))

    rig = HostedRig(modes=[Echo]).begin("custom-1")
    rig.order(Rescore(1, 0, -1))
    rig.buzz(1)
    assert rig.scene.message == "-1"


def test_a_score_stays_in_its_range_and_may_win_a_quiz():
    rig = HostedRig(sections=[QuizSettings(points_to_win=1)]).begin("quiz")
    assert not rig.order(Rescore(1, 0, -1))
    assert not rig.order(Rescore(3, 0, 1))
    assert rig.order(Rescore(1, 0, 1))
    assert isinstance(rig.scene, PodiumScene)
    assert not rig.order(Rescore(2, 0, 1))


def test_a_new_name_is_plain_and_outlasts_resume_undo_and_a_power_cut():
    rig = quiz_with_two_claims()
    rig.tap("yes")
    rig.tap("pause")
    assert not rig.order(Rename(1, "somebody else", "Zoé"))
    assert not rig.order(Rename(1, "A", "\u202e "))
    assert rig.order(Rename(1, "A", " Zo\u202eé\n"))
    assert rig.order(Rename(2, "B", "zoé"))
    rig.tap("undo")
    rig.tap("resume")
    for each in (rig, Rig(Memory(game=rig.saved))):
        assert [seat.name for seat in each.view.seats[:2]] == ["Zoé", "zoé 2"]


def test_a_late_tap_does_not_unseat_the_next_guest():
    rig = HostedRig(guest_seats=(5,))
    rig.box.admit_guest("key", "Ann")
    assert not rig.order(Unseat(1, "A"))
    assert rig.order(Unseat(5, "Ann"))
    assert rig.box.admit_guest("other", "Bob") == 5
    assert not rig.order(Unseat(5, "Ann"))
    assert rig.view.seats[4].name == "Bob"


def test_a_game_is_opened_only_once_the_last_is_quit_and_a_late_quit_spares_it():
    rig = HostedRig().begin("quiz")
    assert not rig.order(OpenGame("timer"))
    quit_ = rig.seen("quit")
    assert rig.order(quit_)
    assert rig.saved.abandoned
    rig.begin("rainbow")
    assert not rig.order(quit_)


def test_no_single_tap_replaces_a_game_that_lacks_a_seat():
    saved = Rig().start("rainbow", 1, 4).saved
    rig = HostedRig(memory=Memory(game=saved, next_game_id=2), seat_names=("A", "B"))
    opened = [game for game in ("rainbow", "sketch", "quiz", "timer") if rig.order(OpenGame(game))]
    assert (opened, rig.notes) == (["rainbow", "sketch", "quiz"], [])


def test_the_hosts_options_are_the_owners_even_on_a_locked_kiosk():
    rig = HostedRig(owner_code=(1, 2, 1, 2))
    assert not rig.order(ChooseOption("volume", "1000"))
    assert not rig.order(ChooseOption("colour", "20"))
    assert rig.order(ChooseOption("volume", "20"))
    assert OptionSet("volume", 20) in rig.notes


def test_a_pack_that_arrives_in_a_game_is_dealt_from_and_remembered():
    rig = HostedRig().begin("sketch")
    new = pack("new")
    rig.box.set_packs(
        {"sketch": (*PACKS, Pack("uploaded/new", "New", new.cards)), "quiz": QUESTIONS}
    )
    assert rig.order(ChooseOption("pack", "uploaded/new"))
    assert "resume" in rig.sheet.actions
    rig.choose("another_word")
    assert any(getattr(note, "pack", "") == "uploaded/new" for note in rig.notes)


def test_a_code_works_once_and_only_while_it_is_shown():
    rig = HostedRig()
    assert not rig.box.pair_host("123456")
    rig.choose("owner", "host_page")
    assert rig.scene == PairingScene("123456")
    assert [rig.box.pair_host(code) for code in ("654321", "123456", "123456")] == [0, 1, 0]
    rig.look()
    rig.choose("owner", "host_page")
    rig.wait(PAIRING_US / 1000)
    assert not rig.box.pair_host("123456")


def test_a_kiosk_shows_the_code_only_past_its_lock_and_then_locks_again():
    rig = HostedRig(owner_code=(1, 2, 1, 2))
    rig.press("no")
    assert not {"owner", "host_page"} & {item.key for item in rig.scene.items}
    rig.choose("unlock")
    for seat in (1, 2, 1, 2):
        rig.buzz(seat)
    rig.press("yes")
    rig.choose("host_page")
    assert rig.box.pair_host("123456")
    rig.look()
    rig.choose("options")
    assert isinstance(rig.scene, MenuScene)
    assert "set_volume" not in [item.key for item in rig.scene.items]


@pytest.mark.parametrize(
    "box",
    [
        {},
        {"only_game": "timer"},
        {"only_game": "quiz"},
        {"sections": [QuizSettings(question_pack="en")]},
    ],
)
def test_no_mix_of_orders_and_presses_spoils_a_game(box):
    rng, rig = Random(1), HostedRig(cards=4, **box)
    for _ in range(1500):
        sheet, seat = rig.sheet, rng.randint(1, 4)
        row = rng.choice(sheet.options)
        orders = [
            *(rig.seen(each) for each in sheet.actions if each != "quit" or rng.random() < 0.1),
            OpenGame(rng.choice(["rainbow", "sketch", "quiz", "timer"])),
            Rescore(seat, sheet.scores.get(seat, 0), rng.choice([1, 1, -1])),
            Rename(seat, rig.view.seats[seat - 1].name, rng.choice("WXYZ")),
            ChooseOption(row.name, rng.choice(list(row.values))),
        ]
        if rng.random() < 0.5:
            rig.order(rng.choice(orders), rng.choice([0, 500, 3000]))
        elif rng.random() < 0.6:
            rig.buzz(seat, rng.choice([50, 2000]))
        else:
            rig.press(rng.choice(["yes", "yes", 1, 2]))
    saved = [note for note in rig.notes if hasattr(note, "moment")]
    assert saved
    for note in saved:
        assert [
            part for holds, part in note.moment.state.checks(note.seats.keys()) if not holds
        ] == []
