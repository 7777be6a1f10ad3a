from itertools import combinations, pairwise

import pygame
import pytest
from coloraide import Color

from firmware_host.engine.view.palette import (
    INK,
    ON_PAINT,
    PAINT,
    SEATS,
    seat_colours,
    usual_colour,
    usual_face,
)
from firmware_host.engine.view.symbols import SYMBOLS

EYES = [None, "protan", "deutan", "tritan"]


def seen(rgb, eyes):
    colour = Color("srgb", [channel / 255 for channel in rgb])
    return colour.filter(eyes).clip() if eyes else colour


def closest(colours, eyes):
    pairs = combinations([seen(rgb, eyes) for rgb in colours], 2)
    return min(one.delta_e(other, method="2000") for one, other in pairs)


@pytest.mark.parametrize("eyes", EYES)
def test_the_eight_paints_stay_apart(eyes):
    assert closest(PAINT.values(), eyes) > 13


@pytest.mark.parametrize("eyes", EYES)
def test_the_eight_seats_stay_apart(eyes):
    assert closest(SEATS, eyes) > 8


@pytest.mark.parametrize("eyes", EYES)
def test_symbols_and_seat_numbers_stand_out(eyes):
    pairs = [(PAINT[colour], ON_PAINT[colour]) for colour in PAINT] + [(s, INK) for s in SEATS]
    assert min(seen(ground, eyes).contrast(seen(mark, eyes)) for ground, mark in pairs) >= 3


def test_any_seat_has_a_legible_look_of_its_own():
    colours = [usual_colour(seat) for seat in range(1, 101)]
    assert tuple(colours[:8]) == SEATS
    assert len(set(colours)) == 100
    assert seat_colours([None] * 100) == tuple(colours)
    assert min(seen(colour, None).contrast(seen(INK, None)) for colour in colours) >= 3
    assert min(closest(pair, None) for pair in pairwise(colours)) > 13
    assert [usual_face(seat) for seat in range(1, 9)] == [None] * 8
    assert len({usual_face(seat) for seat in range(89, 101)} - {None}) == 12


def test_symbols_fit_the_unit_square():
    assert SYMBOLS.keys() == PAINT.keys()
    assert all(0 <= x <= 1 and 0 <= y <= 1 for shape in SYMBOLS.values() for x, y in shape)


def test_no_two_symbols_share_a_silhouette():
    def silhouette(shape):
        surface = pygame.Surface((24, 24), pygame.SRCALPHA)
        pygame.draw.polygon(surface, "white", [(x * 24, y * 24) for x, y in shape])
        return pygame.mask.from_surface(surface)

    for one, other in combinations(map(silhouette, SYMBOLS.values()), 2):
        both = one.overlap_area(other, (0, 0))
        assert both / (one.count() + other.count() - both) < 0.8
