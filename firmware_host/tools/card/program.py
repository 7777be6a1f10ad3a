"""What goes onto the card from this checkout. The installer says which files those are."""

import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from firmware_host.support.errors import BadInputError, BuzzboxError

CHECKOUT = Path(__file__).resolve().parents[3]
# What the Pi needs before it can unpack the rest. The first marks the folder as ours.
_LOOSE = ("hook.sh", "buzzbox-install.service", "no-wizard.conf")


@dataclass(frozen=True)
class Manifest:
    # Files and folders of the checkout.
    sources: list[str]
    # Each build's name, and the path of its ready config.
    builds: dict[str, str]
    # The places of the owner's config and packs, on the boot partition.
    config: str
    folders: list[str]
    # The country for the box's own Wi-Fi, False for none, or None if the options do not say.
    wifi: str | Literal[False] | None
    # Where the installer leaves that network's name, and what it says of the network's limit.
    wifi_name_file: str
    wifi_room: str


def ask_installer(options: Sequence[str]) -> Manifest:
    """Asks the installer what the card needs. Refuses options that it would refuse on the Pi."""
    if not (CHECKOUT / "systemd/install.py").is_file():
        raise BuzzboxError(
            "This copy has no installer. Run start.py card in a clone or an unpacked ZIP."
        )
    answer = subprocess.run(
        [sys.executable, "-B", "-X", "utf8", "-m", "first_boot.manifest", *options],
        cwd=CHECKOUT / "systemd",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if answer.returncode:
        problem = answer.stderr.strip().rpartition("\n")[2].split(": error: ")[-1]
        raise BadInputError("the installer", problem, "See docs/install.md")
    return Manifest(**json.loads(answer.stdout))


def program_files(manifest: Manifest) -> dict[str, bytes]:
    """The program's files by name. Most are in one archive, whose checksums show any damage."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in sorted(_sources(manifest)):
            entry = zipfile.ZipInfo(path.relative_to(CHECKOUT).as_posix())
            archive.writestr(entry, read_for_linux(path), zipfile.ZIP_DEFLATED)
    loose = {name: read_for_linux(CHECKOUT / "systemd/first_boot" / name) for name in _LOOSE}
    return {**loose, "program.zip": packed.getvalue()}


def read_for_linux(path: Path) -> bytes:
    """Takes back the CRLF line ends that Git gives to text on Windows. Text has no NUL."""
    content = path.read_bytes()
    return content if b"\0" in content else content.replace(b"\r\n", b"\n")


def _sources(manifest: Manifest) -> Iterator[Path]:
    yield from map(Path, manifest.builds.values())
    for name in manifest.sources:
        source = CHECKOUT / name
        for path in source.rglob("*") if source.is_dir() else [source]:
            parts = path.relative_to(CHECKOUT).parts
            if not (path.is_dir() or any(part.startswith((".", "__pycache__")) for part in parts)):
                yield path
