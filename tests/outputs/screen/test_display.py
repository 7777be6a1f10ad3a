"""The size and the refresh rate that the box asks of a display."""

import os
from unittest import mock

import pygame
import pytest

from firmware_host.outputs.screen import display, kms
from firmware_host.outputs.screen.kms import VideoMode
from tests.catalogue import WindowSpec

UHD, FULL_HD, HD = (3840, 2160), (1920, 1080), (1280, 720)


@pytest.mark.parametrize(
    ("desktop", "offered", "chosen"),
    [
        (UHD, [UHD, (2560, 1440), (1920, 1200), FULL_HD, HD], FULL_HD),
        ((4096, 2160), [UHD, (1920, 1200), FULL_HD], FULL_HD),
        ((1366, 768), [FULL_HD, (1366, 768)], (1366, 768)),
        ((3440, 1440), [(3440, 1440), FULL_HD], FULL_HD),
        (UHD, [UHD], UHD),
    ],
)
def test_a_large_display_gets_a_modest_size_of_its_own_shape(desktop, offered, chosen):
    assert display.modest_size(desktop, offered) == chosen


@pytest.mark.parametrize(
    ("rates", "chosen"),
    [((120, 60, 59, 50, 30), 60), ((59, 50), 59), ((120, 75, 30), 75), ((50, 30), None)],
)
def test_the_rate_is_the_nearest_to_sixty_that_is_no_slower(rates, chosen):
    modes = [VideoMode(HD, 60), *(VideoMode(FULL_HD, hertz) for hertz in rates)]
    assert kms.smooth_rate(modes, FULL_HD) == chosen


@pytest.mark.skipif(os.name != "posix", reason="KMSDRM is Linux's")
def test_the_modes_come_from_the_sdl_that_pygame_has_open():
    pygame.display.init()
    size, hertz = pygame.display.get_desktop_sizes(), pygame.display.get_desktop_refresh_rates()
    assert kms.offered_modes() == [VideoMode(size[0], hertz[0])]


@pytest.mark.parametrize(("driver", "vsync"), [("KMSDRM", "1"), ("wayland", None)])
def test_vsync_is_asked_for_before_the_window_is_made(monkeypatch, driver, vsync):
    asked, set_mode = [], pygame.display.set_mode

    def spy(*arguments):
        asked.append(os.environ.get("SDL_RENDER_VSYNC"))
        return set_mode(*arguments)

    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(pygame.display, "set_mode", spy)
    with mock.patch.dict(os.environ):
        display.open_display(WindowSpec((800, 480)))
    assert asked == [vsync]
