"""What a maker's mode can do with phones, and with hidden sand."""

import pytest

from firmware_host import GameMode
from firmware_host.engine.view.scenes import FailureScene
from tests.engine.rig import Rig


class Impostor(GameMode):
    title = "Impostor"

    def start(self, table):
        for seat in filter(table.has_phone, table.seats):
            table.tell(seat, f"You are number {seat}")
            table.ask_to_type(seat, "Who are you?")

    def press(self, table, press):
        table.tell(5, "")

    def typed(self, table, seat, text):
        table.say(f"{table.name(seat)} says {text}")


def told(rig, key):
    secret = rig.update.offers.secret_for(key)
    return secret and secret.cards[0].text


def test_a_seat_is_told_a_secret_and_types_one_answer():
    rig = Rig(modes=[Impostor], phones=True)
    rig.start("custom-1", 1, *rig.join("Ann", "Bob"))
    assert (told(rig, "Ann"), told(rig, "Bob")) == ("You are number 5", "You are number 6")
    assert "number" not in repr((rig.view.scene, rig.events))
    assert "type/5" not in rig.offered("Bob")
    answer = rig.seen("Ann", "type/5", "<b>me</b>")
    assert [rig.tell(answer), rig.tell(answer)] == [True, False]
    assert rig.scene.message == "Ann says <b>me</b>"
    rig.buzz(1)
    assert (told(rig, "Ann"), told(rig, "Bob")) == (None, "You are number 6")
    rig.pause()
    assert told(rig, "Bob") is None


def test_asking_to_type_needs_a_method_to_hear_it():
    class Deaf(Impostor):
        typed = GameMode.typed

    rig = Rig(modes=[Deaf], phones=True)
    rig.start("custom-1", *rig.join("Ann")).tap("Ann", "type/5", text="hello")
    assert isinstance(rig.scene, FailureScene)
    assert "typed(self, table, seat, text)" in rig.scene.detail


@pytest.mark.parametrize(("hidden", "scores"), [(True, [0, 1]), (False, [0, 0])])
def test_a_reaction_game_can_be_written_with_hidden_sand(hidden, scores):
    class Draw(GameMode):
        title = "Draw!"
        go = False

        def start(self, table):
            table.turn_sand(2, hidden=hidden)

        def time_up(self, table):
            self.go = True
            table.say("Go!")

        def press(self, table, press):
            table.award(press.seat, 1 if self.go else -1)

    rig = Rig(modes=[Draw]).start("custom-1", 1, 2)
    assert (rig.view.glass is None) == hidden
    rig.buzz(2, after_ms=2001)
    assert (rig.scene.message, list(rig.scores.values())) == ("Go!", scores)
