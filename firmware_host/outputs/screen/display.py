"""Opens the window or the whole screen, and detects when no display is connected."""

import os
from pathlib import Path

import pygame

from firmware_host.engine.view.palette import PAINT
from firmware_host.outputs.screen import kms
from firmware_host.outputs.screen.messages import WindowSpec
from firmware_host.outputs.screen.paint.sprites import Size, art, drawing
from firmware_host.outputs.screen.probe import BLIND_DRIVERS

# Drawing for a 4K television would cost four times as much, and look no better from the sofa.
LARGEST_SIZE = 1920, 1200
CONNECTORS = Path("/sys/class/drm")


class NoDisplayError(Exception):
    def __init__(self, cause: object) -> None:
        super().__init__(
            f"There is no screen to draw on ({cause}). Plug one in and switch it on: "
            "the box keeps looking."
        )


def open_display(spec: WindowSpec) -> pygame.Surface:
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        if driver in BLIND_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplayError("SDL found no desktop and no connected display")
        if driver == "x11":
            # X takes changed rectangles as they are; SDL's default loads OpenGL to copy them.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        if _has_no_desktop():
            kms.ask_for_vsync()
        pygame.display.set_caption("buzzbox")
        surface = _set_mode(spec)
        if _has_no_desktop():
            kms.raise_refresh_rate(surface.size)
            # The display changes its mode at the first flip, and HDMI's sound must come after that.
            pygame.display.flip()
        pygame.display.set_icon(drawing(art("buzzer", PAINT["red"]), (64, 64)))
    except pygame.error as error:
        raise NoDisplayError(error) from error
    pygame.mouse.set_visible(spec.keyboard)
    # Holding a key would otherwise open the accent picker on macOS.
    pygame.key.stop_text_input()
    return surface


def _set_mode(spec: WindowSpec) -> pygame.Surface:
    desktop = pygame.display.get_desktop_sizes()[0]
    if not spec.fullscreen:
        return pygame.display.set_mode(fitted_size(spec.size, desktop), pygame.RESIZABLE)
    size = modest_size(desktop, pygame.display.list_modes())
    # Only if a window is resizable does pygame renew its surface when the video mode changes.
    renewed = pygame.RESIZABLE if _has_no_desktop() else 0
    return pygame.display.set_mode(size, pygame.FULLSCREEN | renewed)


def fitted_size(wanted: Size, desktop: Size) -> Size:
    """The window's size. One that is too large for the display shrinks, and keeps its shape."""
    scale = min(1, desktop[0] / wanted[0], desktop[1] / wanted[1])
    return round(wanted[0] * scale), round(wanted[1] * scale)


def modest_size(desktop: Size, offered: list[Size]) -> Size:
    """The display's own size or, if that is too large, the largest of much the same shape."""
    modest = [
        (w, h) for w, h in (desktop, *offered) if w <= LARGEST_SIZE[0] and h <= LARGEST_SIZE[1]
    ]
    shape = desktop[0] / desktop[1]
    alike = [(w, h) for w, h in modest if abs(w / h / shape - 1) < 0.08]
    return (*alike, *modest, desktop)[0]


def _has_no_desktop() -> bool:
    return pygame.display.get_driver().lower() == "kmsdrm"


def check_connected() -> None:
    """Raises NoDisplayError if the cable is out, which SDL does not notice without a desktop."""
    if not _has_no_desktop():
        return
    paths = [path for path in CONNECTORS.glob("card*/status") if "Writeback" not in str(path)]
    if {path.read_text().strip() for path in paths} == {"disconnected"}:
        raise NoDisplayError("the display was unplugged or switched off")
