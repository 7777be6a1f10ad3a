"""Timer on the rings: a length that can be counted, and who found the answer."""

from collections.abc import Sequence

from firmware_host.engine.colours import Rgb
from firmware_host.engine.sand import SECOND_US, US_PER_MS
from firmware_host.engine.view.palette import PAINT
from firmware_host.engine.view.view import View
from firmware_host.games.timer.scene import TimerScene
from firmware_host.outputs.lights import patterns
from firmware_host.outputs.lights.paint import DARK, Pattern
from firmware_host.outputs.lights.render import Lighting
from firmware_host.outputs.lights.sand import SAND, Bulb

_MINUTE_MS = 60_000
_QUARTER_MS = 15_000
_DOT = PAINT["blue"]
# A fault's marks would spoil the count, so they wait this long after each choice.
_COUNTING_US = 5 * SECOND_US


def _glass(scene: TimerScene, bulb: Bulb, count: int, view: View, now_us: int) -> Pattern | None:
    if scene.phase == "found" and scene.claims:
        return patterns.victory(count, view, scene.claims[:1], now_us)
    if not (scene.counted_ms and view.glass) or bulb == "glass_bottom":
        return None
    pixels = counted_out(view.glass.sand.length_us // US_PER_MS, scene.counted_ms, count)
    if not view.faults:
        return Pattern(pixels)
    ends_us = scene.chosen_us + _COUNTING_US
    return Pattern(pixels, _COUNTING_US, ends_us) if now_us < ends_us else None


def counted_out(length_ms: int, lengths_ms: Sequence[int], count: int) -> list[Rgb]:
    """Spells out a length clockwise: a dash for each minute, and a dot for each 15 s more.

    If the ring cannot spell all the lengths that way, the Nth shortest is N dots.
    """
    if not any(each % _QUARTER_MS for each in lengths_ms):
        # A large ring has wider marks, and a small one shorter dashes.
        unit = max(1, count // 24)
        for dash in (3 * unit, 2 * unit):
            spelt = {each: _spelt(each, dash, unit) for each in lengths_ms}
            if all(len(pixels) <= count for pixels in spelt.values()):
                return _padded(spelt[length_ms], count)
    gap = [DARK] if count >= 2 * len(lengths_ms) else []
    return _padded([_DOT, *gap] * (lengths_ms.index(length_ms) + 1), count)


def _spelt(length_ms: int, dash: int, unit: int) -> list[Rgb]:
    minutes, rest_ms = divmod(length_ms, _MINUTE_MS)
    gap = [DARK] * unit
    return ([SAND] * dash + gap) * minutes + ([_DOT] * unit + gap) * (rest_ms // _QUARTER_MS)


def _padded(pixels: list[Rgb], count: int) -> list[Rgb]:
    return (pixels + [DARK] * count)[:count]


LIGHTS = Lighting(TimerScene, _glass)
