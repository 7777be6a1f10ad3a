"""Where a pack's file is, and what the pack is called."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from firmware_host.engine.controls.dealer import Pack, pack_named
from firmware_host.engine.game import Game
from firmware_host.engine.settings import Settings
from firmware_host.support.documents.spelling import tidy
from firmware_host.support.faults import Faults

# A game with packs brings these four. Each title is in its pack's own language.
OUR_PACKS = {
    "en": "English",
    "en-children": "English for children",
    "fr": "Français",
    "fr-children": "Français pour enfants",
}


class PackFile(NamedTuple):
    path: Path
    name: str
    title: str


def find_pack(source: str | Path, ours: Path) -> PackFile:
    """`source` is the name of one of our packs, which are in the folder `ours`, or else a file."""
    if isinstance(source, str) and source in OUR_PACKS:
        return PackFile(ours / f"{source}.csv", source, OUR_PACKS[source])
    path = Path(source)
    name = tidy(path.name)
    # A file with no extension could take the name of one of ours.
    return PackFile(path, f"./{name}" if name in OUR_PACKS else name, tidy(path.stem))


def report_missing_packs(
    games: Iterable[Game],
    settings: Settings,
    packs: Mapping[str, Sequence[Pack[Any]]],
    faults: Faults,
) -> None:
    """Reports each pack that the config names, and that is not among `packs`."""
    for option in (each for game in games for each in game.options):
        name, choices = (
            getattr(settings[option.section], option.name),
            packs.get(option.packs_of or ""),
        )
        if name and choices and not pack_named(choices, name):
            names = ", ".join(f'"{pack.name}"' for pack in choices)
            detail = (
                f'{option.name} = "{name}" names no pack, so one of the box\'s own is played. '
                f"Write one of {names}, or upload a pack of that name from the host's page."
            )
            faults.report("no_pack", tidy(name), detail)
