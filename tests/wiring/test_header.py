from xml.etree import ElementTree

import pytest
from gpiozero.pins.pi import PiBoardInfo

from firmware_host.tools.pinout.header import HEADER, pin_name
from firmware_host.tools.pinout.picture import header_picture
from tests.catalogue import Config
from tests.wiring.builds import config_of, texts

REVISIONS = {"3B+": 0xA020D3, "Zero 2 W": 0x902120, "4B": 0xC03111, "5": 0xC04170}


@pytest.mark.parametrize("board", REVISIONS)
def test_the_header_agrees_with_gpiozero(board):
    pins = PiBoardInfo.from_revision(REVISIONS[board]).headers["J8"].pins
    theirs = {"3V3": "3.3 V", "5V": "5 V", "GND": "ground"}
    assert {place: pin_name(place) for place in HEADER} == {
        place: theirs.get(pin.name, pin.name.replace("GPIO", "GPIO "))
        for place, pin in pins.items()
    }


def test_each_label_is_level_with_its_pin_and_on_its_side():
    picture = header_picture(config_of("console"))
    at = {text.text: (float(text.get("x")), text.get("y")) for text in texts(picture)}
    for row in (
        ["North's buzzer", "GPIO 17", "11", "12", "GPIO 18", "East's lamp"],
        ["South's buzzer", "GPIO 22", "15", "16", "GPIO 23", "West's buzzer"],
    ):
        assert len({at[label][1] for label in row}) == 1
        assert sorted(row, key=at.get) == row


@pytest.mark.parametrize("letter", ["W", "家"])
def test_the_picture_widens_for_the_longest_name(letter):
    config = Config.model_validate({"seats": [{"name": letter * 24, "buzzer": 17}]})
    picture = header_picture(config)
    (label,) = (text for text in texts(picture) if letter in text.text and "buzzer" in text.text)
    em = float(ElementTree.fromstring(picture).get("font-size"))
    assert float(label.get("x")) > (24 + 5) * em
