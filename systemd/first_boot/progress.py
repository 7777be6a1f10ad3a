"""How far the install has come, and what has stopped it, read from the installer's output."""

import re
from dataclasses import dataclass
from enum import Enum


class Stage(Enum):
    NETWORK = "Join the network"
    CLOCK = "Set the clock"
    PACKAGES = "Fetch the system's packages"
    PROGRAM = "Install the games"
    SETTINGS = "Set up the box"
    START = "Restart, and play"


@dataclass(frozen=True)
class Notice:
    headline: str
    advice: str


@dataclass(frozen=True)
class Progress:
    stage: Stage = Stage.NETWORK
    notice: Notice | None = None
    # Whether the notice tells why the stage has stopped.
    stuck: bool = False
    # The installer's latest line, or its last words.
    detail: str = ""
    retry_in_s: int | None = None


POWER_CUT = Notice("The power went off part-way", "No harm done: the install is carrying on.")
NO_NETWORK = Notice(
    "There is no network",
    "Plug in a network cable, or bring the Pi nearer to the Wi-Fi. To set or correct the Wi-Fi, "
    "write the card again with Imager 2.0 or later.",
)
NO_INTERNET = Notice(
    "The downloads cannot be reached",
    "Check that this network has the Internet. One that asks you to sign in will not do.",
)
WRONG_CLOCK = Notice(
    "The clock is wrong",
    "The Pi sets it from the Internet. If this lasts, try another network, such as a phone's.",
)
CARD_FULL = Notice("The card is full", "Start again with a card of 8 GB or more.")
BUSY = Notice("The system is busy with its own updates", "There is nothing to do but wait.")
REFUSED = Notice(
    "Something needs mending", "Switch off, and put the card in your laptop to mend this."
)
FAILED = Notice(
    "A step failed", "If this lasts, read buzzbox-install/log.txt on the card, from your laptop."
)
OLD_BOX = "The box will start as it was, and try again when it is next switched on."

# In order, since a wrong clock or a full card makes downloads fail too.
_CAUSES = (
    (CARD_FULL, r"No space left on device|enough free space"),
    (WRONG_CLOCK, r"not valid yet|not yet valid|Not live until|is expired|has expired"),
    (BUSY, r"Could not get lock|lock was locked|is locked by another process"),
    (NO_INTERNET, r"Failed to fetch|NOSPLIT|connection broken|Could not fetch URL|timed out"),
)
# The installer announces each command that it runs.
_STAGES = (
    (Stage.PROGRAM, r"- run \S+ -m venv "),
    (Stage.SETTINGS, r"- run \S+/buzzbox check "),
)
_REFUSED_STATUS = 2


def stage_after(line: str, stage: Stage) -> Stage:
    return next((found for found, pattern in _STAGES if re.match(pattern, line)), stage)


def cause(status: int, output: str) -> tuple[Notice, str]:
    """Why the installer stopped, and the line of its output that best says so."""
    lines = output.strip().splitlines() or [""]
    refused = status == _REFUSED_STATUS
    for notice, pattern in () if refused else _CAUSES:
        if found := [line for line in lines if re.search(pattern, line)]:
            return notice, found[0]
    # The check of the config, apt and pip each say more than the installer's own last line.
    errors = (line for line in lines if line.startswith(("buzzbox: ", "E: ", "ERROR: ")))
    return REFUSED if refused else FAILED, next(errors, lines[-1])
