"""Reads the owner's packs as the box would, and names each that it would not play."""

import os
from collections.abc import Iterator

from firmware_host.config.model import Config
from firmware_host.engine.game import Option, options_of
from firmware_host.games import GAMES, parts
from firmware_host.support.documents.pack_names import report_missing_packs
from firmware_host.support.faults import Faults
from firmware_host.tools.doctor.findings import Finding, faults_unlogged, printable


def check_packs(config: Config) -> Iterator[Finding]:
    """Only notes, since the box plays on without them."""
    sections = config.game_sections
    folders = [folder for each in sections.values() if (folder := getattr(each, "folder", None))]
    named = [
        option
        for option in options_of(GAMES.values()).values()
        if option.packs_of and getattr(config.settings[option.section], option.name)
    ]
    if not (folders or named):
        return
    faults = Faults()
    with faults_unlogged():
        packs = {game: load(config.settings, faults) for game, load in parts("packs").items()}
        report_missing_packs(GAMES.values(), config.settings, packs, faults)
    # The config's summary names a folder that is not there.
    missing = tuple(f"{each} cannot" for each in folders if not os.path.isdir(each))  # noqa: PTH112
    for fault in faults.standing:
        if not fault.detail.startswith(missing):
            yield Finding("note", "Packs", printable(fault.detail.removesuffix(".")))
    for option in named:
        if why := _why_unplayed(config, option):
            yield Finding("note", "Packs", f"{option.name} is not played: {why}")


def _why_unplayed(config: Config, option: Option) -> str:
    if config.box.mode:
        return "with `mode` under [box], the box deals from no pack"
    if getattr(config.settings[option.section], "asked_by", "") == "host":
        return 'with asked_by = "host", the box asks no questions'
    return ""
