"""`python -m tests.pictures.sandglass` draws the README's moving picture with the real renderer."""

from pathlib import Path

import numpy as np
from PIL import Image

from firmware_host.engine.sand import Sand
from firmware_host.outputs.lights.flash import FlashGuard
from tests.catalogue import draw
from tests.outputs.lights.views import S, ring, timer

TARGET = Path(__file__).parents[2] / "docs" / "images" / "sandglass.gif"
WIDTH, HEIGHT = 440, 240
FRAME_MS = 60
BACKGROUND = np.array((22, 20, 34)) / 255
# The ring, its centre and its radius.
RINGS = (
    (ring("sandglass", 36), (130, 120), 92),
    (ring("glass_top", 20), (346, 66), 46),
    (ring("glass_bottom", 20), (346, 174), 46),
)


def story(now_us):
    """The glass is turned; seat 2 buzzes and is refused; the sand runs out."""
    sand = Sand.full(7_500).started(S // 2)
    if now_us < 3 * S:
        return timer(sand)
    sand = sand.stopped(3 * S)
    return timer(sand, claimant=2) if now_us < 4.2 * S else timer(sand.started(int(4.2 * S)))


def led_masks(config, centre, radius):
    """For each LED, the disc of its lens and the glow around it."""
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    angles = np.arange(config.pixels)[:, None, None] * 2 * np.pi / config.pixels
    away = np.hypot(
        x - centre[0] - radius * np.sin(angles), y - centre[1] + radius * np.cos(angles)
    )
    size = 0.36 * 2 * np.pi * radius / config.pixels
    return np.clip(size - away + 0.5, 0, 1), 0.2 * np.exp(-((away / (1.7 * size)) ** 2))


def frames():
    lenses, glows = map(np.concatenate, zip(*(led_masks(*each) for each in RINGS), strict=True))
    unlit = BACKGROUND + 0.08 * lenses.sum(0)[..., None]
    shapes = np.maximum(lenses, glows).astype(np.float32)
    guards = [(config, FlashGuard(config.pixels)) for config, *_ in RINGS]
    for now_us in range(0, int(10.5 * S), FRAME_MS * 1000):
        pixels = []
        for config, guard in guards:
            pixels += guard.admit(draw(config, story(now_us), now_us), now_us)[0]
        light = np.tensordot(shapes, np.array(pixels, np.float32) / 255, (0, 0)).clip(0, 1)
        yield Image.fromarray(((1 - (1 - unlit) * (1 - light)) * 255).round().astype(np.uint8))


def main():
    pictures = list(frames())
    # One palette for all, so that only what moves is stored again.
    sample = Image.fromarray(np.concatenate([np.asarray(each) for each in pictures[::6]]))
    palette = sample.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    first.save(TARGET, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)


if __name__ == "__main__":
    main()
