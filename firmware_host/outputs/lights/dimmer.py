"""Gamma, brightness and the current budget, as one table from sRGB to the LEDs' duty."""

from firmware_host.config.lights import DARK_MA, WHITE_MA, LightsConfig


class Dimmer:
    """Dims every frame alike, to the most that the budget allows with every LED white.

    Limiting frame by frame would be brighter, but the last grains would flare as the glass
    emptied, and one ring would dim whenever another lit up.
    """

    def __init__(self, lights: LightsConfig, pixels: int) -> None:
        spare_ma = max(0, lights.budget_ma - pixels * DARK_MA)
        self._ceiling = min(255, 255 * spare_ma // max(1, pixels * WHITE_MA))
        self._curve = [(value / 255) ** lights.gamma for value in range(256)]

    def duties(self, brightness: int) -> bytes:
        """The duty for each value of a channel."""
        top = self._ceiling * brightness / 100
        return bytes(round(top * light) for light in self._curve)
