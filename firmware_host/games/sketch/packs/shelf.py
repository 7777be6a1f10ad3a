"""Finds the packs: ours, and those in the owner's folder."""

import logging
from pathlib import Path

from firmware_host.engine.controls.dealer import Pack
from firmware_host.games.sketch.cards import WordCard
from firmware_host.games.sketch.packs.cards import make_cards
from firmware_host.games.sketch.packs.reader import WordList, read_words
from firmware_host.support.documents import read_folder
from firmware_host.support.documents.isolation import read_isolated
from firmware_host.support.documents.pack_names import OUR_PACKS, find_pack
from firmware_host.support.faults import Faults

_log = logging.getLogger(__name__)

_OURS = Path(__file__).parent / "ours"


def load_packs(folder: Path | None, faults: Faults) -> tuple[Pack[WordCard], ...]:
    """Ours, then the owner's by name. A bad file is a fault, and the others still load."""
    owners = read_folder(folder, _read, faults, kind="pack", section="words") if folder else []
    for pack, reading in owners:
        if reading.warnings:
            _log.warning("%s has warnings, which `buzzbox words` lists", pack.name)
    return tuple(pack for pack, _ in (*map(_read, OUR_PACKS), *owners))


def open_pack(source: str | Path) -> tuple[Pack[WordCard], WordList]:
    """`source` is the name of one of our packs, or else a file."""
    return _read(source) if source in OUR_PACKS else read_isolated(_read, Path(source))


def _read(source: str | Path) -> tuple[Pack[WordCard], WordList]:
    path, name, title = find_pack(source, _OURS)
    reading = read_words(path)
    return Pack(name, title, make_cards(reading.entries)), reading
