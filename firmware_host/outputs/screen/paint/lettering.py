"""Fits any text into any area: it wraps, then shrinks, then splits words, and last cuts short."""

import re
import unicodedata
from bisect import bisect_right
from functools import lru_cache
from math import cos, sin, tau
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from firmware_host.engine.colours import Rgb
from firmware_host.outputs.screen.paint import bidi
from firmware_host.outputs.screen.paint.fonts import Typeface, face_for
from firmware_host.outputs.screen.paint.sprites import Size

Align = Literal["left", "centre", "right"]

# In multiples of the type's size.
LEADING = 1.16
BASELINE = 0.92
RIM = 0.07
# A word is split rather than shrunk to less than this share of the size wanted.
SPLIT = 0.4
# Text is cut here: no area on the screen can show more, and laying it out takes time.
MOST_LETTERS = 1000


class Fit(NamedTuple):
    lines: tuple[str, ...]
    pixels: int
    whole: bool = True


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    # Fredoka has the no-break space, but not the narrow one.
    return re.sub(r"[\x00-\x20\x7f-\x9f\ud800-\udfff]+", " ", text).replace("\u202f", "\u00a0")


@lru_cache(512)
def width(text: str, pixels: int) -> int:
    text = _tidy(text[:MOST_LETTERS])
    return face_for(text).width(text, pixels)


@lru_cache(512)
def fit(text: str, size: Size, largest: int, smallest: int) -> Fit:
    text = _tidy(text[:MOST_LETTERS])
    face, (room, height) = face_for(text), size
    pixels = max(1, min(largest, int(height / LEADING)))
    while True:
        last = pixels <= smallest
        lines = _wrap(
            face, text.split(" "), pixels, room, split_words=last or pixels < largest * SPLIT
        )
        most = max(1, int(height / (pixels * LEADING)))
        if lines is not None and len(lines) <= most:
            return Fit(tuple(lines), pixels)
        if last and lines:
            end = " ".join(lines[most - 1 : most + 1])
            end = end[: _letters_that_fit(face, end, pixels, room - pixels)]
            return Fit((*lines[: most - 1], end.rstrip() + "…"), pixels, whole=False)
        pixels = max(smallest, int(pixels * 0.93))


def _wrap(
    face: Typeface, words: list[str], pixels: int, room: int, *, split_words: bool
) -> list[str] | None:
    lines: list[str] = []
    for word in filter(None, words):
        if lines and face.width(f"{lines[-1]} {word}", pixels) <= room:
            lines[-1] += f" {word}"
            continue
        while len(word) > 1 and face.width(word, pixels) > room:
            if not split_words:
                return None
            count = _letters_that_fit(face, word, pixels, room)
            count = word.rfind("-", 0, count) + 1 or count
            lines.append(word[:count])
            word = word[count:]
        lines.append(word)
    return lines


def _letters_that_fit(face: Typeface, text: str, pixels: int, room: int) -> int:
    """How many letters fit: at least one. A mark stays with its letter, if any letter fits."""
    counts = range(2, len(text) + 1)
    count = 1 + bisect_right(counts, room, key=lambda each: face.width(text[:each], pixels))
    whole = (each for each in range(count, 0, -1) if not _is_mark(text[each : each + 1]))
    return next(whole, count)


def _is_mark(letter: str) -> bool:
    return bool(letter) and unicodedata.category(letter).startswith("M")


def block(fitted: Fit, colour: Rgb, align: Align, rim: Rgb | None) -> Surface:
    """Renders the lines as one sprite, as wide as the longest. `rim` outlines the letters."""
    whole, pixels = " ".join(fitted.lines), fitted.pixels
    face = face_for(whole)
    texts = list(bidi.standing_alone(fitted.lines) if bidi.has_rtl(whole) else fitted.lines)
    height = int(len(texts) * pixels * LEADING)
    lines = [_within(height, *face.render(text, pixels, colour)) for text in texts]
    edge = round(pixels * RIM) if rim else 0
    widest = max((line.width for line, _ in lines), default=0)
    sprite = Surface((widest + 2 * edge, height), pygame.SRCALPHA)
    for row, (line, ascent) in enumerate(lines):
        x = edge + {"left": 0, "centre": 1, "right": 2}[align] * (widest - line.width) // 2
        y = round((row * LEADING + BASELINE) * pixels) - ascent
        # Arabic hangs lower than Latin, and Thai stands higher.
        y = max(0, min(y, height - line.height))
        if rim:
            under, _ = _within(height, *face.render(texts[row], pixels, rim))
            for angle in (tau * step / 16 for step in range(16)):
                sprite.blit(under, (x + round(edge * cos(angle)), y + round(edge * sin(angle))))
        sprite.blit(line, (x, y))
    return sprite


def _within(height: int, line: Surface, ascent: int) -> tuple[Surface, int]:
    """Shrinks a line that would otherwise lose the marks above or below its letters."""
    if line.height <= height:
        return line, ascent
    scale = height / line.height
    size = int(line.width * scale), height
    return pygame.transform.smoothscale(line, size), round(ascent * scale)
