"""The database's format, and the steps that bring an older one up to it."""

import sqlite3
from pathlib import Path

from firmware_host.store.mending import repairs
from firmware_host.support.errors import BadInputError

FILE_NAME = "buzzbox.sqlite3"

# Step N turns format N into format N + 1. A step that has been released never changes.
MIGRATIONS = (
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
        finished INTEGER NOT NULL,
        abandoned INTEGER NOT NULL,
        clock_us INTEGER NOT NULL,
        seats TEXT NOT NULL,
        summary TEXT NOT NULL,
        moment TEXT NOT NULL
    );
    CREATE TABLE facts (id INTEGER PRIMARY KEY, game_id INTEGER NOT NULL, event TEXT NOT NULL);
    CREATE TABLE options (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE used_cards (pack TEXT, key TEXT, PRIMARY KEY (pack, key)) WITHOUT ROWID;
    CREATE TABLE secrets (name TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
    """,
    """
    CREATE TABLE bests (
        course TEXT PRIMARY KEY, score INTEGER NOT NULL, time_us INTEGER NOT NULL
    ) WITHOUT ROWID;
    """,
    "CREATE TABLE guests (seat INTEGER PRIMARY KEY, name TEXT NOT NULL, key TEXT NOT NULL);",
    # Format 1 remembered whole Sketch cards, as "a|b|c|d|e", so split them into words. Then make
    # the evening from the guests, and from the snapshot of the last game if that is unfinished.
    """
    WITH RECURSIVE words (pack, word, rest) AS (
        SELECT pack, NULL, key || '|' FROM used_cards WHERE key GLOB '*|*|*|*|*'
        UNION ALL
        SELECT pack, substr(rest, 1, instr(rest, '|') - 1), substr(rest, instr(rest, '|') + 1)
        FROM words WHERE instr(rest, '|')
    )
    INSERT OR IGNORE INTO used_cards SELECT pack, word FROM words WHERE word > '';
    DELETE FROM used_cards WHERE key GLOB '*|*|*|*|*';
    ALTER TABLE games ADD COLUMN before_win TEXT;
    CREATE TABLE evening (id INTEGER PRIMARY KEY, saved INTEGER NOT NULL, snapshot TEXT NOT NULL);
    WITH last_game AS (SELECT * FROM games ORDER BY id DESC LIMIT 1),
    kept AS (SELECT coalesce((
        SELECT moment FROM last_game WHERE NOT (finished OR abandoned) AND json_valid(moment)
    ), '{}') AS moment),
    seated AS (SELECT * FROM guests WHERE typeof(name) = 'text' AND typeof(key) = 'text')
    INSERT INTO evening SELECT 1, strftime('%s'), json_object(
        'register', json_object(
            'contestants', json_patch(
                json_quote(json_extract(moment, '$.players')),
                (SELECT json_group_object(seat, json_object('name', name)) FROM seated)
            ),
            'players', json((
                SELECT json_group_object(seat, json_object('name', name, 'seat', seat)) FROM seated
            )),
            'devices', json((
                SELECT json_group_object(key, json_object('player', seat)) FROM seated
                WHERE key > ''
            ))
        ),
        'standings', json_patch('{}', json_object(
            'league', json_extract(moment, '$.league'), 'records', json_extract(moment, '$.records')
        ))
    ) FROM kept;
    DROP TABLE guests;
    """,
)


class DamageError(Exception):
    """SQLite cannot read the file as our database."""


def is_damage(error: Exception) -> bool:
    """Tells a bad database from a bad disk, which may get better."""
    if isinstance(error, DamageError):
        return True
    # Plain SQLITE_ERROR is a schema that is beyond mending.
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in damage


def pending_steps(database: sqlite3.Connection, path: Path) -> range:
    """The migrations that the database still needs. Refuses one from a later release."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise BadInputError(
            path,
            f"was saved by a newer buzzbox (format {version}; this one reads {len(MIGRATIONS)})",
            "Upgrade buzzbox, or give --state another folder",
        )
    if version < 1 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DamageError("it is not buzzbox's database")
    return range(version, len(MIGRATIONS))


def pending_repairs(database: sqlite3.Connection) -> dict[str, str]:
    """A script for each table that is lost, or is not as the database's format has it."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    return repairs(database, ";".join(MIGRATIONS[:version]))


def migrate(database: sqlite3.Connection, steps: range) -> list[str]:
    """Migrates and mends in one transaction, safe from a power cut. Returns the mended tables."""
    mends = pending_repairs(database)
    if script := ";".join([*mends.values(), *(MIGRATIONS[step] for step in steps)]):
        database.executescript(f"BEGIN; {script}; PRAGMA user_version = {steps.stop}; COMMIT")
    return list(mends)
