import sqlite3
from contextlib import closing
from dataclasses import replace

from firmware_host.engine.events import RaceRun
from firmware_host.engine.memory import Fact, Moment, SavedGame
from firmware_host.engine.race import Finish, Race, Records
from firmware_host.games.rainbow.rules import Rainbow
from firmware_host.games.rainbow.settings import RainbowSettings
from firmware_host.games.rainbow.state import set_table
from firmware_host.support.faults import Faults
from tests.catalogue import Store

SEATS = {1: "Ada", 2: "Bo", 4: "Zoé"}


def _open_card():
    settings = RainbowSettings(level=4)
    game = Rainbow(set_table(list(SEATS), settings, seed=1), settings)
    game.slap(0, 4, 1)
    game.flip(1_000_000)
    game.slap(1_400_000, 2, "centre")
    records = Records().after_race(race((2, 400_000, True), (1, 400_060, False)))
    moment = Moment(game.state, 1_400_000, race((2, 400_000, None)), records.after_win((1,)))
    return SavedGame(1, "rainbow", SEATS, False, False, game.summary(), moment)


def race(*runs, dead_heat=False):
    """Each run is a seat, its reaction time, and whether it was right."""
    first_us = min(at_us for _, at_us, _ in runs)
    return Race(tuple(Finish(seat, us, us - first_us, dead_heat, ok) for seat, us, ok in runs))


def raced(game_id, *runs, at_us=0, **options):
    return Fact(game_id, RaceRun(at_us, race(*runs, **options)))


_GAME = _open_card()


def saved(game_id=1, **changes):
    return replace(_GAME, id=game_id, **changes)


def keep(directory, *notes):
    """One whole run of a store. Returns what it recalled at the start."""
    faults = Faults()
    store = Store(directory, faults)
    store.keep(notes)
    store.close()
    assert faults.standing == ()
    return store.recall()


def alter(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement, values)


def files_in(directory):
    return {
        path: (path.read_bytes(), path.stat().st_mtime_ns)
        for path in directory.rglob("*")
        if path.is_file()
    }
