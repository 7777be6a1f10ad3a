"""Reads a seat's colour: a name in English or French, or "#rrggbb"."""

import re
import unicodedata

from firmware_host.config.keys import quote
from firmware_host.engine.colours import Rgb
from firmware_host.engine.view.palette import WHITE, mixed

# Each colour's names, without accents. The shades are those of arcade buttons.
_SHADES: dict[str, Rgb] = {
    "red rouge": (240, 48, 44),
    "orange": (255, 132, 16),
    "amber ambre": (255, 180, 0),
    "yellow jaune": (255, 226, 20),
    "gold dore or": (226, 180, 52),
    "lime": (160, 240, 40),
    "green vert verte": (30, 196, 76),
    "teal": (0, 140, 140),
    "cyan turquoise aqua": (40, 232, 232),
    "blue bleu bleue": (32, 120, 255),
    "navy marine": (16, 32, 128),
    "indigo": (66, 40, 180),
    "purple violet violette mauve": (160, 72, 240),
    "magenta fuchsia": (240, 40, 220),
    "pink rose": (255, 128, 184),
    "maroon bordeaux": (128, 16, 40),
    "brown brun brune marron": (130, 76, 36),
    "beige": (228, 208, 168),
    "white blanc blanche clear transparent": WHITE,
    "silver argent": (196, 202, 210),
    "grey gray gris grise": (150, 154, 162),
    "black noir noire": (0, 0, 0),
}
_NAMED = {name: colour for names, colour in _SHADES.items() for name in names.split()}
_TINTS: dict[str, Rgb] = {
    **dict.fromkeys(("light", "pale", "sky", "clair", "claire", "ciel"), WHITE),
    **dict.fromkeys(("dark", "deep", "fonce", "foncee", "sombre"), (0, 0, 0)),
}
_WRITTEN: dict[str, Rgb] = {
    **_NAMED,
    **dict.fromkeys(("navyblue", "bleumarine"), _NAMED["navy"]),
    **{
        words: mixed(colour, towards, 0.45)
        for name, colour in _NAMED.items()
        for tint, towards in _TINTS.items()
        for words in (tint + name, name + tint)
    },
}


def parse_colour(text: str) -> Rgb:
    """Reads a colour's name or code. Capitals, accents, spaces and hyphens make no difference."""
    plain = re.sub(r"[\s_\u0300-\u036f-]", "", unicodedata.normalize("NFKD", text).lower())
    if plain in _WRITTEN:
        return _WRITTEN[plain]
    if re.fullmatch(r"#[0-9a-f]{3}", plain):
        plain = "".join(2 * digit for digit in plain[1:])
    if re.fullmatch(r"#?[0-9a-f]{6}", plain):
        red, green, blue = bytes.fromhex(plain.removeprefix("#"))
        return red, green, blue
    cure = 'Write a name such as "red", "dark blue" or "vert", or a code like "#ff8800"'
    raise ValueError(f"{quote(text).replace('. ', '.')} is not a known colour. {cure}")


def checked_colour(text: str) -> str:
    parse_colour(text)
    return text
