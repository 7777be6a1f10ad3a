"""The page's fixed places, and the colours that mean nothing in any game."""

from firmware_host.engine.colours import Rgb
from firmware_host.outputs.screen.paint.area import Area

PAGE = Area(0, 0, 1280, 720)
TOP_BAR = Area(28, 10, 1224, 60)
STAGE = Area(28, 78, 1224, 482)
SEAT_STRIP = Area(28, 578, 1224, 60)
# For scenes that show no seats.
TALL_STAGE = Area(28, 78, 1224, 556)
PROMPT_STRIP = Area(28, 650, 1224, 60)

DUSK: Rgb = (26, 72, 104)
NIGHT: Rgb = (13, 30, 56)
PANEL: Rgb = (37, 86, 122)
WELL: Rgb = (11, 25, 46)
PAPER: Rgb = (255, 253, 248)
UNPAINTED: Rgb = (214, 216, 222)
SLATE: Rgb = (88, 100, 124)
MIST: Rgb = (184, 210, 230)
GOLD: Rgb = (255, 206, 64)
GOOD: Rgb = (16, 146, 88)
BAD: Rgb = (214, 50, 62)
