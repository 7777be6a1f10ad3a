import re
import runpy
from pathlib import Path

import pytest

import firmware_host
from firmware_host import BadInputError, BuzzboxError, Buzzers, GameMode, api, play, run
from firmware_host.daemon import assembly, laptop
from firmware_host.engine.memory import SavedGame
from firmware_host.engine.presses import Control
from firmware_host.engine.view.scenes import NoticeScene, PodiumScene
from firmware_host.inputs.mock import MockPanel
from firmware_host.support.clock import VirtualClock
from tests.engine.rig import Rig

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def slaps(monkeypatch):
    """(seat, at_us) pairs that Buzzers will find on mocked pins, in virtual time."""
    script = []

    def open_inputs(config, clock, faults):
        panel = MockPanel(config, clock, faults)
        for seat, at_us in script:
            panel.press(Control(seat, "buzzer"), at_us)
        return panel.inputs

    monkeypatch.setattr(api, "open_inputs", open_inputs)
    monkeypatch.setattr(api, "RealClock", VirtualClock)
    return script


def test_the_public_names_are_these_and_each_is_documented():
    names = [
        "BadInputError",
        "BuzzboxError",
        "Buzzers",
        "GameMode",
        "Press",
        "Sandglass",
        "Table",
        "play",
        "run",
    ]
    assert firmware_host.__all__ == names
    manual = (DOCS / "api.md").read_text(encoding="utf-8")
    assert all(getattr(firmware_host, name).__doc__ and f"`{name}" in manual for name in names)
    assert not hasattr(firmware_host, "Box")


@pytest.mark.parametrize("name", sorted(path.name for path in DOCS.glob("examples/*.py")))
def test_the_manual_shows_each_example_as_it_is(name):
    example = (DOCS / "examples" / name).read_text(encoding="utf-8")
    assert example in (DOCS / "api.md").read_text(encoding="utf-8")
    assert len(example.splitlines()) < 25


def test_the_example_ranks_four_buttons(slaps, capsys):
    slaps += [(3, 500_000), (1, 500_060), (3, 600_000), (4, 900_000), (2, 900_010)]
    runpy.run_path(str(DOCS / "examples/rank_four.py"))
    lines = capsys.readouterr().out.splitlines()
    assert lines[:3] == ["Go!", "1 South +0 µs", "2 North +60 µs"]
    assert sorted(line[2:] for line in lines[3:]) == ["East dead heat", "West dead heat"]


def test_a_race_ends_with_its_window_or_its_timeout(slaps):
    slaps += [(1, 100_000), (2, 350_000)]
    with Buzzers([5, 6]) as buzzers:
        assert [press.seat for press in buzzers.race(window=0.2)] == [1]
        assert [press.seat for press in buzzers.race()] == [2]
        assert buzzers.race(timeout=3) == []


def test_mock_buzzers_play_their_script_with_no_pins():
    with Buzzers([17, 27, 22], source="mock") as buzzers:
        for seat, after in [(3, 0), (1, 0.25), (2, 60)]:
            buzzers.press(seat, after=after)
        first, second = buzzers.race()
        assert (first.seat, second.seat, second.at_us - first.at_us) == (3, 1, 250_000)
        assert buzzers.race(timeout=5) == []
        assert [press.seat for press in buzzers.race()] == [2]
        buzzers.press(1)
        buzzers.press(2)
        assert [press.dead_heat for press in buzzers.race()] == [True, True]
        with pytest.raises(BuzzboxError, match="for ever"):
            buzzers.race()
    with pytest.raises(ValueError, match="closed"):
        buzzers.race()


def mode(**changes):
    parts = {"title": "Mine", "start": lambda *_: None, "press": lambda *_: None} | changes
    return type("Mine", (GameMode,), {k: v for k, v in parts.items() if v is not ...})


@pytest.mark.parametrize(("fewest", "seats"), [(1, 2), (4, 4)])
def test_play_has_the_configs_seats_or_as_many_as_a_mode_needs(
    tmp_path, monkeypatch, fewest, seats
):
    played = []
    monkeypatch.setattr(laptop, "play", lambda config, **_: played.append(len(config.seats)))
    (tmp_path / "two.toml").write_text('seats = [{name = "Al"}, {name = "Bo"}]')
    play(modes=[mode(fewest_seats=fewest)], config=tmp_path / "two.toml")
    assert played == [seats]


async def later(*_):
    pass


