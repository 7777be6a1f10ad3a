"""`python -m tests.pictures.pads` photographs real pages for the README, in Chromium."""

import os
from dataclasses import replace
from io import BytesIO

import pygame
from PIL import Image, ImageDraw

from firmware_host.engine.view.secret import Secret, SecretCard
from firmware_host.engine.view.text import phrase
from firmware_host.games.sketch.names import MEANINGS
from tests.outputs.screen.gallery import SETTLED_US, gallery, painter
from tests.phone.handsets import open_handsets
from tests.phone.pad_gallery import Page, show, sign_in
from tests.phone.table import update_of
from tests.phone.threaded import serving
from tests.pictures.screens import IMAGES

PHONE = 320, 568
TV = 1010, 568
BEZEL, GAP = 12, 24
# It is drawn this much larger and then shrunk, for smooth corners.
SCALE = 2


def as_guest(view, number, secret=None):
    seats = tuple(replace(seat, signal="joined", rank=None) for seat in view.seats)
    update, key = update_of(replace(view, seats=seats, glass=None), [number], ()), f"key {number}"
    if secret:
        offers = replace(update.offers, secrets={number: secret}, readers={number: key})
        update = replace(update, offers=offers)
    return Page(update, key)


def framed(picture, radius):
    edge = BEZEL * SCALE
    frame = Image.new("RGBA", (picture.width + 2 * edge, picture.height + 2 * edge))
    outline = (0, 0, frame.width - 1, frame.height - 1)
    ImageDraw.Draw(frame).rounded_rectangle(outline, radius + edge, "#15141c", "#8a8f9c", 3)
    glass = Image.new("L", picture.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, *picture.size), radius, 255)
    frame.paste(picture, (edge, edge), glass)
    return frame


def main():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    views = gallery()
    quiz = views["quiz-open"]
    asked = replace(quiz.scene.asked, contenders=(3,))
    card = SecretCard("lighthouse", MEANINGS["blue"], "blue")
    pages = (
        as_guest(views["rainbow-open"], 2),
        as_guest(replace(quiz, scene=replace(quiz.scene, asked=asked)), 3),
        as_guest(views["sketch-reading"], 1, Secret(phrase("Draw this. Don’t show it!"), (card,))),
    )
    size = TV[0] * SCALE, TV[1] * SCALE
    made = painter(size, keyboard=False)
    made.paint(views["rainbow-open"], SETTLED_US)
    parts = [framed(Image.frombytes("RGB", size, pygame.image.tobytes(made.surface, "RGB")), 8)]
    with serving() as server, open_handsets() as new_handset:
        handset = new_handset(f"{server.origin}/table", PHONE, SCALE)
        sign_in(handset, server)
        for page in pages:
            show(handset, server, page)
            # For the face to load.
            handset.run("() => new Promise((done) => setTimeout(done, 1000))")
            parts.append(framed(Image.open(BytesIO(handset.screenshot())), 40))
    whole = Image.new(
        "RGBA", (sum(p.width + GAP * SCALE for p in parts) - GAP * SCALE, parts[0].height)
    )
    left = 0
    for part in parts:
        whole.paste(part, (left, 0))
        left += part.width + GAP * SCALE
    small = whole.resize((1600, round(whole.height * 1600 / whole.width)), Image.Resampling.LANCZOS)
    small.save(IMAGES / "phones.png", optimize=True)


if __name__ == "__main__":
    main()
