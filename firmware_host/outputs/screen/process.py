"""What the screen's process runs."""

import gc
import os
import sys
from contextlib import suppress

from firmware_host.outputs.screen.messages import WindowSpec
from firmware_host.support.child import Parent
from firmware_host.support.ink.keeper import InkSpec

# From glibc's malloc.h.
_M_MMAP_THRESHOLD = -3
_LARGE_BYTES = 256 * 1024


def main(spec: WindowSpec, parent: Parent, ink: InkSpec | None = None) -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # Otherwise SDL turns SIGTERM into the event that means "the user closed the window".
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    _keep_sprites_off_the_heap()
    from firmware_host.outputs.screen.scenes import drawers
    from firmware_host.outputs.screen.window import Window

    drawers(spec.catalogue)
    # Otherwise a full collection searches all that was imported, which takes as long as a frame.
    gc.freeze()
    Window(parent, spec, ink).run()


def _keep_sprites_off_the_heap() -> None:
    """Keeps large blocks out of glibc's heap, where freed ones would leave holes."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
