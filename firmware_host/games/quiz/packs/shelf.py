"""Finds the question packs: ours, and those in the owner's folder."""

import logging
from pathlib import Path

from firmware_host.engine.controls.dealer import Pack
from firmware_host.games.quiz.packs.reader import read_questions
from firmware_host.games.quiz.question import Question
from firmware_host.support.documents import read_folder
from firmware_host.support.documents.isolation import read_isolated
from firmware_host.support.documents.pack_names import OUR_PACKS, find_pack
from firmware_host.support.faults import Faults

_log = logging.getLogger(__name__)

_OURS = Path(__file__).parent / "ours"


def load_packs(folder: Path | None, faults: Faults) -> tuple[Pack[Question], ...]:
    """Ours, then the owner's by name. A bad file is a fault, and the others still load."""
    owners = read_folder(folder, _read, faults, kind="questions", section="quiz") if folder else []
    for pack, warnings in owners:
        if warnings:
            _log.warning("%s has warnings, which `buzzbox questions` lists", pack.name)
    return tuple(pack for pack, _ in (*map(_read, OUR_PACKS), *owners))


def open_pack(source: str) -> tuple[Pack[Question], tuple[str, ...]]:
    """The pack and its warnings. `source` is the name of one of our packs, or else a file."""
    return _read(source) if source in OUR_PACKS else read_isolated(_read, Path(source))


def _read(source: str | Path) -> tuple[Pack[Question], tuple[str, ...]]:
    path, name, title = find_pack(source, _OURS)
    reading = read_questions(path)
    return Pack(name, title, reading.questions), reading.warnings
