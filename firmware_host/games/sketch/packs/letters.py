"""Finds words that this machine has no font for, before the table sees a row of boxes."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress

# The box brings its own fonts for these.
_OURS = {"Latin", "Greek", "Cyrillic", "Hebrew", "Modifier", "Masculine", "Feminine", "Micro"}
_CJK = {"Cjk", "Hangul", "Hiragana", "Katakana", "Ideographic", "Fullwidth", "Halfwidth"}


def font_warnings(words: Iterable[str]) -> list[str]:
    """Returns a warning for each font that should be installed."""
    samples = {
        _script(letter): letter for letter in sorted(set("".join(words))) if letter.isalpha()
    }
    missing = {
        "Noto Sans CJK (fonts-noto-cjk)"
        if script in _CJK
        else f"Noto Sans {script} (fonts-noto-core)": letter
        for script, letter in samples.items()
        if script not in _OURS and not _is_installed(script, letter)
    }
    return [f'no font here has "{letter}". Install {font}.' for font, letter in missing.items()]


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").replace("-", " ").partition(" ")[0].title()


def _is_installed(script: str, letter: str) -> bool:
    # Most packs are in Latin letters, and are read sooner without pygame.
    from firmware_host.outputs.screen.paint import system_fonts  # noqa: I001
    import pygame.freetype

    pygame.freetype.init()
    for path in system_fonts.candidates(script):
        with suppress(OSError, pygame.error):
            if None not in pygame.freetype.Font(path, 20).get_metrics(letter):
                return True
    return False
