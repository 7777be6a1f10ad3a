"""Remakes a table that is lost, or whose definition is spoilt, so that it costs no other table.

SQLite keeps each definition as plain text, and one flipped bit there can still parse.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from itertools import count
from typing import NamedTuple

_TABLES = "SELECT name, sql FROM sqlite_master WHERE type = 'table'"
# As bytes, since a spoilt definition may not be UTF-8.
_COLUMNS = """
    SELECT CAST(lower(name) AS BLOB), CAST(type AS BLOB), "notnull", CAST(dflt_value AS BLOB), pk
    FROM pragma_table_info(?)
"""


class _StoredColumn(NamedTuple):
    name: bytes
    type: bytes
    not_null: int
    default: bytes | None
    place_in_key: int


def repairs(database: sqlite3.Connection, definitions: str) -> dict[str, str]:
    """For each table that is not as those statements make it, a script that mends it."""
    scripts = {}
    for table, create, wanted in _model_tables(definitions):
        found = _columns(database, table)
        if not found:
            scripts[table] = create
        elif not set(wanted) <= set(found):
            names = (f"{table}_damaged_{number}" for number in count(1))
            old = next(name for name in names if not _columns(database, name))
            scripts[table] = f"""
                ALTER TABLE {table} RENAME TO {old};
                {create};
                WITH old ({",".join(f"c{place}" for place in range(len(found)))})
                    AS (SELECT * FROM {old})
                INSERT OR IGNORE INTO {table}
                    SELECT {",".join(_sources(wanted, found))} FROM old
            """
    return scripts


@cache
def _model_tables(definitions: str) -> list[tuple[str, str, list[_StoredColumn]]]:
    """Each table that those statements make, with its own definition and its columns."""
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(definitions)
        return [(table, create, _columns(model, table)) for table, create in model.execute(_TABLES)]


def _columns(database: sqlite3.Connection, table: str) -> list[_StoredColumn]:
    return [_StoredColumn(*row) for row in database.execute(_COLUMNS, (table,))]


def _sources(wanted: list[_StoredColumn], found: list[_StoredColumn]) -> Iterator[str]:
    """What fills each wanted column. Old columns go by their places, as names may be spoilt."""
    names = [column.name for column in found]
    for place, column in enumerate(wanted):
        if column.name in names:
            yield f"c{names.index(column.name)}"
        elif len(found) == len(wanted):
            yield f"c{place}"
        elif column.place_in_key:
            yield "NULL"
        else:
            # The row keeps its other columns, and a reader that needs this one skips it.
            yield column.default.decode() if column.default else "''"
