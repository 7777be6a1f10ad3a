"""A screen that is rotated, or lies flat."""

from dataclasses import replace
from itertools import combinations
from math import atan2, tau

import pygame
import pytest

from firmware_host.engine.presses import Control
from firmware_host.engine.view.text import phrase
from firmware_host.engine.view.view import Hint, Prompt
from firmware_host.outputs.screen.paint import seating
from firmware_host.outputs.screen.paint.theme import PAGE
from firmware_host.support.errors import BuzzboxError
from tests.catalogue import load_config
from tests.outputs.screen.gallery import SETTLED_US, SMALLEST, gallery, painter

VIEWS = gallery()
CARD = VIEWS["rainbow-open"]
FOUR = (None,) * 4


def drawn(view, rotate=0, **mounting):
    made = painter(SMALLEST[::-1] if rotate % 180 else SMALLEST, rotate=rotate, **mounting)
    made.paint(view, SETTLED_US)
    return made


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def texts(made, words):
    return [text for text in made.frame.written if " ".join(text.fit.lines) == words]


@pytest.mark.parametrize("rotate", [90, 180, 270])
@pytest.mark.parametrize("sides", [None, FOUR], ids=["upright", "flat"])
@pytest.mark.parametrize("name", ["rainbow-zero", "sketch-opening-phones"])
def test_a_rotated_screen_has_the_same_picture_and_buttons(rotate, sides, name):
    plain, turned = drawn(VIEWS[name], sides=sides), drawn(VIEWS[name], rotate, sides=sides)
    back = pygame.transform.rotate(turned.surface, rotate)
    # A panel's smooth corners are mirrored, not turned, and so differ by a shade.
    alike = pygame.mask.from_threshold(back, "black", (64, 64, 64), plain.surface)
    assert alike.count() == back.width * back.height
    right, low = SMALLEST[0] - 1, SMALLEST[1] - 1
    assert plain.frame.buttons
    for rect, _ in plain.frame.buttons:
        x, y = rect.topleft
        there = {90: (low - y, x), 180: (right - x, low - y), 270: (y, right - x)}[rotate]
        assert turned.frame.control_at(there) == plain.frame.control_at((x, y)) is not None


@pytest.mark.parametrize("mounting", [{"rotate": 90}, {"sides": FOUR}], ids=str)
def test_only_what_moves_is_drawn_again(mounting):
    made = drawn(CARD, keyboard=False, **mounting)
    changed = made.paint(CARD, SETTLED_US + 200_000)
    assert 0 < sum(rect.w * rect.h for rect in changed) < 0.02 * SMALLEST[0] * SMALLEST[1]
    fresh = painter(made.surface.size, keyboard=False, **mounting)
    fresh.paint(CARD, SETTLED_US + 200_000)
    assert pixels(made.surface) == pixels(fresh.surface)


def test_each_name_faces_its_own_side():
    view = replace(CARD, seats=tuple(replace(seat, name="Jo") for seat in CARD.seats))
    made = drawn(view, sides=FOUR)
    north, east, south, west = (text.ink for text in texts(made, "Jo"))
    assert north.bottom < 60 and east.left > 740 and south.top > 420 and west.right < 60  # noqa: PT018
    upright = pygame.mask.from_threshold(made.surface.subsurface(south), "white", (9, 9, 9))
    for seat, (ink, degrees) in enumerate(((north, 180), (east, 270), (south, 0), (west, 90)), 1):
        seen = pygame.transform.rotate(made.surface.subsurface(ink), degrees)
        letters = pygame.mask.from_threshold(seen, "white", (9, 9, 9))
        assert letters.overlap_area(upright, (0, 0)) > 0.9 * upright.count() > 0
        assert made.frame.control_at(ink.center) == Control(seat, "buzzer")


@pytest.mark.parametrize("count", range(1, 9))
@pytest.mark.parametrize("own", [0, 1, 2, 4, 8])
def test_every_seat_has_room(own, count):
    sides = seating.sides_of((None,) * min(own, count), count)
    screen = seating.with_bands(PAGE, sides)
    rects = [pygame.FRect(place.area) for place in seating.places(screen, sides).values()]
    assert len(rects) == count
    assert all(max(rect.size) > 230 and pygame.FRect(screen).contains(rect) for rect in rects)
    assert not any(a.colliderect(b) for a, b in combinations([pygame.FRect(PAGE), *rects], 2))


@pytest.mark.parametrize(
    "chosen",
    [*((None,) * count for count in range(2, 9)), ("bottom", "left", "top", "bottom")],
    ids=str,
)
def test_seats_go_clockwise(chosen):
    places = seating.places(PAGE, seating.sides_of(chosen, len(chosen)))
    angles = [atan2(at.cy - PAGE.cy, at.cx - PAGE.cx) for _, (at, _) in sorted(places.items())]
    gone = [(angle - angles[0]) % tau for angle in angles]
    assert gone == sorted(gone)


def test_a_seat_with_no_side_keeps_off_one_that_others_chose():
    assert seating.sides_of(("left",) * 4 + FOUR, 8).count("left") == 4


def test_a_seat_keeps_its_place_when_another_sits_out():
    fewer = replace(CARD, seats=(replace(CARD.seats[0], signal="absent"), *CARD.seats[1:]))
    made = drawn(fewer, sides=FOUR)
    assert not texts(made, "North")
    assert texts(made, "East")[0].ink.left > 740


def test_a_seat_is_given_its_own_prompt_and_hint():
    def edges(view, words):
        found = texts(drawn(view, sides=FOUR), words)
        return sorted("left" if text.ink.x < 400 else "right" for text in found if text.ink.h > 40)

    slap = Prompt("pots", phrase("Slap the pot"), 2)
    assert edges(CARD, "I see it!") == ["left", "right"]
    assert edges(replace(CARD, prompts=(slap,)), "Slap the pot") == ["right"]
    hinted = replace(CARD, hint=Hint(phrase("Next card"), SETTLED_US, 4))
    assert edges(hinted, "Next card") == ["left"]
    bot = replace(CARD, seats=(*CARD.seats[:3], replace(CARD.seats[3], bot="easy")))
    assert edges(bot, "I see it!") == ["right"]


@pytest.mark.parametrize(("language", "crowded"), [("en", False), ("fr", True)])
def test_no_scene_runs_into_the_plates(language, crowded):
    made = painter(SMALLEST, sides=(None,) * (8 if crowded else 4))
    for name, view in gallery(language, crowded=crowded).items():
        made.paint(view, SETTLED_US)
        for fit, ink, _ in made.frame.written:
            assert made.surface.get_rect().contains(ink), (name, fit)
        wordy = [text for text in made.frame.written if len("".join(text.fit.lines)) > 2]
        for one, other in combinations(wordy, 2):
            assert not one.ink.inflate(-4, -4).colliderect(other.ink), (name, one.fit, other.fit)


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("[screen]\nrotate = 45", "0, 90, 180 or 270"),
        ("[screen]\nrotate = false", "0, 90, 180 or 270"),
        ('[[seats]]\nside = "botom"', '"bottom"'),
        ('[[seats]]\nside = "left"\n' * 5, "room for 4 seats"),
    ],
)
def test_a_wrong_mounting_is_refused(tmp_path, toml, message):
    path = tmp_path / "buzzbox.toml"
    path.write_text(toml)
    with pytest.raises(BuzzboxError, match=message):
        load_config(path)
