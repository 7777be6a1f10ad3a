"""The packs that the host has uploaded, and the one that is waiting to be kept."""

import logging
import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from firmware_host.engine.controls.dealer import Pack
from firmware_host.engine.guests import plain_name
from firmware_host.engine.view.text import Text, phrase
from firmware_host.games import parts
from firmware_host.phone.host.files import delete, write_private
from firmware_host.phone.priority import give_way
from firmware_host.support.child import Parent, ask_child
from firmware_host.support.documents.preview import Preview, Uploads
from firmware_host.support.errors import BadInputError
from firmware_host.support.faults import Faults

_log = logging.getLogger(__name__)

# Every pack is read at each start, and stays in memory.
MOST_UPLOADS = 20
MOST_UPLOADED_ENTRIES = 15_000
MOST_UPLOADED_BYTES = 4 * 1024 * 1024
_READ_S = 60
_MOST_WARNINGS = 20
_READER = phrase("the packs’ reader")

_Reading = tuple[tuple[Any, ...], Preview]


@dataclass(frozen=True)
class KeptPack:
    # Its file's name.
    id: str
    game: str
    pack: Pack[Any]
    size: Text
    entries: int
    file_bytes: int


@dataclass(frozen=True)
class Candidate:
    """With neither a preview nor a problem, it is still being read."""

    id: str
    title: str
    preview: Preview | None = None
    problem: Text | str | None = None


@dataclass(frozen=True)
class Shelves:
    # The label of each game's upload button, by the game's key.
    calls: Mapping[str, Text]
    kept: tuple[KeptPack, ...] = ()
    draft: Candidate | None = None


class Library:
    """Its methods wait for the disk. Any thread may read `shelves`, which is only replaced."""

    def __init__(self, folder: Path, faults: Faults, on_change: Callable[[], None]) -> None:
        self._folder = folder
        self._on_change = on_change
        self._games: dict[str, Uploads] = parts("upload")
        self._waiting: tuple[KeptPack, bytes] | None = None
        calls = {game: uploads.call for game, uploads in self._games.items()}
        self.shelves = Shelves(calls, self._load(faults))

    def read(self, game: str, file_name: str, data: bytes) -> None:
        if game not in self._games:
            return
        draft = Candidate(secrets.token_hex(8), _title_of(file_name))
        self._waiting = None
        self._show(draft)
        try:
            with TemporaryDirectory(prefix="buzzbox-") as folder:
                path = Path(folder, "upload")
                path.write_bytes(data)
                main = partial(_read_apart, self._games[game], path, draft.title)
                reading = ask_child(_READER, main, _READ_S)
        except OSError as error:
            reading = _cannot_save(error)
        if not isinstance(reading, tuple):
            self._show(replace(draft, problem=reading or phrase("That file could not be read.")))
            return
        new, preview = _shelved(game, draft.title, reading, len(data)), reading[1]
        if any(each.id == new.id for each in self.shelves.kept):
            note = phrase("It will replace your pack of the same name.")
            preview = replace(preview, notes=(*preview.notes, note))
        self._waiting = new, data
        self._show(replace(draft, preview=preview, problem=self._no_room_for(new)))

    def keep(self, draft_id: str) -> None:
        draft = self.shelves.draft
        if not (draft and draft.id == draft_id and self._waiting):
            return
        new, data = self._waiting
        if not (problem := self._no_room_for(new)):
            try:
                write_private(self._folder / new.id, data)
            except OSError as error:
                problem = _cannot_save(error)
            else:
                self.shelves = replace(self.shelves, kept=(*self._without(new.id), new))
                self.discard(draft_id)
                return
        self._show(replace(draft, problem=problem))

    def discard(self, draft_id: str) -> None:
        if self.shelves.draft and self.shelves.draft.id == draft_id:
            self._waiting = None
            self._show(None)

    def remove(self, pack_id: str) -> None:
        if not (old := next((each for each in self.shelves.kept if each.id == pack_id), None)):
            return
        try:
            delete(self._folder / old.id)
        except OSError as error:
            self._waiting = None
            self._show(Candidate(secrets.token_hex(8), old.pack.title, problem=_cannot_save(error)))
            return
        self.shelves = replace(self.shelves, kept=self._without(old.id))
        draft, waiting = self.shelves.draft, self._waiting
        self._show(draft and waiting and replace(draft, problem=self._no_room_for(waiting[0])))

    def _show(self, draft: Candidate | None) -> None:
        self.shelves = replace(self.shelves, draft=draft)
        self._on_change()

    def _without(self, pack_id: str) -> tuple[KeptPack, ...]:
        return tuple(each for each in self.shelves.kept if each.id != pack_id)

    def _no_room_for(self, new: KeptPack) -> Text | None:
        packs = (*self._without(new.id), new)
        if (
            len(packs) <= MOST_UPLOADS
            and sum(each.entries for each in packs) <= MOST_UPLOADED_ENTRIES
            and sum(each.file_bytes for each in packs) <= MOST_UPLOADED_BYTES
        ):
            return None
        return phrase(
            "The box holds {packs} packs, with {entries} words or questions and {mb} MB in all. "
            "Remove one, or shorten this one.",
            packs=MOST_UPLOADS,
            entries=MOST_UPLOADED_ENTRIES,
            mb=MOST_UPLOADED_BYTES >> 20,
        )

    def _load(self, faults: Faults) -> tuple[KeptPack, ...]:
        kept = []
        for game, uploads in self._games.items():
            for path in sorted(self._folder.glob(f"{game}-*")):
                title = path.name
                try:
                    title = bytes.fromhex(path.name.removeprefix(f"{game}-")).decode()
                    kept.append(_shelved(game, title, uploads.read(path), path.stat().st_size))
                except (BadInputError, OSError, ValueError) as error:
                    faults.report("upload", title, f"Upload it again, or delete {path}: {error}")
        return tuple(kept)


def _title_of(file_name: str) -> str:
    last = re.split(r"[/\\]", file_name)[-1]
    return plain_name(re.sub(r"\.\w{1,8}$", "", last)) or "?"


def _shelved(game: str, title: str, reading: _Reading, file_bytes: int) -> KeptPack:
    """In hexadecimal, any title is a safe file name on any system."""
    cards, preview = reading
    pack = Pack(f"uploaded/{title}", title, cards)
    file_name = f"{game}-{title.encode().hex()}"
    return KeptPack(file_name, game, pack, preview.size, preview.entries, file_bytes)


def _cannot_save(error: OSError) -> Text:
    _log.warning("The host's packs cannot be saved: %s", error)
    return phrase("The box cannot save it ({cause}).", cause=str(error.strerror))


def _read_apart(uploads: Uploads, path: Path, title: str, parent: Parent) -> None:
    """Runs in a process of its own, so that no file can hold up a press."""
    give_way()
    try:
        cards, preview = uploads.read(path)
    except BadInputError as error:
        parent.send(str(error).replace(str(path), title))
        return
    warnings: list[Text | str] = [
        each.removeprefix(str(path)).lstrip(",: ") if isinstance(each, str) else each
        for each in preview.warnings[:_MOST_WARNINGS]
    ]
    if more := len(preview.warnings) - len(warnings):
        warnings.append(phrase("…and {n} more", n=more))
    parent.send((cards, replace(preview, warnings=tuple(warnings))))
