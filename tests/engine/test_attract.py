import pytest

from firmware_host.engine.settings import ControlSettings
from firmware_host.engine.view.scenes import IdleScene
from firmware_host.games.rainbow.scene import RainbowScene
from tests.engine.rig import Rig


def shows(rig):
    return [getattr(update.view.scene, "show", None) for update in rig.updates]


def test_bots_play_between_titles_and_leave_no_trace():
    rig = Rig(attracts=True, screen=True, options={"language": "fr"})
    rig.wait(150_000)
    played = [view for view in shows(rig) if view]
    assert all(isinstance(view.scene, RainbowScene) for view in played)
    assert all(seat.bot for seat in played[0].seats)
    assert played[0].options.language == "fr"
    assert any(seat.score for view in played for seat in view.seats)
    assert shows(rig).count(None) >= 3
    assert (rig.events, rig.notes) == ([], [])
    # Lights and sound read only these.
    assert {(type(u.view.scene), u.view.glass, u.view.seats) for u in rig.updates} == {
        (IdleScene, None, rig.updates[0].view.seats)
    }


@pytest.mark.parametrize("button", [("yes",), ("no",), (3,), ("centre",), ("buzzer", 2)])
def test_any_button_wakes_it(button):
    rig = Rig(attracts=True)
    rig.wait(22_000)
    assert rig.scene.show
    rig.press(*button, after_ms=0)
    assert not isinstance(rig.scene, IdleScene)


def test_the_games_that_follow_are_as_they_would_have_been():
    def game(attracts):
        rig = Rig(attracts=attracts, sections=[ControlSettings(idle_ms=30_000)])
        rig.wait(60_000)
        rig.start("rainbow", 1, 2).open_card()
        rig.wait(120_000)
        assert rig.scene.kept
        assert any(shows(rig)) == attracts
        return rig.events, rig.notes, rig.state

    assert game(attracts=True) == game(attracts=False)


@pytest.mark.parametrize(
    "box", [{}, {"attracts": True, "sections": [ControlSettings(title_ms=0)]}], ids=["dark", "off"]
)
def test_a_box_with_no_show_sleeps(box):
    assert Rig(**box).box.deadline_us is None
