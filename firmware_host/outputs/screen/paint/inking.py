"""Turns a sheet's ink into pixels, a little at a time, and keeps them from frame to frame."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from firmware_host.engine.view.palette import INK
from firmware_host.outputs.screen.paint.theme import PAPER
from firmware_host.support.ink.album import SIDE, Album, InkSheet

# The line's width, as a part of the sheet's. phone/static/ink.js has the same.
NIB = 0.015
# A sheet that is further behind, as after a restart, catches up over several frames.
DOTS_A_FRAME = 150
_KEPT = 8
# Places and radii are measured in parts of a pixel, this many to each.
_FINE = 4


class Inked(NamedTuple):
    sprite: Surface
    # The part of the sprite that has just changed.
    touched: Rect | None
    behind: bool


def _dot(radius: int, right: int, down: int) -> Surface:
    """A smooth disc, whose centre is that far into its middle pixel."""
    reach = radius // _FINE + 1
    side = 2 * reach + 1
    large = Surface((side * _FINE, side * _FINE), pygame.SRCALPHA)
    large.fill((*INK, 0))
    pygame.draw.circle(large, INK, (reach * _FINE + right, reach * _FINE + down), radius)
    return pygame.transform.smoothscale(large, (side, side))


class _SheetPixels:
    """One sheet's pixels, at one size and turn.

    A line is a row of dots. pygame's wide lines have square ends, which make a slow curve ragged.
    """

    def __init__(self, side: int, quarters: int) -> None:
        self.sprite = Surface((side, side))
        self._quarters = quarters
        radius = round(_FINE * max(1.5, side * NIB / 2))
        self._spacing = max(_FINE, radius / 2)
        self._dots = [
            [_dot(radius, right, down) for down in range(_FINE)] for right in range(_FINE)
        ]
        self._showing: tuple[InkSheet, int] | None = None
        self._done = 0

    def draw(self, sheet: InkSheet, upto: int) -> Inked:
        touched = []
        if self._showing != (sheet, sheet.edition) or upto < self._done:
            self._showing, self._done = (sheet, sheet.edition), 0
            touched.append(self.sprite.fill(PAPER))
        while (at := self._done) < upto and len(touched) < DOTS_A_FRAME:
            before = at if sheet.ink[at] < 0 else at - 2
            touched += self._line(self._place(sheet, before), self._place(sheet, at))
            self._done += 2
        changed = touched[0].unionall(touched) if touched else None
        return Inked(self.sprite, changed, self._done < upto)

    def _line(self, start: Vector2, end: Vector2) -> list[Rect]:
        steps = 1 + int(start.distance_to(end) / self._spacing)
        reach, dots = self._dots[0][0].width // 2, []
        for step in range(1, steps + 1):
            along = start.lerp(end, step / steps)
            (x, right), (y, down) = divmod(int(along.x), _FINE), divmod(int(along.y), _FINE)
            dots.append((self._dots[right][down], (x - reach, y - reach)))
        return self.sprite.blits(dots) or []

    def _place(self, sheet: InkSheet, at: int) -> Vector2:
        x, y = max(sheet.ink[at], ~sheet.ink[at]), sheet.ink[at + 1]
        for _ in range(self._quarters):
            x, y = SIDE - y, x
        return Vector2(x, y) * (_FINE * self.sprite.width / SIDE)


class Inking:
    def __init__(self, album: Album) -> None:
        self.album = album
        self._pixels = lru_cache(_KEPT)(lambda _slot, side, quarters: _SheetPixels(side, quarters))

    def draw(self, slot: int, sheet: InkSheet, upto: int, side: int, quarters: int) -> Inked:
        """Draws `sheet.ink[:upto]`. `slot` tells apart the sheets of one frame."""
        return self._pixels(slot, side, quarters).draw(sheet, upto)
