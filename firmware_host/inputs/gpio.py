"""The kind of line that is a pin on the header, written as its BCM number."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, chdir
from tempfile import TemporaryDirectory
from typing import TypeGuard

from firmware_host.config.inputs import InputsConfig
from firmware_host.config.keys import Key, Mistake, quote
from firmware_host.config.lines import LineKind, LineRole
from firmware_host.config.pins import PINS
from firmware_host.engine.presses import Line, is_pin
from firmware_host.inputs.chip import open_chip, require_free
from firmware_host.inputs.kernel import KernelSource
from firmware_host.inputs.zero import ZeroSource
from firmware_host.support.errors import BuzzboxError
from firmware_host.support.faults import Faults
from firmware_host.support.source import OnLost, Source

_QUOTED_PIN = re.compile(r" *(?i:gpio|bcm)? *0*([0-9]{1,2}) *")
_FORM = ("a pin", "a BCM number with no quotes, such as 17")


class _Gpio(LineKind[int]):
    name = "GPIO"
    forms: Mapping[LineRole, tuple[str, str]] = {"button": _FORM, "lamp": _FORM}

    def parse(self, value: object, _role: LineRole) -> int | None:
        if isinstance(value, str) and (pin := _QUOTED_PIN.fullmatch(value)):
            raise ValueError(f'"{value}" is text, not a pin. Write {pin[1]}, with no quotes')
        return value if type(value) is int else None

    def owns(self, line: Line) -> TypeGuard[int]:
        return is_pin(line)

    def label(self, line: int) -> str:
        return f"GPIO {line}"

    def resolution_us(self, settings: InputsConfig) -> int:
        return settings.dead_heat_us

    def mistakes(self, keys: Mapping[int, Key]) -> Iterator[Mistake]:
        cure = f"Use a BCM number from {PINS[0]} to {PINS[-1]}, not a place on the header"
        for pin, key in keys.items():
            if pin in (0, 1):
                yield Mistake(key, f"GPIO {pin} is reserved", cure)
            elif pin not in PINS:
                yield Mistake(key, f"there is no GPIO {quote(pin)}", cure)

    def open(
        self, lines: Sequence[int], settings: InputsConfig, on_lost: OnLost, _: Faults, now_ns: int
    ) -> Source:
        if settings.source == "gpiozero":
            return _open_gpiozero(lines, settings.chip, now_ns)
        return KernelSource(lines, settings.chip, on_lost, now_ns)


GPIO = _Gpio()


def _open_gpiozero(pins: Sequence[int], wanted_chip: str, now_ns: int) -> ZeroSource:
    """Opens the pins through lgpio, the only factory whose edges carry the kernel's timestamps."""
    with open_chip(wanted_chip) as chip:
        require_free(chip, pins)
        number = int(chip.get_info().name.removeprefix("gpiochip"))
    try:
        # Importing lgpio opens a FIFO in the working directory, which may be read-only.
        with TemporaryDirectory() as folder, chdir(folder):
            from gpiozero.pins.lgpio import LGPIOFactory
    except ImportError as error:
        cure = 'Install it with `pip install "lgpio>=0.2.2"`, or set inputs.source to "kernel"'
        raise BuzzboxError(f"The gpiozero input needs the lgpio package. {cure}.") from error
    with ExitStack() as on_failure:
        try:
            factory = LGPIOFactory(number)
            on_failure.callback(factory.close)
            source = ZeroSource({pin: factory.pin(pin) for pin in pins}, factory.close, now_ns)
        # lgpio's errors have no narrower base in common with gpiozero's.
        except Exception as error:
            cure = 'Set inputs.source to "kernel"'
            raise BuzzboxError(f"gpiozero cannot use the pins ({error}). {cure}.") from error
        on_failure.pop_all()
    return source
