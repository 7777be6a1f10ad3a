"""Puts together the rings and lamps that a config describes."""

from collections.abc import Iterable, Iterator

from firmware_host.config.lights import chains
from firmware_host.config.model import Config
from firmware_host.engine.presses import Line
from firmware_host.engine.sand import SECOND_US
from firmware_host.engine.update import Update
from firmware_host.engine.view.view import View
from firmware_host.inputs.usb import USB, split_usb
from firmware_host.outputs.lights.buzz_lamp import BuzzLamp
from firmware_host.outputs.lights.chain import Chain
from firmware_host.outputs.lights.dimmer import Dimmer
from firmware_host.outputs.lights.fixture import Fixture
from firmware_host.outputs.lights.gpio_lamp import GpioLamp
from firmware_host.outputs.lights.lamps import Lamp, Lamps
from firmware_host.outputs.lights.port import Port
from firmware_host.support.clock import Clock
from firmware_host.support.faults import Faults
from firmware_host.support.worker import Worker

# A driver that hangs in the kernel must not keep the box from stopping.
_CLOSING_S = 3


class Lights:
    """The lights output. Each fixture has a thread, so that a slow port delays nothing else."""

    def __init__(self, fixtures: Iterable[Fixture], clock: Clock, faults: Faults) -> None:
        self._clock = clock
        self._view: View | None = None
        # After an exception a fixture goes dark, since a frozen sandglass would mislead.
        self._workers = [self._worker_for(each, faults) for each in fixtures]
        for worker in self._workers:
            worker.start()

    def show(self, update: Update) -> None:
        """Gives the fixtures the new view. It replaces any that has not been drawn yet."""
        # Waking a fixture would cost it the frames that it has drawn ahead.
        if update.view == self._view:
            return
        self._view = update.view
        for worker in self._workers:
            worker.wake()

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()
        for worker in self._workers:
            worker.close(_CLOSING_S)

    def _worker_for(self, fixture: Fixture, faults: Faults) -> Worker:
        def step() -> float | None:
            if (view := self._view) is None:
                return None
            due_us = fixture.step(view, self._clock.now_us())
            if fixture.play_ahead(view, self._clock, worker.woken_within):
                return 0
            return (due_us - self._clock.now_us()) / SECOND_US

        worker = Worker(fixture.name, faults, step, reset=fixture.close, finish=fixture.close)
        return worker


def fixtures(config: Config, clock: Clock, faults: Faults) -> Iterator[Fixture]:
    """The config's chains of rings, and its lamps. Only the ports in use are imported."""
    dimmer = Dimmer(config.lights, sum(ring.pixels for ring in config.rings))
    for rings in chains(config.rings):
        port: Port
        if rings[0].driver == "spi":
            from firmware_host.outputs.lights.spi import SpiPort

            port = SpiPort(rings)
        elif rings[0].driver == "ddp":
            from firmware_host.outputs.lights.ddp import DdpPort

            port = DdpPort(rings[0].address, clock)
        else:
            from firmware_host.outputs.lights.adalight import AdalightPort

            port = AdalightPort(rings[0].device, rings[0].baud, clock)
        yield Chain(rings, port, dimmer, faults, config.catalogue)
    lamps = {
        number: _lamp(seat.lamp, config.inputs.chip)
        for number, seat in enumerate(config.seats, 1)
        if seat.lamp is not None
    }
    if lamps:
        yield Lamps(lamps, faults, config.catalogue)


def _lamp(line: Line, chip: str) -> Lamp:
    return BuzzLamp(*split_usb(line)) if USB.owns(line) else GpioLamp(int(line), chip)
