"""The mouse and the touch screen's fingers, as pens."""

import pygame
from pygame import Rect

from firmware_host.outputs.screen.paint.frame import Frame, PenTarget
from firmware_host.support.ink.album import SIDE, Album, Pen

_MOUSE = None


class Pointers:
    def __init__(self, album: Album) -> None:
        self._album = album
        # Each stays with the sheet on which it went down.
        self._down: dict[int | None, tuple[Pen, PenTarget]] = {}

    def handle(self, event: pygame.Event, frame: Frame, size: tuple[int, int]) -> bool:
        """Moves a pen if this is a pointer's event. Returns whether a sheet may have changed."""
        pointer: int | None
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            pointer, at = event.finger_id, (event.x * size[0], event.y * size[1])
        elif _is_mouse(event):
            pointer, at = _MOUSE, event.pos
        else:
            return False
        if event.type in (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN):
            return self._land(pointer, at, frame)
        if pointer not in self._down:
            return False
        pen, target = self._down[pointer]
        if event.type in (pygame.FINGERMOTION, pygame.MOUSEMOTION):
            return pen.move(_on_sheet(at, target.rect, target.quarters))
        pen.lift()
        del self._down[pointer]
        return True

    def _land(self, pointer: int | None, at: tuple[float, float], frame: Frame) -> bool:
        target = next((each for each in frame.targets if each.rect.collidepoint(at)), None)
        # A second finger on one sheet is usually the drawer's palm.
        others = (pen.seat for each, (pen, _) in self._down.items() if each != pointer)
        if target is None or target.seat in others:
            return False
        pen = Pen(self._album, target.seat, "screen")
        if target.clears:
            return pen.clear()
        self._down[pointer] = pen, target
        return pen.move(_on_sheet(at, target.rect, target.quarters))


def _is_mouse(event: pygame.Event) -> bool:
    """Whether the event is a real mouse's. SDL also reports the first finger as a mouse."""
    if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        left = event.button == pygame.BUTTON_LEFT
    else:
        left = event.type == pygame.MOUSEMOTION
    return left and not getattr(event, "touch", False)


def _on_sheet(at: tuple[float, float], rect: Rect, quarters: int) -> tuple[int, int]:
    """The point in the sheet's own units. Past its edge, the pen runs along it."""
    x, y = (
        min(SIDE, max(0, round(SIDE * along / (rect.w - 1))))
        for along in (at[0] - rect.x, at[1] - rect.y)
    )
    for _ in range(quarters):
        x, y = y, SIDE - x
    return x, y
