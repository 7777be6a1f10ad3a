"""The colours that the rules speak of."""

from typing import Literal, get_args

Hue = Literal["red", "orange", "yellow", "green", "blue", "indigo", "violet"]
Colour = Literal[Hue, "brown"]
HUES: tuple[Hue, ...] = get_args(Hue)

Rgb = tuple[int, int, int]
