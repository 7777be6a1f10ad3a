"""A seat's colour, from the config to each output."""

from dataclasses import replace
from itertools import product

import pytest

from firmware_host.config.colours import parse_colour
from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.loop import open_loop
from firmware_host.engine.box import Box
from firmware_host.engine.messages import JoinRequested
from firmware_host.engine.view.palette import INK, SEATS, ink_on, legible, luminance, seat_colours
from firmware_host.games.quiz.scene import QuizScene
from firmware_host.outputs.screen.messages import Ring
from firmware_host.outputs.screen.paint.theme import WELL
from firmware_host.support.clock import VirtualClock
from firmware_host.support.errors import BuzzboxError
from tests.catalogue import Config, draw, load_config, pad_state
from tests.engine.rig import Rig


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize(
    "spellings",
    [
        ("red", "Rouge", " RED "),
        ("dark blue", "Bleu foncé", "bleu-fonce", "darkblue", "dark_blue"),
        ("light green", "vert clair", "verte claire"),
        ("black", "noir", "#000000", "#000"),
        ("#ff8800", "#FF8800", "#f80", "ff8800"),
    ],
)
def test_a_colour_is_the_same_however_it_is_spelled(spellings):
    assert len(set(map(parse_colour, spellings))) == 1


@pytest.mark.parametrize("value", ['"reed"', '""', '"#12345"', '"#gggggg"', '"a. b"', "3"])
def test_an_unknown_colour_is_named_with_its_line(tmp_path, value):
    path = tmp_path / "buzzbox.toml"
    path.write_text(f"[[seats]]\nbuzzer = 17\ncolour = {value}\n")
    with pytest.raises(BuzzboxError, match=r"(?s)line 3.*seats\[1\]\.colour.*Write"):
        load_config(path)


def test_every_colour_is_made_legible():
    for colour in product(range(0, 256, 51), repeat=3):
        assert min(contrast(legible(colour), dark) for dark in (INK, WELL)) > 3.9
        assert contrast(colour, ink_on(colour)) > 3.9
    assert tuple(map(legible, SEATS)) == SEATS


def test_a_seat_with_no_colour_gives_way_to_one_that_has():
    assert seat_colours([]) == SEATS
    yellow = parse_colour("yellow")
    assert seat_colours([yellow])[:4] == (yellow, SEATS[1], SEATS[0], SEATS[3])
    assert seat_colours([yellow] * 8) == (yellow,) * 8


@pytest.mark.parametrize(
    ("colour", "light"),
    [("#00ff40", (0, 255, 64)), ("#000050", (0, 0, 190)), ("black", (150, 150, 150))],
)
def test_the_colour_reaches_the_view_and_the_rings(colour, light):
    config = Config.model_validate({"seats": [{"colour": colour}, {}]})
    with open_loop(VirtualClock()) as loop, Daemon(config, loop) as daemon:
        view = Box(daemon.equipment, daemon.memory, 0).update().view
    assert view.paint_of(1) == parse_colour(colour)
    view = replace(view, scene=QuizScene("ready"), seats=(replace(view.seats[0], signal="first"),))
    assert draw(Ring("seat", 4, 1), view, 0).pixels == [light] * 4
    assert light in draw(Ring("sandglass", 12), view, 0).pixels


def test_a_dark_teams_phone_has_light_letters():
    rig = Rig(phones=True, seat_colours=seat_colours([(0, 0, 80)]))
    rig.tell(JoinRequested("key", link_to=1))
    page = pad_state(rig.view, rig.update.offers, "key")["state"]
    assert (page["colour"], page["ink"]) == ("rgb(0, 0, 80)", "rgb(255, 255, 255)")
