"""Whether the Pi will use the settings that Imager left on the card.

Trixie is set up by cloud-init, which Imager 1.x cannot do. Depending on its version, it writes
Bookworm's script, or nothing, or Wi-Fi settings for a network service that Trixie does not run.
"""

import re
from pathlib import Path

from firmware_host.support.errors import BadInputError

_CURE = "Write the card again with Imager 2.0 or later"


def check_imager(folder: Path) -> None:
    """Refuses Bookworm's script on Trixie, since the call to our hook would be in it."""
    if (folder / "user-data").exists() and b"/firstrun.sh" in (folder / "cmdline.txt").read_bytes():
        problem = "was set up by Imager 1.x, whose Wi-Fi and other settings do not work on Trixie"
        raise BadInputError(folder, problem, _CURE)


def how_it_gets_online(folder: Path) -> str:
    network = folder / "network-config"
    if network.is_file():
        settings = re.sub(rb"#.*", b"", network.read_bytes())
        if b"wifis:" not in settings or re.search(rb"renderer: *networkd", settings):
            return (
                "The Pi needs the Internet once, and will need a cable for it: this card has no "
                "Wi-Fi settings that work. Those from Imager 1.x do not work on Trixie.\n"
                f"No cable? {_CURE}, give it your Wi-Fi, and run this again."
            )
    return "The Pi needs the Internet once: by cable, or by the Wi-Fi that you gave Imager."
