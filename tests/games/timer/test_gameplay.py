import pytest

from firmware_host.engine.memory import Memory
from firmware_host.engine.view.scenes import PodiumScene
from firmware_host.games.timer.settings import TimerSettings
from firmware_host.support.i18n import say
from tests.engine.rig import Rig
from tests.store.helpers import keep
from tests.wiring.builds import config_of


def test_pots_choose_the_length_yes_turns_it_and_pause_offers_reset():
    rig = Rig().start("timer")
    rig.press(2)
    rig.press("yes")
    rig.press(7)
    assert (rig.scene.phase, rig.sand_ms) == ("running", 28_000)
    rig.pause("reset")
    assert (rig.scene.phase, rig.sand_ms) == ("ready", 30_000)


def test_buzzers_stop_the_sand_and_claim():
    rig = Rig().start("timer")
    rig.press("yes")
    rig.buzz(4)
    rig.press("yes")
    assert (rig.scene.phase, rig.view.glass.claimant, rig.sand_ms) == ("found", 4, 58_000)


def test_with_no_screen_yes_turns_or_resumes_and_no_pauses_then_resets():
    rig = Rig(only_game="timer", seat_names=())
    seen = []
    for button in ("yes", "no", "yes", "no", "no", "yes"):
        rig.press(button)
        seen.append((rig.sand_ms, rig.view.glass.sand.running))
    assert seen == [
        (60_000, True), (58_000, False), (58_000, True),
        (56_000, False), (60_000, False), (60_000, True),
    ]  # fmt: skip


def test_with_no_screen_no_rejects_a_claim():
    rig = Rig(only_game="timer")
    rig.press("yes")
    rig.buzz(1)
    rig.press("no")
    assert rig.view.glass.sand.running


def test_with_no_screen_it_comes_back_paused_after_a_power_cut():
    rig = Rig(only_game="timer")
    rig.press("yes")
    rig.buzz(1, 20_000)
    rig.press("no")
    again = Rig(Memory(game=rig.saved), only_game="timer")
    again.press("yes")
    assert (again.sand_ms, again.view.glass.sand.running) == (40_000, True)


def test_with_no_screen_it_takes_a_new_length_from_the_config():
    saved = Rig(only_game="timer").saved
    rig = Rig(Memory(game=saved), only_game="timer", sections=[TimerSettings(30_000)])
    rig.press("yes")
    assert rig.sand_ms == 30_000


def club(memory=None, **settings):
    sections = [TimerSettings(club=True, **settings)]
    return Rig(memory, only_game="timer", seat_names=(), sections=sections)


class TestClub:
    def test_the_timer_build_is_one(self):
        assert config_of("timer").timer.club

    @pytest.mark.parametrize("after_ms", [700, 20_000, 59_999, 60_000, 60_001, 90_000])
    def test_one_yes_starts_the_next_word(self, after_ms):
        rig = club()
        rig.press("yes")
        rig.press("yes", after_ms=after_ms)
        rig.wait(1000)
        assert rig.sand_ms == 59_000

    def test_without_the_key_yes_leaves_running_sand_alone_and_no_keeps_the_length(self):
        rig = Rig(only_game="timer", seat_names=())
        for button in ("no", "no", "yes", "yes"):
            rig.press(button)
        assert (rig.sand_ms, rig.scene.counted_ms) == (58_000, ())

    def test_no_pauses_then_resets_then_steps_round_the_lengths(self):
        rig, seen = club(length_ms=45_000, choices_ms=(60_000, 30_000)), []
        rig.press("yes")
        for _ in range(5):
            rig.press("no")
            seen.append(rig.sand_ms)
        assert seen == [43_000, 45_000, 60_000, 30_000, 45_000]

    def test_a_no_that_just_misses_the_end_keeps_the_length(self):
        rig = club()
        rig.press("yes")
        rig.press("no", after_ms=60_050)
        assert rig.sand_ms == 60_000

    def test_the_length_outlasts_a_power_cut_but_not_a_new_config(self):
        rig = club()
        rig.press("no")
        assert club(Memory(game=rig.saved)).sand_ms == 90_000
        assert club(Memory(game=rig.saved), length_ms=30_000).sand_ms == 30_000
        assert club(Memory(game=rig.saved), choices_ms=(15_000,)).sand_ms == 60_000


def scores(rig):
    return [seat.score for seat in rig.view.seats]


def found_by(*seats, **setup):
    rig = Rig(**setup).start("timer")
    for seat in seats:
        rig.press("yes")
        rig.buzz(seat)
        rig.press("yes")
    return rig


class TestScore:
    @pytest.mark.parametrize("layout", ["console", "pads"])
    def test_a_word_is_a_point_which_undo_takes_back(self, layout):
        rig = found_by(2, 4, 2, layout=layout)
        assert scores(rig) == [0, 2, 0, 1]
        rig.pause("undo", "resume")
        assert (scores(rig), rig.scene.phase) == ([0, 1, 0, 1], "claim")

    def test_it_outlasts_a_new_length_a_reset_and_a_power_cut(self, tmp_path):
        rig = found_by(3)
        rig.press(1)
        rig.press("yes")
        rig.pause("reset")
        keep(tmp_path, *rig.notes)
        again = Rig(keep(tmp_path))
        again.choose("resume")
        assert scores(again) == [0, 0, 1, 0]

    def test_the_pause_ends_it_with_a_podium_of_those_who_buzzed_and_can_undo_that(self):
        rig = found_by(2, 4, 2)
        rig.pause("close_scores")
        assert isinstance(rig.scene, PodiumScene)
        assert (rig.scene.standings, rig.saved.finished) == (((2, 2), (4, 1)), True)
        rig.pause("undo", "resume")
        assert (scores(rig), rig.saved.finished) == ([0, 2, 0, 1], False)


def test_a_press_that_does_nothing_is_told_why():
    def told():
        return say(rig.view.hint.text)

    rig = Rig().start("timer")
    rig.buzz(1)
    assert told() == "Turn the sandglass first, with Yes"
    rig.press(3)
    assert told() == "That is the length already"
    rig.press("yes")
    rig.press("yes")
    assert told() == "Found it? Press your buzzer"
    rig.buzz(1)
    rig.buzz(2)
    assert told() == "Judge the guess first: Yes or No"
    rig.press("no")
    rig.buzz(1)
    assert told() == "Wait a moment after a wrong guess"
