"""The box's own Wi-Fi: a NetworkManager profile, and a note of it for the screen's QR code.

It starts at the next boot and no sooner, since it takes the radio that the owner's SSH may be on.
"""

import json
import re
import secrets
import uuid
from pathlib import Path
from typing import NamedTuple

from installer import places
from installer.places import HOTSPOT_NAME, HOTSPOT_NOTE, HOTSPOT_PROFILE
from installer.system import RefusedError, System

# NetworkManager hands out addresses with dnsmasq, but only recommends it.
PACKAGES = ("dnsmasq-base", "nftables")
ADDRESS = "10.42.0.1"
TOOLS = (Path("/usr/bin/nmcli"), Path("/usr/bin/raspi-config"))
ROOM = (
    "The box's own Wi-Fi has room for about 19 phones, or about 8 on a Pi 3 B or a Zero 2 W. "
    "A larger crowd needs a router."
)

# Those that overlap no other, and that every phone can see. NetworkManager might choose 13.
_CHANNELS = (1, 6, 11)
# The radio of a Pi 3 B+, 4 or 5 has a choice of firmware. The minimal one has room for more phones.
_FIRMWARE = "cyfmac43455-sdio.bin"
_ROOMY_FIRMWARE = "cyfmac43455-sdio-minimal.bin"
# No capitals and no look-alikes, for whoever has to type it. Twelve make 54 bits.
_LETTERS = "abcdefghjkmnpqrstuvwxyz"

_PROFILE = """\
# buzzbox's installer rewrites this file.
[connection]
id=buzzbox
uuid={uuid}
type=wifi
# Ahead of the home network, which the Pi falls back on if this one cannot start.
autoconnect-priority=100

[wifi]
mode=ap
ssid={name}
# A Pi 3 B and a Zero 2 W have only 2.4 GHz.
band=bg
channel={channel}
# Off: a dozing radio delays presses.
powersave=2

[wifi-security]
key-mgmt=wpa-psk
psk={password}
# WPA2 with AES alone. Phones warn of, or refuse, a network that also offers WPA and TKIP.
proto=rsn;
pairwise=ccmp;
group=ccmp;
# Off: as an access point, the Pi's Wi-Fi firmware fails with protected management frames.
pmf=1

[ipv4]
method=shared
address1={address}/24

[ipv6]
method=disabled
"""


class Hotspot(NamedTuple):
    name: str
    password: str


def has_hotspot(system: System) -> bool:
    return system.read(HOTSPOT_PROFILE) is not None


def check_hotspot(system: System) -> None:
    for tool in TOOLS:
        if not system.at(tool).exists():
            raise RefusedError(f"--wifi needs {tool}, which comes with Raspberry Pi OS.")
    if system.booted and not any(system.at(Path("/sys/class/net")).glob("*/wireless")):
        raise RefusedError(
            "--wifi found no Wi-Fi radio. Look for dtoverlay=disable-wifi in config.txt."
        )


def install_hotspot(system: System, country: str | None) -> Hotspot | None:
    """Returns the network if the owner must be told of it: it was asked for, or has changed."""
    hotspot = _noted(system) or Hotspot(f"buzzbox-{_letters(4)}", _letters(12))
    fields = {**hotspot._asdict(), "address": ADDRESS}
    identity = uuid.uuid5(uuid.NAMESPACE_OID, hotspot.name)
    channel = _CHANNELS[identity.int % len(_CHANNELS)]
    profile = _PROFILE.format(uuid=identity, channel=channel, **fields)
    # Before the profile, so that no power cut leaves the network without it.
    _keep_guests_out(system)
    # NetworkManager ignores a profile that anyone but root can read.
    changed = system.write(HOTSPOT_PROFILE, profile.encode(), mode=0o600)
    system.write(HOTSPOT_NOTE, json.dumps(fields).encode())
    system.write(HOTSPOT_NAME, f"{hotspot.name}\n".encode())
    _choose_roomy_firmware(system)
    if country:
        # The radio is blocked until it has a country. This also unblocks it, for good.
        system.run("raspi-config", "nonint", "do_wifi_country", country)
    return hotspot if changed or country else None


def remove_hotspot(system: System) -> bool:
    """Returns whether there was one. It stays up until the next boot."""
    found = has_hotspot(system)
    if found and _firmware(system, "Value").endswith(_ROOMY_FIRMWARE):
        system.run("update-alternatives", "--auto", _FIRMWARE)
    for path in (HOTSPOT_PROFILE, HOTSPOT_NOTE, HOTSPOT_NAME):
        system.remove(path)
    for path in (places.GUESTS_ENABLED, *places.GUESTS_FILES.values()):
        system.remove(path)
    return found


def how_to_join(hotspot: Hotspot) -> str:
    return (
        f"From the next boot, the Pi makes the Wi-Fi {hotspot.name}, with the password "
        f"{hotspot.password}, and leaves your home Wi-Fi.\n"
        f"To reach it then, join that network and SSH to {ADDRESS}, or use Ethernet. "
        "To go back, run this again with --no-wifi, and reboot.\n"
        f"{ROOM}"
    )


def _keep_guests_out(system: System) -> None:
    for name, place in places.GUESTS_FILES.items():
        system.write(place, (places.CHECKOUT / "systemd" / name).read_bytes())
    system.link(places.GUESTS_ENABLED, places.GUESTS_UNIT)
    if system.booted:
        # At once, since an earlier version's network may be up already.
        system.run("systemctl", "daemon-reload")
        system.run("systemctl", "restart", places.GUESTS_UNIT.name)


def _choose_roomy_firmware(system: System) -> None:
    """Leaves a choice that the owner has made by hand."""
    if _firmware(system, "Status") == "auto":
        for path in system.ask("update-alternatives", "--list", _FIRMWARE).splitlines():
            if path.endswith(_ROOMY_FIRMWARE):
                system.run("update-alternatives", "--set", _FIRMWARE, path)
                system.on_failure(lambda: system.run("update-alternatives", "--auto", _FIRMWARE))


def _firmware(system: System, field: str) -> str:
    answer = system.ask("update-alternatives", "--query", _FIRMWARE)
    found = re.search(rf"^{field}: (.*)", answer, re.MULTILINE)
    return found[1] if found else ""


def _noted(system: System) -> Hotspot | None:
    """The last install's network, which guests' phones remember."""
    try:
        note = json.loads(system.read(HOTSPOT_NOTE) or b"")
        hotspot = Hotspot(note["name"], note["password"])
        # Only what needs no escaping in a profile.
        plain = all(re.fullmatch(r"[\w-]{8,32}", text, re.ASCII) for text in hotspot)
    except (ValueError, KeyError, TypeError):
        return None
    return hotspot if plain else None


def _letters(count: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(count))
