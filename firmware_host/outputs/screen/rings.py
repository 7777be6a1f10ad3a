"""The LED rings' own pixels, for the screen to draw."""

from firmware_host.engine.colours import Rgb
from firmware_host.engine.view.view import View
from firmware_host.outputs.lights import render
from firmware_host.outputs.lights.flash import FlashGuard
from firmware_host.outputs.screen.messages import Ring, WindowSpec

# The sandglass to draw if the box has none, or one with too few or too many LEDs to draw large.
_OWN_GLASS = Ring("sandglass", 60)
_DRAWABLE = range(12, 145)


class Rings:
    def __init__(self, spec: WindowSpec) -> None:
        # The rings to draw on the screen. Only a laptop needs them, as a box has real ones.
        self.mirrored = (spec.rings or (_OWN_GLASS,)) if spec.keyboard else ()
        glasses = (r for r in spec.rings if r.role == "sandglass" and r.pixels in _DRAWABLE)
        self.sandglass = next(glasses, _OWN_GLASS)
        self._catalogue = spec.catalogue
        self._guards = {ring: FlashGuard(ring.pixels) for ring in (*spec.rings, self.sandglass)}

    def light(self, ring: Ring, view: View, now_us: int) -> tuple[list[Rgb], int | None]:
        """The pixels, clockwise from the top, and when they next change."""
        return self._guards[ring].admit(render.draw(ring, view, now_us, self._catalogue), now_us)
