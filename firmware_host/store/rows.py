"""Notes into rows, and rows back into the box's memory."""

import json
import logging
import sqlite3
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from annotated_types import Interval
from pydantic import Json

from firmware_host.engine.bests import Best
from firmware_host.engine.game import Game, options_of
from firmware_host.engine.memory import (
    BestSet,
    CardRenewed,
    CardUsed,
    ClockNoted,
    CodeKept,
    Fact,
    GameWithdrawn,
    Memory,
    Note,
    OptionSet,
    OptionValue,
    PackUsedUp,
    SavedEvening,
    SavedGame,
)
from firmware_host.store import snapshots
from firmware_host.store.skipping import SkippedRows
from firmware_host.store.snapshots import checker

_log = logging.getLogger(__name__)

SECRET_BYTES = 32

# SQLite lets any column hold any type, so each value is checked as it is read.
Seats = Json[dict[int, str]]
Summary = Json[dict[str, object]]
_Count = Annotated[int, Interval(ge=0, lt=snapshots.LARGEST)]

_SAVE_GAME = """
    INSERT INTO games (id, game, finished, abandoned, clock_us, seats, summary, moment, before_win)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET
        finished = excluded.finished, abandoned = excluded.abandoned,
        clock_us = excluded.clock_us, seats = excluded.seats,
        summary = excluded.summary, moment = excluded.moment, before_win = excluded.before_win
"""
_OPEN_GAME = """
    SELECT moment, before_win, game, seats, summary, clock_us FROM games
    WHERE id = ? AND (finished IS NOT 1 OR before_win IS NOT NULL) AND abandoned IS NOT 1
"""
_IS_SECRET = f"typeof(value) = 'blob' AND length(value) = {SECRET_BYTES}"
_SAVE_SECRET = f"""
    INSERT INTO secrets VALUES ('phone', ?)
    ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE NOT ({_IS_SECRET})
"""


def write_note(database: sqlite3.Connection, note: Note) -> None:  # noqa: C901
    match note:
        case SavedGame(moment=moment):
            flags = (note.id, note.game, note.finished, note.abandoned, moment.clock_us)
            moments = (each and snapshots.encode(each) for each in (moment, note.before_win))
            database.execute(_SAVE_GAME, (*flags, _json(note.seats), _json(note.summary), *moments))
        case GameWithdrawn(game_id):
            database.execute("DELETE FROM games WHERE id = ?", (game_id,))
            database.execute("DELETE FROM facts WHERE game_id = ?", (game_id,))
        case SavedEvening():
            snapshot = snapshots.encode_evening(note)
            database.execute("REPLACE INTO evening VALUES (1, strftime('%s'), ?)", (snapshot,))
        case CodeKept(code):
            database.execute("REPLACE INTO secrets VALUES ('owner_code', ?)", (bytes(code),))
        case ClockNoted(game_id, clock_us):
            database.execute("UPDATE games SET clock_us = ? WHERE id = ?", (clock_us, game_id))
        case Fact(game_id, event):
            row = (game_id, _json(event.as_json()))
            database.execute("INSERT INTO facts (game_id, event) VALUES (?, ?)", row)
        case OptionSet(name, value):
            database.execute("REPLACE INTO options VALUES (?, ?)", (name, _json(value)))
        case BestSet(course, Best(score, time_us)):
            database.execute("REPLACE INTO bests VALUES (?, ?, ?)", (course, score, time_us))
        case BestSet(course, None):
            database.execute("DELETE FROM bests WHERE course = ?", (course,))
        case CardUsed(pack, key):
            database.execute("INSERT OR IGNORE INTO used_cards VALUES (?, ?)", (pack, key))
        case CardRenewed(pack, key):
            database.execute("DELETE FROM used_cards WHERE pack = ? AND key = ?", (pack, key))
        case PackUsedUp(pack):
            database.execute("DELETE FROM used_cards WHERE pack = ?", (pack,))


def write_secret(database: sqlite3.Connection, secret: bytes) -> None:
    """Writes the secret, unless a valid one is already stored."""
    database.execute(_SAVE_SECRET, (secret,))


def next_game_id(database: sqlite3.Connection) -> int:
    """An id above every game's and fact's, so that a new game inherits no lost game's facts."""
    last_fact = "SELECT game_id AS id FROM facts ORDER BY facts.id DESC LIMIT 1"
    return max(_highest_id(database, "games"), _highest_id(database, f"({last_fact})")) + 1


