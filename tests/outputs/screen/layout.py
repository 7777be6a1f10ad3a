"""Lays a view out without painting it, which is far quicker."""

from firmware_host.outputs.screen import scenes
from firmware_host.outputs.screen.paint import lettering
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.inking import Inking
from firmware_host.outputs.screen.paint.sprites import DeferredSprites, Sprites
from firmware_host.outputs.screen.rings import Rings
from firmware_host.support.ink.album import Album
from tests.catalogue import WindowSpec
from tests.outputs.screen.gallery import SETTLED_US, SMALLEST


class WordsOnly(DeferredSprites):
    """Makes the sprites of words, so that their ink can be measured, and no others."""

    def __init__(self):
        super().__init__(Sprites(20_000_000))

    def get(self, make, *arguments):
        return (self._real if make is lettering.block else super()).get(make, *arguments)


def laid_out(view, now_us=SETTLED_US, sides=None, *, size=SMALLEST, keyboard=False, sprites=None):
    """The canvas after one frame. By default, no sprite is made."""
    spec = WindowSpec(size, keyboard=keyboard, sides=sides)
    sprites = sprites or DeferredSprites(Sprites(0))
    canvas = Canvas(size, sprites, view, tuple("QCMPZRUL"), Rings(spec), spec, Inking(Album()))
    canvas.now_us = view.since_us + now_us
    scenes.draw(canvas)
    return canvas
