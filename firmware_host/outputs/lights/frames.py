"""Draws the frames of a chain of rings, as the bytes that its port carries."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from firmware_host.config.lights import RingConfig
from firmware_host.engine.view.palette import Rgb
from firmware_host.engine.view.view import View
from firmware_host.outputs.lights.dimmer import Dimmer
from firmware_host.outputs.lights.fixture import REFRESH_US
from firmware_host.outputs.lights.flash import FlashGuard
from firmware_host.outputs.lights.paint import DARK
from firmware_host.outputs.lights.port import Port
from firmware_host.outputs.lights.render import draw

_MOST_COLOURS = 1024


@dataclass(slots=True)
class RingFrame:
    # The bytes to write to the port.
    data: bytes
    from_us: int
    until_us: int
    # As they are after this frame, so that a frame which is never shown leaves no trace.
    guards: list[FlashGuard]


class _LedBytes(dict[Rgb, bytes]):
    """Each colour, dimmed and encoded. Patterns use the same colours over and over."""

    def __init__(self, duties: bytes, encode: Callable[[Rgb], bytes]) -> None:
        self._duties = duties
        self._encode = encode

    def __missing__(self, colour: Rgb) -> bytes:
        if len(self) >= _MOST_COLOURS:
            self.clear()
        red, green, blue = colour
        duties = self._duties
        self[colour] = data = self._encode((duties[red], duties[green], duties[blue]))
        return data


def as_wired(ring: RingConfig, pixels: list[Rgb]) -> list[Rgb]:
    """Puts pixels in the order of the data line, on which LED number `offset` is at the top."""
    if ring.direction == "anticlockwise":
        pixels = pixels[:1] + pixels[:0:-1]
    return pixels[-ring.offset :] + pixels[: -ring.offset] if ring.offset else pixels


class RingFrames:
    def __init__(self, rings: Sequence[RingConfig], dimmer: Dimmer, port: Port) -> None:
        pixels = sum(ring.pixels for ring in rings)
        self._rings = rings
        self._dimmer = dimmer
        self._encode = port.encode
        self._preamble = port.preamble(pixels)
        self._brightness = 0
        self._led_bytes = _LedBytes(dimmer.duties(0), port.encode)
        self.dark = self._preamble + port.encode(DARK) * pixels
        # The frame that the next one is drawn after, and its view.
        self.shown = RingFrame(b"", 0, 0, [FlashGuard(ring.pixels) for ring in rings])
        self.view: View | None = None

    def present(self, view: View, now_us: int) -> RingFrame:
        """The frame to show now. It counts as shown only once it is adopted."""
        if view.options.brightness != self._brightness:
            self._brightness = view.options.brightness
            self._led_bytes = _LedBytes(self._dimmer.duties(self._brightness), self._encode)
        if view is self.view and now_us < self.shown.until_us:
            return self.shown
        return self._draw(view, now_us, self.shown)

    def adopt(self, view: View, frame: RingFrame) -> None:
        self.view, self.shown = view, frame
        for guard in frame.guards:
            guard.catch_up()

    def ahead(self, view: View, free_us: int) -> Iterator[RingFrame]:
        """The shown view's frames for the next second. The port is busy until `free_us`."""
        frame = self.shown
        if free_us > frame.until_us:
            # On a line too slow for every frame, only the next one's time is known.
            yield self._draw(view, free_us, frame)
            return
        end_us = frame.from_us + REFRESH_US
        while frame.until_us < end_us:
            frame = self._draw(view, frame.until_us, frame)
            yield frame

    def _draw(self, view: View, at_us: int, before: RingFrame) -> RingFrame:
        data, until_us, guards = self._preamble, at_us + REFRESH_US, []
        for index, ring in enumerate(self._rings):
            guards.append(guard := before.guards[index].copy())
            pixels, next_us = guard.admit(draw(ring, view, at_us), at_us)
            data += b"".join(map(self._led_bytes.__getitem__, as_wired(ring, pixels)))
            if next_us and next_us < until_us:
                until_us = next_us
        return RingFrame(data, at_us, until_us, guards)
