import re

import pytest
from installer import boot, places
from installer.needs import MAX_CONFIG_BYTES, read_needs
from installer.system import RefusedError

from firmware_host.config import load, pins
from firmware_host.config.lights import RingConfig
from firmware_host.outputs.lights.spi import SpiPort, overflow
from tests.catalogue import load_config
from tests.outputs.lights.devices import frame_for

CONSOLE = places.builds()["console"]


@pytest.mark.parametrize("path", places.builds().values(), ids=places.builds())
def test_the_installer_sees_the_pins_that_the_daemon_uses(path):
    uses = pins.pin_uses(load_config(path))
    needs = read_needs(path)
    assert needs.pins == {pin for pin, use in uses.items() if use.kind != "spi"}
    assert bool(needs.spi_bytes) == any(use.kind == "spi" for use in uses.values())


def test_the_installer_and_the_daemon_agree_on_the_header_and_the_size_limit():
    assert {*pins.SPI_PINS, *pins.SPI_EXTRA_PINS} == boot.SPI_PINS
    assert set(pins.SERIAL_PINS) == boot.SERIAL_PINS
    assert set(pins.I2C_PINS) == boot.I2C_PINS
    assert MAX_CONFIG_BYTES == load.MAX_CONFIG_BYTES


@pytest.mark.parametrize("order", ["GRB", "RGBW"])
def test_a_chain_needs_the_bytes_that_the_driver_sends(tmp_path, order):
    path = tmp_path / "buzzbox.toml"
    path.write_text(f"[[rings]]\ndriver = 'spi'\npixels = 100\norder = '{order}'\n" * 2)
    port = SpiPort([RingConfig(driver="spi", pixels=100, order=order)])
    assert read_needs(path).spi_bytes == len(frame_for(port, [(0, 0, 0)] * 200))


@pytest.mark.parametrize("order", ["GRB", "RGBW"])
@pytest.mark.parametrize("pixels", [120, 121, 161, 162, 200, 331, 332, 1024])
def test_the_installer_writes_the_spi_buffer_that_the_daemon_advises(tmp_path, pixels, order):
    path = tmp_path / "buzzbox.toml"
    path.write_text(f"[[rings]]\ndriver = 'spi'\npixels = {pixels}\norder = '{order}'\n")
    written = boot.edit_cmdline_txt("rootwait\n", read_needs(path))
    advice = overflow([RingConfig(driver="spi", pixels=pixels, order=order)], tmp_path / "none")
    setting = re.compile(r"spidev\.bufsiz=\d+")
    assert setting.findall(written) == setting.findall(str(advice))


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_config_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "buzzbox.toml"
    path.write_text(CONSOLE.read_text().replace("North", "Zoé"), encoding, newline=newline)
    assert read_needs(path) == read_needs(CONSOLE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[rings]]\ndriver = 'spi'\npixels = '24'", "number of pixels"),
        ("[rings]\ndriver = 'spi'", "malformed"),
        ("#" * (MAX_CONFIG_BYTES + 1), "larger than 64 KiB"),
    ],
    ids=["text for a number", "one bracket", "huge"],
)
def test_a_config_that_makes_no_sense_is_refused_with_the_cause(tmp_path, text, cause):
    path = tmp_path / "buzzbox.toml"
    path.write_text(text)
    with pytest.raises(RefusedError, match=cause):
        read_needs(path)