WRONG_CALLS = {
    "Buzzers: pins": lambda _: Buzzers(17),
    "Buzzers: each pin": lambda _: Buzzers([None]),
    "Buzzers: chip": lambda _: Buzzers([17], chip=0),
    "Buzzers.race: window": lambda buzzers: buzzers.race(window=-1),
    "Buzzers.race: timeout": lambda buzzers: buzzers.race(timeout=float("nan")),
    "Buzzers.press: seat": lambda buzzers: buzzers.press(17),
    "Buzzers.press: after": lambda buzzers: buzzers.press(1, after="1"),
    "play: modes": lambda _: play(modes=mode()),
    "play: each mode": lambda _: play(modes=[mode()()]),
    "play: config": lambda _: play(config=3),
    "play: on_event must be a function": lambda _: play(on_event="print"),
    "run: on_event must take one": lambda _: run("x", on_event=lambda: None),
    "run: on_event must not be async": lambda _: run("x", on_event=later),
    "run: config": lambda _: run(None),
    "run: state": lambda _: run("x", state=3),
    "Mine.title must be a str, not None": lambda _: play(modes=[mode(title=None)]),
    "Mine.title": lambda _: run("x", modes=[mode(title=...)]),
    "Mine needs a method called press": lambda _: play(modes=[mode(press=...)]),
    "Mine.host_said must not be async": lambda _: play(modes=[mode(host_said=later)]),
    "Mine.start must not be async": lambda _: play(modes=[mode(start=later)]),
    "Mine.fewest_seats": lambda _: play(modes=[mode(fewest_seats="2")]),
    "Mine.most_seats": lambda _: play(modes=[mode(fewest_seats=3, most_seats=2)]),
}


@pytest.mark.parametrize("message", WRONG_CALLS)
def test_a_wrong_argument_fails_at_the_call(message):
    with (
        Buzzers([17], source="mock") as buzzers,
        pytest.raises((TypeError, ValueError), match=re.escape(message)),
    ):
        WRONG_CALLS[message](buzzers)


def test_real_buzzers_cannot_be_scripted(slaps):
    with Buzzers([5]) as buzzers, pytest.raises(ValueError, match="mock"):
        buzzers.press(1)


def test_a_wrong_pin_is_refused_with_its_cause():
    with pytest.raises(BadInputError, match="17"):
        Buzzers([17, 17])


def test_the_example_mode_is_played_from_the_menu_to_the_podium(monkeypatch):
    """The example runs as written, with a script in the place of the window and its keys."""
    scenes = []

    class Script:
        show = staticmethod(lambda update: scenes.append(update.view.scene))
        close = staticmethod(lambda: None)

    def add_screen(daemon, keyboard):
        yes, north, east = Control(None, "yes"), Control(1, "buzzer"), Control(2, "buzzer")
        from_menu = [Control(None, "no"), Control(None, 5)]
        for n, control in enumerate([*from_menu, north, east, yes, east, north, east]):
            daemon._panel.press(control, (n + 1) * 1_000_000)
        daemon.add_output(Script)
        daemon.add_output(laptop.StopAfterWin(daemon.loop, 0))

    monkeypatch.setattr(laptop, "has_display", lambda: True)
    monkeypatch.setattr(laptop, "RealClock", VirtualClock)
    monkeypatch.setattr(assembly.Daemon, "add_screen", add_screen)
    monkeypatch.setattr(assembly.Daemon, "add_lights_and_sound", lambda daemon: None)
    runpy.run_path(str(DOCS / "examples/drum_roll.py"), run_name="__main__")
    assert NoticeScene("Drum roll", "Hit your buzzer as often as you can!") in scenes
    assert isinstance(scenes[-1], PodiumScene)
    assert scenes[-1].standings == ((2, 2), (1, 1))


def test_a_mode_can_be_paused_and_can_end_itself():
    class FirstToTwo(GameMode):
        title = "First to two"
        fewest_seats = 2

        def start(self, table):
            table.turn_sand(5)

        def press(self, table, press):
            table.award(press.seat)
            table.say(f"{table.name(press.seat)} of {len(table.seats)}")
            if table.score(press.seat) == 2:
                table.finish()

    rig = Rig(modes=(FirstToTwo,)).start("custom-1", 1, 3)
    rig.buzz(3)
    rig.pause("resume")
    assert (rig.scene.message, rig.sand_ms) == ("C of 2", 3000)
    rig.buzz(3)
    assert rig.scene.winners == (3,)
    assert not any(isinstance(note, SavedGame) for note in rig.notes)
