"""The section that says how the buttons are read."""

from typing import Annotated, Literal

from annotated_types import Interval

from firmware_host.config.section import Section
from firmware_host.engine.presses import Debounce


class InputsConfig(Section):
    source: Literal["kernel", "gpiozero"] = "kernel"
    # A chip's label or path. Empty finds the Pi's own.
    chip: str = ""
    dead_heat_us: Annotated[int, Interval(ge=1, le=10_000)] = 50
    usb_dead_heat_us: Annotated[int, Interval(ge=1, le=50_000)] = 10_000
    phone_dead_heat_us: Annotated[int, Interval(ge=1, le=100_000)] = 16_000
    touch_us: Annotated[int, Interval(ge=10, le=1000)] = Debounce.touch_us
    bounce_ms: Annotated[int, Interval(ge=2, le=50)] = Debounce.bounce_ms
    release_ms: Annotated[int, Interval(ge=1, le=500)] = Debounce.release_ms

    @property
    def debounce(self) -> Debounce:
        return Debounce(self.touch_us, self.bounce_ms, self.release_ms)
