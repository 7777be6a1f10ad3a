"""What a scene expects is made ahead of time, and never shown."""

from dataclasses import replace

import pygame
import pytest

from firmware_host.games.rainbow.scene import RainbowScene
from firmware_host.outputs.screen.paint import sprites
from tests.outputs.screen.gallery import SETTLED_US, SMALLEST, gallery, painter
from tests.outputs.screen.played import rainbow_views


def pixels(made):
    return made.surface.get_buffer().raw


def prepare(made):
    while made.prepare():
        pass


@pytest.fixture
def drawn(monkeypatch):
    """The area of each SVG as it is drawn, which is where a first frame's time goes."""
    areas, load = [], pygame.image.load_sized_svg

    def counted(source, size):
        areas.append(size[0] * size[1])
        return load(source, size)

    monkeypatch.setattr(pygame.image, "load_sized_svg", counted)
    return areas


@pytest.mark.parametrize("crowded", [False, True])
def test_preparing_changes_no_pixel_of_any_scene(crowded):
    prepared, plain = painter(SMALLEST), painter(SMALLEST)
    for name, view in gallery(crowded=crowded).items():
        for now_us in (0, SETTLED_US):
            prepared.paint(view, now_us)
            prepare(prepared)
            plain.paint(view, now_us)
            assert pixels(prepared) == pixels(plain), name


def test_the_coming_card_is_neither_seen_nor_reported():
    waiting, knowing, ignorant = gallery()["rainbow-waiting"], painter(SMALLEST), painter(SMALLEST)
    assert waiting.scene.coming
    knowing.paint(waiting, 0)
    prepare(knowing)
    assert knowing.paint(waiting, 1) == []
    ignorant.paint(replace(waiting, scene=replace(waiting.scene, coming=None)), 1)
    assert pixels(knowing) == pixels(ignorant)
    assert knowing.serial is None


@pytest.mark.parametrize("level", [1, 4])
def test_no_card_or_verdict_of_a_whole_game_waits_for_a_large_drawing(drawn, level):
    views = rainbow_views(cards=8, level=level)
    made, areas = painter((1280, 720)), []
    for view in views:
        drawn.clear()
        made.paint(view, view.since_us)
        if isinstance(view.scene, RainbowScene) and view.scene.phase in ("open", "closed"):
            areas.append(sum(drawn))
        prepare(made)
    # The card's rainbow alone is 215,000 pixels, and the verdict's is 63,000.
    assert len(areas) >= 16
    assert max(areas) < 30_000


def test_the_lobby_prepares_the_first_practice_card(drawn):
    views, made = gallery(), painter((1280, 720))
    made.paint(views["lobby-empty"], SETTLED_US)
    prepare(made)
    drawn.clear()
    made.paint(views["rainbow-practice-1-1"], SETTLED_US)
    assert sum(drawn) < 30_000


def test_preparing_ends_even_if_nothing_can_be_kept(monkeypatch):
    monkeypatch.setattr(sprites, "_weight", lambda _: 10**9)
    made = painter(SMALLEST)
    made.paint(gallery()["rainbow-waiting"], 0)
    assert 0 < sum(made.prepare() for _ in range(5000)) < 5000
