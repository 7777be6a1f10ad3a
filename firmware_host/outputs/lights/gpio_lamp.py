"""A lamp on a GPIO pin."""

from typing import TYPE_CHECKING

from firmware_host.inputs.chip import open_chip, request_lines
from firmware_host.support.errors import BuzzboxError

if TYPE_CHECKING:
    from gpiod import LineRequest


class GpioLamp:
    """Drives one pin. gpiod is imported after `open_chip`, which explains if it is missing."""

    def __init__(self, pin: int, chip: str) -> None:
        self._pin = pin
        self._chip = chip
        self._request: LineRequest | None = None

    def switch(self, on: bool) -> None:
        try:
            self._request = self._request or self._claim_pin()
            from gpiod.line import Value

            self._request.set_value(self._pin, Value.ACTIVE if on else Value.INACTIVE)
        except OSError as error:
            self.close()
            cure = "`buzzbox doctor` may tell why"
            raise BuzzboxError(f"GPIO {self._pin} failed ({error.strerror}). {cure}.") from error

    def close(self) -> None:
        if self._request:
            self._request.release()
        self._request = None

    def _claim_pin(self) -> "LineRequest":
        with open_chip(self._chip) as chip:
            from gpiod import LineSettings
            from gpiod.line import Direction

            return request_lines(chip, [self._pin], LineSettings(direction=Direction.OUTPUT))
