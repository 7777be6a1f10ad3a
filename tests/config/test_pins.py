from pathlib import Path

from firmware_host.config.pins import LineUse, pin_uses
from tests.catalogue import load_config, parse_config


def test_a_console_lists_its_buttons_and_its_spi_pins(examples):
    uses = pin_uses(load_config(examples / "console.toml"))
    assert sorted(uses) == [4, 5, 6, 10, 11, 12, 13, 16, 17, 19, 20, 22, 23, 24, 25, 27]
    assert uses[27] == LineUse(27, ("seats", 1, "buzzer"), "East's buzzer", "button")
    assert uses[20] == LineUse(20, ("shared", "buttons", 7), "shared centre", "button")
    assert uses[10].kind == "spi"


def test_a_pads_line_is_listed_once_though_several_buttons_pull_it(examples):
    uses = pin_uses(load_config(examples / "pads.toml"))
    assert len(uses) == 22
    assert uses[4] == LineUse(4, ("seats", 0, "lines", 0), "Nord's line a", "line")


def test_lamps_are_listed_and_usb_keys_are_not():
    config = parse_config('[[seats]]\nbuzzer = "usb:1-1:288"\nlamp = 5', Path("box.toml"))
    assert pin_uses(config) == {5: LineUse(5, ("seats", 0, "lamp"), "#1's lamp", "lamp")}
