"""Asks whether this machine has anything to draw on."""

import os
import subprocess
import sys

# SDL silently falls back on these drivers, which show nothing.
BLIND_DRIVERS = ("dummy", "offscreen", "evdev")

_PRINT_DRIVER = "import pygame; pygame.display.init(); print(pygame.display.get_driver())"


def has_display() -> bool:
    """Whether there is a display. It asks in another process, so SDL stays out of this one."""
    if os.environ.get("SDL_VIDEODRIVER") in BLIND_DRIVERS:
        return False
    probe = subprocess.run(
        [sys.executable, "-P", "-c", _PRINT_DRIVER], capture_output=True, text=True, check=False
    )
    return probe.returncode == 0 and probe.stdout.split()[-1] not in BLIND_DRIVERS
