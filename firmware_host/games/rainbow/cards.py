"""Rainbow's cards and pots, and what a card asks for."""

from dataclasses import dataclass
from typing import Literal

from firmware_host.engine.colours import HUES, Colour, Hue
from firmware_host.games.rainbow.settings import Back, Level

Side = Literal["zero", "duo"]
Call = Literal[Hue, "pagaille", "pas_mal", "unplayable"]
CENTRE_CALLS = ("pagaille", "pas_mal")
# What a seat slapped. None if it had the console's floor and pressed nothing, which is an error.
Target = int | Literal["centre"] | None


def other_side(side: Side) -> Side:
    return "duo" if side == "zero" else "zero"


def right_target(call: Call, circle: tuple[Hue, ...]) -> Target:
    """The button that answers this call. A trap has none."""
    if call in CENTRE_CALLS:
        return "centre"
    return None if call == "unplayable" else circle.index(call) + 1


@dataclass(frozen=True, slots=True)
class RainbowCard:
    bands: tuple[Colour, ...]
    # The colours of SAM, the tin, the splash and the animal, in that order. A card may have fewer.
    extras: tuple[Colour, ...] = ()

    def at_level(self, level: Level) -> "RainbowCard":
        """The card as it is shown, which is without its extras below level 3."""
        return self if level >= 3 else RainbowCard(self.bands)

    def call(self, level: Level, side: Side) -> Call:
        if level >= 2:
            in_view = {*self.bands, *self.at_level(level).extras}
            if "brown" in in_view:
                return "pagaille"
            if in_view.issuperset(HUES):
                return "pas_mal"
        if side == "zero":
            mistakes = [hue for hue in HUES if hue not in self.bands]
        else:
            mistakes = [hue for hue in HUES if self.bands.count(hue) > 1]
        return mistakes[0] if len(mistakes) == 1 else "unplayable"


@dataclass(frozen=True, slots=True)
class Pot:
    """The three colours on a pot's back, for level 4. Below that level only `background` counts."""

    background: Hue
    word: Hue
    ink: Hue

    def colour(self, back: Back) -> Hue:
        return {"background": self.background, "word": self.word, "ink": self.ink}[back]
