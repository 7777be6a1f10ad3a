"""What the installer asks of systemd. In a chroot there is none, and nothing to do."""

from installer.places import UNIT
from installer.system import InstallError, System


def reload_units(system: System) -> None:
    if system.booted:
        system.run("systemctl", "daemon-reload")
        system.run("udevadm", "control", "--reload")


def start_box(system: System, restart: bool) -> None:
    devices = (f"--subsystem-match={name}" for name in ("gpio", "spidev", "leds"))
    system.run("udevadm", "trigger", "--settle", "--action=add", *devices)
    try:
        # With Type=notify, this returns only when the daemon says that it is ready.
        system.run("systemctl", "restart" if restart else "start", UNIT)
    except InstallError as error:
        raise InstallError(f"The box did not start. See why with: journalctl -u {UNIT}") from error


def is_stopped(system: System, unit: str = UNIT) -> bool:
    """False for a unit that has failed, or is about to be started again."""
    return system.ask("systemctl", "is-active", unit) == "inactive"


def stop(system: System, unit: str = UNIT) -> None:
    if system.booted and not is_stopped(system, unit):
        system.run("systemctl", "stop", unit)
