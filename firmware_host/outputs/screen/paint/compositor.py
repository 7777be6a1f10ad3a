"""Puts a frame's sprites on the screen, touching only what differs from the frame before."""

from collections.abc import Sequence
from random import Random

import pygame
from pygame import Rect, Surface

from firmware_host.engine.view.palette import WHITE
from firmware_host.outputs.screen.paint import sprites
from firmware_host.outputs.screen.paint.frame import Placed
from firmware_host.outputs.screen.paint.theme import DUSK, NIGHT


class Compositor:
    def __init__(self, surface: Surface, degrees: int) -> None:
        self._surface = surface
        self._backdrop = pygame.transform.rotate(_backdrop(surface, degrees), -degrees)
        self._before: set[Placed] | None = None

    def compose(self, frame: list[Placed], touched: Sequence[Rect] = ()) -> list[Rect]:
        """Draws what differs from the last frame, and returns those areas."""
        screen, now = self._surface.get_rect(), set(frame)
        if self._before is None:
            dirty = [screen]
        else:
            moved = (Rect(placed.rect) for placed in now ^ self._before)
            dirty = _merged([screen.clip(rect) for rect in (*moved, *touched)])
        self._before = now
        rects = [Rect(placed.rect) for placed in frame] if dirty else []
        for patch in dirty:
            self._surface.set_clip(patch)
            self._surface.blit(self._backdrop, patch, patch)
            for index in patch.collidelistall(rects):
                sprite, rect, alpha = frame[index]
                sprite.set_alpha(alpha)
                self._surface.blit(sprite, rect)
        self._surface.set_clip(None)
        return dirty


def _merged(rects: list[Rect]) -> list[Rect]:
    """Joins those that overlap, so that no pixel is drawn twice."""
    apart: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(apart)) >= 0:
            rect.union_ip(apart.pop(index))
        apart.append(rect)
    return apart


def _backdrop(surface: Surface, degrees: int) -> Surface:
    """Dusk, with a few faint bubbles, the right way up."""
    backdrop = pygame.transform.rotate(surface, degrees)
    width, height = backdrop.size
    for y in range(height):
        backdrop.fill(pygame.Color(DUSK).lerp(NIGHT, y / height), (0, y, width, 1))
    scatter = Random(7)
    for _ in range(36):
        radius = round(height * scatter.choice((0.006, 0.012, 0.03, 0.07)))
        bubble = sprites.panel((2 * radius, 2 * radius), radius, WHITE)
        bubble.set_alpha(7)
        backdrop.blit(bubble, (scatter.randrange(width) - radius, scatter.randrange(height)))
    return backdrop
