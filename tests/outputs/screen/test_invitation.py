"""The table's QR code, read back from the pixels by another project's decoder."""

from dataclasses import replace

import pygame
import pytest
import zxingcpp
from PIL import Image, ImageFilter

from firmware_host.engine.messages import (
    AddressChanged,
)
from firmware_host.outputs.screen.messages import Wifi
from tests.engine.rig import Rig
from tests.outputs.screen.gallery import LONG_NAMES, SETTLED_US, SMALLEST, painter
from tests.outputs.screen.invitations import URL, invitations

HOTSPOT = Wifi("buzzbox-kfwz", "mhqtzabrkwpe", "192.168.100.200")
HOTSPOT_TEXT = "WIFI:T:WPA;S:buzzbox-kfwz;P:mhqtzabrkwpe;;"


def scanned(view, now_us=SETTLED_US, size=SMALLEST, blur=0.0, **mounting):
    artist = painter(size, **mounting)
    artist.paint(view, now_us)
    picture = Image.frombytes("RGB", size, pygame.image.tobytes(artist.surface, "RGB"))
    if blur:
        picture = picture.rotate(7, Image.Resampling.BILINEAR, expand=True)
        picture = picture.filter(ImageFilter.GaussianBlur(blur))
    return [code.text for code in zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode)]


@pytest.fixture(scope="module")
def views():
    return invitations(LONG_NAMES, "fr")


@pytest.mark.parametrize("scene", ["rest", "menu", "empty-lobby", "lobby", "pause"])
def test_it_scans_on_the_smallest_screen_even_askew_and_blurred(views, scene):
    view = views[f"phones-{scene}"]
    assert scanned(view, blur=1) == [URL]
    assert scanned(view, sides=(None,) * 8) == [URL]
    assert scanned(view, size=SMALLEST[::-1], rotate=90) == [URL]
    assert scanned(replace(view, join_url=None)) == []


def test_it_stays_beside_the_bots_show():
    rig = Rig(attracts=True, phones=True)
    rig.box.hear(AddressChanged(URL))
    while not rig.scene.show:
        rig.wait(1000)
    assert scanned(rig.view, rig.now_us, blur=1) == [URL]
    both = scanned(rig.view, rig.now_us, blur=1, networks=(HOTSPOT,))
    assert sorted(both) == [HOTSPOT_TEXT, URL]


@pytest.mark.parametrize("scene", ["rest", "menu", "empty-lobby", "lobby", "pause"])
def test_the_wifis_code_scans_beside_it(views, scene):
    view = views[f"phones-{scene}"]
    for mounting in ({"blur": 1}, {"sides": (None,) * 8}):
        assert sorted(scanned(view, networks=(HOTSPOT,), **mounting)) == [HOTSPOT_TEXT, URL]


@pytest.mark.parametrize(
    ("wifi", "text"),
    [
        (Wifi('"a;b,c"', r"d:e\f;ghi"), r"WIFI:T:WPA;S:\"a\;b\,c\";P:d\:e\\f\;ghi;;"),
        (Wifi("Café Zoë", ""), "WIFI:T:nopass;S:Café Zoë;;"),
        (Wifi("n" * 32, "p" * 63), f"WIFI:T:WPA;S:{'n' * 32};P:{'p' * 63};;"),
    ],
)
def test_a_hotspot_that_is_down_gives_way_to_the_configs_network(views, wifi, text):
    networks = (replace(HOTSPOT, address="10.42.0.1"), wifi)
    assert sorted(scanned(views["phones-lobby"], networks=networks)) == [text, URL]
