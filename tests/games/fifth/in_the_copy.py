"""Tests that `test_fifth_game.py` runs in its copy of the package, which has Dash."""

import json

import pygame
import pytest

from firmware_host.engine.view.palette import WHITE
from firmware_host.engine.view.scenes import PodiumScene
from firmware_host.outputs.screen.messages import Ring
from firmware_host.store.schema import FILE_NAME
from firmware_host.support.faults import Faults
from tests.catalogue import Programme, draw, pad_state
from tests.engine.rig import Rig
from tests.outputs.audio.catalogue import load_cues
from tests.outputs.screen.gallery import SETTLED_US, SMALLEST, painter
from tests.store.helpers import alter, keep


def after_one_step(**options):
    rig = Rig(options=options).start("dash", 1, 2)
    rig.buzz(2)
    return rig


def words_on_screen(rig):
    screen = painter(SMALLEST)
    screen.paint(rig.view, rig.now_us + SETTLED_US)
    return {" ".join(written.fit.lines) for written in screen.frame.written}


def resumed(memory):
    rig = Rig(memory)
    rig.choose("resume")
    return rig


@pytest.mark.parametrize(("language", "title"), [("en", "Dash"), ("fr", "Sprint")])
def test_the_menu_offers_it(language, title):
    rig = Rig(options={"language": language})
    rig.choose()
    assert title in words_on_screen(rig)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", {"Dash", "2 steps to go", "Take a step"}),
        ("fr", {"Sprint", "Plus que 2 pas", "Avancer d’un pas"}),
    ],
)
def test_the_screen_draws_its_scene(language, words):
    assert words <= words_on_screen(after_one_step(language=language))


def test_the_screen_draws_every_view_from_the_menu_to_the_podium():
    rig, screen = after_one_step(), painter(SMALLEST)
    rig.pause("resume")
    rig.buzz(2)
    rig.buzz(2)
    for update in rig.updates:
        screen.paint(update.view, update.view.since_us + SETTLED_US)
        assert screen.frame.written
    assert isinstance(rig.scene, PodiumScene)
    assert rig.scene.standings == ((2, 3), (1, 0))


def test_the_ring_shows_its_pattern():
    rig = after_one_step()
    pixels = draw(Ring("sandglass", 12), rig.view, rig.now_us).pixels
    assert [index for index, pixel in enumerate(pixels) if pixel == WHITE] == [0, 6]


def test_a_step_plays_its_cue_from_its_own_file():
    rig, programme = after_one_step(), Programme(screenless=False)
    programme.add(rig.update, rig.now_us)
    assert programme.take(rig.now_us) == ["step"]
    pygame.mixer.init()
    assert load_cues({}, Faults())["step"].get_length() == pytest.approx(0.1, abs=0.01)


def test_each_phone_gets_its_own_secret_and_a_typed_answer_takes_a_step():
    rig = Rig(phones=True)
    rig.start("dash", *rig.join("Ann", "Bob"))
    rig.join("Onlooker")
    pads = {key: pad_state(rig.view, rig.update.offers, key) for key in ("Ann", "Bob", "Onlooker")}
    (anns,), (bobs,), none = (pad["state"]["cards"] for pad in pads.values())
    assert (anns, bobs, none) == ({"text": "igloo"}, {"text": "robin"}, [])
    assert "igloo" not in repr((rig.updates, rig.notes, pads["Bob"]))
    assert "answer" not in rig.offered("Onlooker")
    rig.tap("Bob", "answer", text="oolgi")
    rig.tap("Ann", "answer", text=" Oolgi")
    assert rig.scores == {"Ann": 1, "Bob": 0}
    rig.pause("undo", "resume")
    assert rig.scores == {"Ann": 0, "Bob": 0}


def test_undo_takes_back_a_step():
    rig = after_one_step()
    rig.buzz(1)
    rig.pause("undo", "resume")
    assert rig.state["scores"] == [0, 1]


def test_it_is_saved_and_resumed(tmp_path):
    keep(tmp_path, *after_one_step().notes)
    rig = resumed(keep(tmp_path))
    rig.buzz(1)
    assert rig.state["scores"] == [1, 1]


def test_a_game_stored_by_its_first_version_is_upgraded(tmp_path):
    keep(tmp_path, *after_one_step().notes)
    first = json.dumps({"presses": {1: 2, 2: 1}})
    statement = "UPDATE games SET moment = json_set(moment, '$.version', 1, '$.state', json(?))"
    alter(tmp_path / FILE_NAME, statement, first)
    assert resumed(keep(tmp_path)).state["scores"] == [2, 1]
