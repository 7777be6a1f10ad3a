"""The folder of drawings, with a file for each sheet.

A file is named by its sheet's key. It is gzip, whose checksum shows any damage. Inside are a line
of JSON, and then `InkSheet.ink` as 16-bit little-endian integers.
"""

import gzip
import json
import struct
import zlib
from array import array
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from firmware_host.support.disk import sync_folder, write_whole
from firmware_host.support.ink.album import InkSheet, SheetKey

# A later format must have another suffix, so that this release leaves its files alone.
_SUFFIX = ".ink1"
_DAMAGE = (OSError, EOFError, zlib.error, struct.error, ValueError, TypeError)


class SheetFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read_all(self) -> tuple[dict[SheetKey, InkSheet], list[str]]:
        """Returns the sheets, and the names of the files that were damaged and are set aside."""
        sheets, damaged = {}, []
        for path in self._paths():
            if path.suffix == ".part":
                with suppress(OSError):
                    path.unlink()
            elif path.suffix == _SUFFIX:
                try:
                    key = SheetKey(*map(int, path.stem.split("_")))
                    sheets[key] = _decode(path.read_bytes())
                except _DAMAGE:
                    damaged.append(path.name)
                    with suppress(OSError):
                        path.replace(path.with_suffix(".damaged"))
        return sheets, damaged

    def write(self, key: SheetKey, sheet: InkSheet) -> None:
        """Saves a sheet. A cut leaves the old file or the new one, and after `sync` the new one."""
        self.folder.mkdir(mode=0o700, exist_ok=True)
        path = self._path_of(key)
        write_whole(path, _encode(sheet), via=path.with_suffix(".part"), mode=0o600)

    def remove(self, key: SheetKey) -> None:
        self._path_of(key).unlink(missing_ok=True)

    def remove_other_generations(self, generation: int) -> bool:
        """Deletes forgotten guests' files, even damaged ones. Returns whether there were any."""
        others = [path for path in self._paths() if not path.name.startswith(f"{generation}_")]
        for path in others:
            path.unlink(missing_ok=True)
        return bool(others)

    def sync(self) -> None:
        with suppress(FileNotFoundError):
            sync_folder(self.folder)

    def _paths(self) -> Iterable[Path]:
        return sorted(self.folder.glob("*_*_*_*.*"))

    def _path_of(self, key: SheetKey) -> Path:
        return self.folder / ("_".join(map(str, key)) + _SUFFIX)


def _encode(sheet: InkSheet) -> bytes:
    label = json.dumps([sheet.serial, sheet.edition, sheet.hand, sheet.name, sheet.words])
    ink = struct.pack(f"<{len(sheet.ink)}h", *sheet.ink)
    return gzip.compress(label.encode() + b"\n" + ink, compresslevel=1, mtime=0)


def _decode(data: bytes) -> InkSheet:
    label, _, packed = gzip.decompress(data).partition(b"\n")
    serial, edition, hand, name, words = json.loads(label)
    ink = array("h", struct.unpack(f"<{len(packed) // 4 * 2}h", packed))
    return InkSheet(ink, edition, hand, words, name, serial)
