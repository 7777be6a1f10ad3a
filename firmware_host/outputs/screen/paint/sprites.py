"""Makes small anti-aliased pictures. Sizes here are in pixels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache, lru_cache, partial
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import TypeVarTuple

import pygame
from pygame import Surface

from firmware_host.engine.colours import Rgb
from firmware_host.support.catalogue import files_named

Size = tuple[int, int]
Arguments = TypeVarTuple("Arguments")


class Sprites:
    """A cache of recent sprites, so that an unchanged thing is the same Surface in every frame."""

    def __init__(self, budget_pixels: int) -> None:
        self._room = budget_pixels
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, make: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        key = make, arguments
        if (sprite := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return sprite
        sprite = self._kept[key] = make(*arguments)
        self._room -= _weight(sprite)
        while self._room < 0:
            self._room += _weight(self._kept.popitem(last=False)[1])
        return sprite


class DeferredSprites(Sprites):
    """Stands in for the cache, and notes which sprites are asked for without making them."""

    def __init__(self, kept: Sprites) -> None:
        super().__init__(0)
        self.jobs: dict[Hashable, Callable[[], Surface]] = {}
        self._real = kept
        self._blank = Surface((0, 0))

    def get(self, make: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        self.jobs[make, arguments] = partial(self._real.get, make, *arguments)
        return self._blank


def _weight(sprite: Surface) -> int:
    # Even a tiny sprite takes memory, for its key and its header.
    return sprite.width * sprite.height + 256


def css(colour: Rgb) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def svg(width: float, height: float, body: str) -> str:
    return f'<svg viewBox="0 0 {width} {height}" stroke-linejoin="round">{body}</svg>'


@cache
def _art_files() -> dict[str, Path]:
    return {path.stem: path for path in files_named("art/*.svg")}


@cache
def art(name: str, colour: Rgb) -> str:
    """One of our drawings, with its `currentColor` parts painted."""
    source = _art_files()[name].read_text(encoding="utf-8")
    return source.replace("currentColor", css(colour))


def drawing(source: str, size: Size, degrees: int = 0) -> Surface:
    """Renders an SVG as large as fits, keeping its proportions."""
    sprite = pygame.image.load_sized_svg(BytesIO(source.encode()), size).convert_alpha()
    return pygame.transform.rotozoom(sprite, -degrees, 1) if degrees else sprite


def turned(quarters: int, make: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
    """What `make` gives, turned clockwise."""
    return pygame.transform.rotate(make(*arguments), -90 * quarters)


@lru_cache(64)
def _white_corner(radius: int) -> Surface:
    """The top left quarter of a disc. The time to render SVG grows with the area."""
    return drawing(svg(1, 1, '<circle cx="1" cy="1" r="1" fill="#fff"/>'), (radius, radius))


def panel(size: Size, radius: int, colour: Rgb) -> Surface:
    """A rounded rectangle. Only its corners are drawn as curves, which is far quicker."""
    width, height = size
    radius = min(radius, width // 2, height // 2)
    sprite = Surface(size, pygame.SRCALPHA)
    sprite.fill(colour)
    if radius:
        for right, low in product((False, True), repeat=2):
            corner = pygame.transform.flip(_white_corner(radius), right, low)
            place = right * (width - radius), low * (height - radius)
            sprite.blit(corner, place, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


def enlarged(png: bytes, size: Size) -> Surface:
    """Scales by a whole number, so that every pixel stays a sharp square of one size."""
    small = pygame.image.load(BytesIO(png)).convert_alpha()
    return pygame.transform.scale_by(small, max(1, min(size) // small.width))
