"""Rectangles on a page of 1280 by 720 units, which is scaled to fit the screen."""

from typing import NamedTuple


class Area(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def inset(self, x: float, y: float | None = None) -> "Area":
        y = x if y is None else y
        return Area(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def moved(self, x: float, y: float) -> "Area":
        return Area(self.x + x, self.y + y, self.w, self.h)

    def middle(self, w: float, h: float | None = None) -> "Area":
        return around(self.cx, self.cy, w, h)

    def part(self, x: float, y: float, w: float, h: float) -> "Area":
        """A part of this area, measured in fractions of it."""
        return Area(self.x + x * self.w, self.y + y * self.h, w * self.w, h * self.h)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        """The piece cut off, and the rest."""
        x, y, whole, h = self
        return Area(x, y, w, h), Area(x + w + gap, y, whole - w - gap, h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        rest, piece = self.cut_left(self.w - w - gap, gap)
        return piece, rest

    def cut_top(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        x, y, w, whole = self
        return Area(x, y, w, h), Area(x, y + h + gap, w, whole - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        rest, piece = self.cut_top(self.h - h - gap, gap)
        return piece, rest

    def columns(self, count: int, gap: float = 0, most: float = 1280) -> list["Area"]:
        """Equal columns no wider than `most`, centred."""
        w = min(most, (self.w + gap) / max(count, 1) - gap)
        x = self.cx - (count * (w + gap) - gap) / 2
        return [Area(x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0, most: float = 720) -> list["Area"]:
        turned = Area(self.y, self.x, self.h, self.w).columns(count, gap, most)
        return [Area(y, x, w, h) for x, y, h, w in turned]


def around(x: float, y: float, w: float, h: float | None = None) -> Area:
    h = w if h is None else h
    return Area(x - w / 2, y - h / 2, w, h)