def read_memory(
    database: sqlite3.Connection, games: Mapping[str, Game], skipped: SkippedRows | None = None
) -> Memory:
    """All that the box needs at start-up. It reads only the last two games, to stay quick."""
    skipped = skipped or SkippedRows()
    query = f"SELECT value FROM secrets WHERE name = 'phone' AND {_IS_SECRET}"
    (secret,) = database.execute(query).fetchone() or (b"",)
    query = "SELECT value FROM secrets WHERE name = 'owner_code' AND typeof(value) = 'blob'"
    (code,) = database.execute(query).fetchone() or (b"",)
    evening, age_s = _read_evening(database, skipped)
    latest = _highest_id(database, "games")
    earlier = f"SELECT id, finished FROM games WHERE id < {latest} ORDER BY id DESC LIMIT 1"
    won = _highest_id(database, f"(SELECT id FROM ({earlier}) WHERE finished IS 1)")
    return Memory(
        options=_read_options(database, games, skipped),
        used=_read_used_cards(database, skipped),
        game=_read_open_game(database, latest, games, skipped),
        won_before=_read_open_game(database, won, games, skipped),
        next_game_id=next_game_id(database),
        phone_secret=secret,
        bests=_read_bests(database, skipped),
        evening=evening,
        evening_age_ms=1000 * age_s,
        owner_code=tuple(code),
    )


def _highest_id(database: sqlite3.Connection, rows: str) -> int:
    """The highest id, ignoring a damaged one so large that no more could follow it."""
    query = f"SELECT max(id) FROM {rows} WHERE id BETWEEN 1 AND {snapshots.LARGEST}"
    return int(database.execute(query).fetchone()[0] or 0)


def _read_options(
    database: sqlite3.Connection, games: Mapping[str, Game], skipped: SkippedRows
) -> dict[str, OptionValue]:
    columns, known = checker(tuple[str, Json[OptionValue]]), options_of(games.values())
    options = {}
    for row in database.execute("SELECT name, value FROM options"):
        with skipped.guard("options", row[0]):
            name, value = columns.validate_python(row)
            if name not in known:
                raise ValueError("no such option")
            section = checker(known[name].section).validate_python({name: value})
            options[name] = getattr(section, name)
    return options


def _read_bests(database: sqlite3.Connection, skipped: SkippedRows) -> dict[str, Best]:
    columns = checker(tuple[str, _Count, _Count])
    bests = {}
    for row in database.execute("SELECT course, score, time_us FROM bests"):
        with skipped.guard("bests", row[0]):
            course, score, time_us = columns.validate_python(row)
            bests[course] = Best(score, time_us)
    return bests


def _read_evening(database: sqlite3.Connection, skipped: SkippedRows) -> tuple[SavedEvening, int]:
    """The evening and its age in seconds, which is 0 if the clock has been set back since."""
    query = "SELECT snapshot, CAST(max(0, strftime('%s') - saved) AS INTEGER) FROM evening"
    for snapshot, age_s in database.execute(query):
        with skipped.guard("evening", 1):
            return snapshots.decode_evening(snapshot), age_s or 0
    return SavedEvening(), 0


def _read_used_cards(
    database: sqlite3.Connection, skipped: SkippedRows
) -> dict[str, frozenset[str]]:
    columns = checker(tuple[str, str])
    used = defaultdict(set)
    for row in database.execute("SELECT pack, key FROM used_cards"):
        with skipped.guard("used_cards", row[0]):
            pack, key = columns.validate_python(row)
            used[pack].add(key)
    return {pack: frozenset(keys) for pack, keys in used.items()}


def _read_open_game(
    database: sqlite3.Connection, game_id: int, games: Mapping[str, Game], skipped: SkippedRows
) -> SavedGame | None:
    if not (row := database.execute(_OPEN_GAME, (game_id,)).fetchone()):
        return None
    with skipped.guard("games", game_id):
        snapshot, before_win, *others = row
        columns = checker(tuple[str, Seats, Summary, _Count])
        game, seats, summary, clock_us = columns.validate_python(others)
        if game not in games or not games[game].state:
            # Not damage: it may be a maker's game that is not loaded today.
            _log.warning("The last game is not offered again: no game is named %.40r.", game)
            return None
        moment = replace(snapshots.decode(snapshot, games[game], seats.keys()), clock_us=clock_us)
        undo = snapshots.decode(before_win, games[game], seats.keys()) if before_win else None
        return SavedGame(game_id, game, seats, bool(undo), False, summary, moment, undo)
    return None


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
