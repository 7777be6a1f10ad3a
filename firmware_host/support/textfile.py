"""Reads the files that people save, whichever editor or spreadsheet saved them."""

import logging
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from io import BytesIO, TextIOWrapper
from pathlib import Path

from firmware_host.support.errors import BadInputError

_log = logging.getLogger(__name__)

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A config has too few accents to tell code pages apart: "Niño" would be read as Polish.
WESTERN_ENCODINGS = (*_UNICODE, "cp1252")
# What Windows, Excel and old Macs save as plain text.
WORLD_ENCODINGS = (
    *WESTERN_ENCODINGS, "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257",
    "cp874", "cp932", "cp949", "gb18030", "big5hkscs", "iso8859-2", "koi8-r", "mac-roman",
)  # fmt: skip
_PIECE = 64 * 1024


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's bytes. Never reads more than `limit` and one, so a huge file is refused fast."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        problem = f"cannot be read ({error.strerror})"
        raise BadInputError(path, problem, "Check the path and its permissions") from error
    if len(data) > limit:
        problem = f"is larger than the limit of {limit // 1024:,} KiB"
        raise BadInputError(path, problem, "Check that it is the right file, or split it")
    return data


def decode(
    data: bytes,
    source: Path,
    encodings: Sequence[str] = WESTERN_ENCODINGS,
    warn: Callable[[str], object] = _log.warning,
) -> str:
    """Text with plain line ends. `warn` is told if the encoding had to be guessed."""
    return _as_text(data, _encoding_of(data, source, encodings, warn)).read()


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), path)


class TextLines:
    """A large file's lines, without their ends. It can be gone through more than once.

    Each line is decoded only when it is reached: a list of millions would not fit in a Pi.
    """

    def __init__(self, path: Path, limit: int, *, most_lines: int, longest_line: int) -> None:
        self._path = path
        self._longest = longest_line
        self._data = read_bytes(path, limit)
        self._encoding = _encoding_of(self._data, path, WESTERN_ENCODINGS, _log.warning)
        pieces = iter(partial(_as_text(self._data, self._encoding).read, _PIECE), "")
        if sum(piece.count("\n") for piece in pieces) > most_lines:
            problem = f"has more than the limit of {most_lines:,} lines"
            raise BadInputError(path, problem, "Check that it is the right file, or split it")

    def __iter__(self) -> Iterator[str]:
        next_line = partial(_as_text(self._data, self._encoding).readline, self._longest + 1)
        for number, ended in enumerate(iter(next_line, ""), 1):
            if len(line := ended.removesuffix("\n")) > self._longest:
                problem = f"is longer than the limit of {self._longest:,} characters"
                cure = "Check that it is the right file"
                raise BadInputError(self._path, problem, cure, place=f"line {number}")
            yield line


def _encoding_of(
    data: bytes, source: Path, encodings: Sequence[str], warn: Callable[[str], object]
) -> str:
    # The screen and the phones' server import this module, and never decode a file.
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=encodings, compat_names=False
    )["encoding"]
    if found is None:
        raise BadInputError(source, "is not a text file", "Save it as UTF-8 text")
    if found not in _UNICODE:
        cure = "If letters are wrong, save it as UTF-8"
        warn(f"{source}: is not UTF-8, and is read as {found}. {cure}.")
    return found


def _as_text(data: bytes, encoding: str) -> TextIOWrapper:
    return TextIOWrapper(BytesIO(data), encoding, errors="replace")
