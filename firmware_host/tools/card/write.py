"""Checks everything, and only then writes to the card."""

import json
import shutil
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from firmware_host.config.load import load_config, require_playable
from firmware_host.daemon.hotspot import with_phones
from firmware_host.support.catalogue import Catalogue
from firmware_host.support.disk import write_whole
from firmware_host.support.errors import BadInputError, BuzzboxError
from firmware_host.tools.card.hook import hooked
from firmware_host.tools.card.imager import check_imager, how_it_gets_online
from firmware_host.tools.card.partition import check_partition
from firmware_host.tools.card.program import Manifest, ask_installer, program_files, read_for_linux

_FOLDER = "buzzbox-install"
_ORDER = "order.json"
_SIGNATURE = b"Written by `buzzbox card`"
_MB = 1_000_000
# For the ends of clusters, the installer's backups and a log.
_SPARE_BYTES = _MB


def prepare_card(
    folder: Path, build: str | None, options: Sequence[str], catalogue: Catalogue
) -> list[str]:
    """Writes the card, and returns what to tell the owner. `options` are the installer's."""
    options = [*([f"--build={build}"] if build else []), *options]
    try:
        check_partition(folder)
        check_imager(folder)
        return list(_prepare(folder, build, options, catalogue))
    except OSError as error:
        raise BuzzboxError(
            f"{error.filename or folder}: {error.strerror}. Check that the card is in and is not "
            "locked, then run this again."
        ) from error


def check_playable(path: Path, catalogue: Catalogue, *, own_wifi: bool) -> None:
    config = load_config(path, catalogue)
    require_playable(with_phones(config) if own_wifi else config, path)


def _prepare(
    folder: Path, build: str | None, options: list[str], catalogue: Catalogue
) -> Iterator[str]:
    manifest = ask_installer(options)
    ours = _our_folder(folder)
    wifi = manifest.wifi
    if wifi is None and (wifi := _wifi_ordered(ours / _ORDER)) is not None:
        options = [*options, f"--wifi={wifi}" if wifi else "--no-wifi"]
    name_file = folder / manifest.wifi_name_file
    network = name_file.read_text("ascii", "replace").strip() if name_file.is_file() else None
    own_wifi = bool(network if wifi is None else wifi)

    files = {ours / name: content for name, content in program_files(manifest).items()}
    order = {"options": options, "written_at": int(time.time())}
    files[ours / _ORDER] = json.dumps(order).encode()

    config = folder / manifest.config
    ready = read_for_linux(Path(manifest.builds[build])) if build else None
    if config.exists():
        if ready not in (None, config.read_bytes()):
            yield f"Keeping your {config}. To start again from a ready one, delete it first."
        # Better now than on the TV, after the whole download.
        check_playable(config, catalogue, own_wifi=own_wifi)
    elif ready is None:
        cure = f"Add --build, with one of: {', '.join(manifest.builds)}"
        raise BadInputError(folder, "has no config yet", cure)
    else:
        files[config] = ready
    # Last, so that a card pulled out early boots as Imager left it.
    files.update([hooked(folder)])

    _check_room(folder, sum(map(len, files.values())) + _SPARE_BYTES)
    _write(folder, manifest, files)
    yield f"The card is ready. Its config is {config}."
    if own_wifi:
        country = f" (--wifi {wifi})" if wifi else ""
        plan = f"keeps its own Wi-Fi, {network}" if network else "will make its own Wi-Fi"
        yield f"The box {plan}{country}. To use your home's instead, run this again with --no-wifi."
        yield manifest.wifi_room
    yield "Eject it, put it in the Pi, and switch on. The TV shows the install."
    if network:
        yield "The Pi has left your home Wi-Fi, so it needs a cable to download a new version."
    else:
        yield how_it_gets_online(folder)


def _wifi_ordered(order: Path) -> str | Literal[False] | None:
    """What an earlier run asked for, if the Pi has not carried that out yet."""
    try:
        options = json.loads(order.read_bytes())["options"]
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return None
    return ask_installer(options).wifi


def _our_folder(folder: Path) -> Path:
    ours = folder / _FOLDER
    hook = ours / "hook.sh"
    signed = hook.is_file() and _SIGNATURE in hook.read_bytes()
    # A run that was cut short may have left only a draft, and a Mac leaves hidden files.
    in_use = ours.is_file() or any(path.suffix != ".new" for path in ours.glob("[!.]*"))
    if in_use and not signed:
        raise BadInputError(ours, "was not written by this command", "Move it, or rename it")
    return ours


def _check_room(folder: Path, needed: int) -> None:
    if (free := shutil.disk_usage(folder).free) < needed:
        problem = f"has {free / _MB:.1f} MB free, and buzzbox needs {needed / _MB:.1f} MB"
        raise BadInputError(folder, problem, "Move some of your own files off it")


def _write(folder: Path, manifest: Manifest, files: dict[Path, bytes]) -> None:
    for name in (_FOLDER, *manifest.folders):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        if not (path.exists() and path.read_bytes() == content):
            write_whole(path, content, via=folder / _FOLDER / "draft.new")
