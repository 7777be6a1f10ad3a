"""The box's own Wi-Fi, as the installer's --wifi has noted it."""

import logging
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from firmware_host.config.model import Config
from firmware_host.outputs.screen.messages import Wifi

_log = logging.getLogger(__name__)

HOTSPOT_NOTE = Path("/etc/buzzbox-hotspot.json")


def with_hotspot(config: Config) -> tuple[Config, Wifi | None]:
    """The config that the box runs with, and its own Wi-Fi if it has one."""
    try:
        wifi = TypeAdapter(Wifi).validate_json(HOTSPOT_NOTE.read_bytes())
    except FileNotFoundError:
        return config, None
    except (OSError, ValidationError):
        _log.warning("%s cannot be read. Run the installer again to mend it.", HOTSPOT_NOTE)
        return config, None
    # The screen takes the hotspot to be up while the table's QR code names its address. If the
    # owner has set another address, it never would.
    return with_phones(config), replace(wifi, address="") if config.phone.address else wifi


def with_phones(config: Config) -> Config:
    """Turns phones on for a box with its own Wi-Fi, unless the config says otherwise."""
    if "enabled" in config.phone.model_fields_set or config.box.mode:
        return config
    return config.changed("phone", {"enabled": True})
