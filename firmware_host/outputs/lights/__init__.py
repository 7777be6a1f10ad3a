"""The LED rings and the button lamps: a view becomes pixels, and pixels become bytes."""

from typing import TYPE_CHECKING

from firmware_host.outputs import Output
from firmware_host.support.clock import Clock
from firmware_host.support.faults import Faults

if TYPE_CHECKING:
    from firmware_host.config.model import Config


def open_lights(config: "Config", clock: Clock, faults: Faults) -> Output:
    """Starts the lights. A port or a lamp that cannot be opened is a fault, and is tried again."""
    # The screen imports the renderers beside this file, and has no use for the drivers.
    from firmware_host.outputs.lights.output import Lights, fixtures

    return Lights(fixtures(config, clock, faults), clock, faults)
