"""Quarter turns of rectangles, in pixels."""

from typing import NamedTuple, Self

from pygame import Rect


class Turn(NamedTuple):
    """Turns clockwise about the origin, and then moves by (x, y)."""

    quarters: int = 0
    x: int = 0
    y: int = 0

    @classmethod
    def onto(cls, size: tuple[int, int], degrees: int) -> Self:
        """The turn that makes an upright picture fill a rotated screen of this size."""
        quarters = degrees // 90
        return cls(quarters, size[0] * (quarters in (1, 2)), size[1] * (quarters in (2, 3)))

    def size_of(self, size: tuple[int, int]) -> tuple[int, int]:
        return (size[1], size[0]) if self.quarters % 2 else size

    def of(self, rect: Rect) -> Rect:
        return Rect(self.box(*rect))

    def box(self, x: int, y: int, w: int, h: int) -> tuple[int, int, int, int]:
        quarters, across, down = self
        while quarters:
            x, y, w, h, quarters = -y - h, x, h, w, quarters - 1
        return x + across, y + down, w, h

    def further(self, quarters: int, pivot: tuple[int, int]) -> "Turn":
        """Turns about the pivot first, and then as this does."""
        point, quarters = Rect(pivot, (0, 0)), (self.quarters + quarters) % 4
        wanted, got = self.of(point), Turn(quarters).of(point)
        return Turn(quarters, wanted.x - got.x, wanted.y - got.y)
