import gc
import select
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from gpiozero.pins.mock import MockFactory

from firmware_host.support.errors import BuzzboxError
from tests.catalogue import Config
from tests.inputs.rig import T, opened, snap

BOX = Config(seats=[{"buzzer": 17}, {"buzzer": 27}], inputs={"source": "gpiozero"})


@pytest.fixture
def factory(kernel, monkeypatch):
    """gpiozero's own mock factory, in the place of the one on lgpio."""
    factory = MockFactory()
    module = SimpleNamespace(LGPIOFactory={4: factory}.__getitem__)
    monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", module)
    return factory


def drive(factory, monkeypatch, edges):
    for edge in edges:
        monkeypatch.setattr("gpiozero.pins.mock.monotonic", lambda at=edge.time_ns: at / 1e9)
        pin = factory.pin(edge.line)
        (pin.drive_low if edge.closed else pin.drive_high)()


def test_presses_keep_their_ticks_however_late_the_callbacks_run(factory, monkeypatch):
    folder = Path.cwd()
    loop = opened(BOX)
    gc.collect()
    edges = snap(17, T + 60) + snap(27, T)
    thread = threading.Thread(target=drive, args=(factory, monkeypatch, edges))
    thread.start()
    thread.join()
    assert select.select(loop.inputs.filenos(), [], [], 0)[0]
    loop.read_at(2 * T)
    assert loop.verdicts == [(2, "buzzer", T), (1, "buzzer", T + 60)]
    assert not select.select(loop.inputs.filenos(), [], [], 0)[0]
    assert (factory.pin(17).pull, factory.pin(17).bounce, Path.cwd()) == ("up", None, folder)
    loop.inputs.close()
    assert not factory.pins


def test_without_lgpio_nothing_less_exact_is_used(kernel, monkeypatch):
    monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", None)
    with pytest.raises(BuzzboxError, match="needs the lgpio package"):
        opened(BOX)


def test_a_busy_pin_is_named_before_gpiozero_is_asked(factory, kernel):
    kernel.chip.holders[27] = "lirc"
    with pytest.raises(BuzzboxError, match="GPIO 27 is held by lirc"):
        opened(BOX)
