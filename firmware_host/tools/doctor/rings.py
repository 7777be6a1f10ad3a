"""Checks the rings' ports. It opens none, because opening a serial port resets many boards."""

from collections.abc import Iterator, Sequence

from firmware_host.config.lights import DEFAULT_SPI_PORT, RingConfig, chains
from firmware_host.config.model import Config
from firmware_host.config.pins import SPI_OVERLAY
from firmware_host.outputs.lights import ddp
from firmware_host.outputs.lights.adalight import BY_ID
from firmware_host.outputs.lights.serial_line import lasting_name
from firmware_host.outputs.lights.spi import BUFSIZ_FILE, overflow
from firmware_host.tools.doctor.boot import core_clock_cure, edit
from firmware_host.tools.doctor.findings import Finding, no_permission
from firmware_host.tools.doctor.machine import Machine


def check_rings(machine: Machine, config: Config | None) -> Iterator[Finding]:
    if config is None:
        yield from _survey(machine)
        return
    for chain in chains(config.rings):
        if chain[0].driver == "spi":
            yield from _check_spi(machine, chain)
        elif chain[0].driver == "ddp":
            yield _check_network(chain[0])
        else:
            yield _check_serial(machine, chain[0].device)


def serial_ports(machine: Machine) -> list[str]:
    """The USB serial ports, by their stable udev names where they have them."""
    ports = machine.find("/dev/ttyUSB*") + machine.find("/dev/ttyACM*")
    return [_lasting(machine, port) for port in ports]


def _survey(machine: Machine) -> Iterator[Finding]:
    """Notes where a ring could be. With no config to say that one is fitted, nothing fails."""
    if machine.has(DEFAULT_SPI_PORT):
        for finding in _check_spi(machine, [RingConfig(driver="spi", pixels=1)]):
            yield finding._replace(verdict="note") if finding.cure else finding
    else:
        yield Finding("note", "SPI", f"Off. A ring on GPIO 10 needs {SPI_OVERLAY} in config.txt")
    ports = ", ".join(serial_ports(machine))
    yield Finding("ok" if ports else "note", "Serial ports", ports or "None on USB")


def _check_spi(machine: Machine, chain: Sequence[RingConfig]) -> Iterator[Finding]:
    device = chain[0].device
    if not machine.has(device):
        yield Finding("FAIL", "SPI", f"There is no {device}", edit(f"add {SPI_OVERLAY}"))
    elif not machine.may_use(device):
        yield no_permission("SPI", device, "spi")
    else:
        yield Finding("ok", "SPI", device)
    if cure := core_clock_cure(machine):
        text = "It follows the core's clock, which changes with load, so the LEDs will flicker"
        yield Finding("FAIL", "SPI clock", text, cure)
    elif machine.model:
        yield Finding("ok", "SPI clock", "Steady")
    if trouble := overflow(chain, machine.path(BUFSIZ_FILE)):
        yield Finding("FAIL", "SPI buffer", *trouble)


def _check_network(ring: RingConfig) -> Finding:
    try:
        ddp.connect(ring.address).close()
    except OSError as error:
        problem, cure = ddp.explain(error).split(". ", 1)
        return Finding("FAIL", "WLED", f"{ring.port}: {problem}", cure)
    return Finding("ok", "WLED", f"There is a route to {ring.port}. The live test shows the rest")


def _check_serial(machine: Machine, port: str) -> Finding:
    if not machine.has(port):
        others = " or ".join(serial_ports(machine))
        cure = f"Set the ring's port to {others}" if others else "Plug it in, with a data cable"
        return Finding("FAIL", "Serial port", f"There is no controller at {port}", cure)
    if not machine.may_use(port):
        return no_permission("Serial port", port, "dialout")
    if (lasting := _lasting(machine, port)) != port and not port.startswith("/dev/serial/"):
        text = f"{port} may get another name when it is plugged in again"
        return Finding("note", "Serial port", text, f"Set the ring's port to {lasting}")
    return Finding("ok", "Serial port", port)


def _lasting(machine: Machine, port: str) -> str:
    link = lasting_name(str(machine.path(port)), machine.path(BY_ID))
    return (BY_ID / link.name).as_posix() if link else port
