"""One row that cannot be read costs only itself."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from firmware_host.engine.memory import CardUsed, Memory, OptionSet, SavedGame
from firmware_host.store import snapshots
from firmware_host.store.history import read_history
from firmware_host.store.schema import FILE_NAME
from firmware_host.support.faults import Faults
from tests.catalogue import GAMES, Store
from tests.engine.rig import Rig
from tests.store.helpers import alter, keep, raced, saved
from tests.waiting import wait_for

# As SQL.
JUNK = (
    "NULL", "-7", "9223372036854775807", "1.5", "''", "'noise'", "x'00ff'", "CAST(x'41ff' AS TEXT)",
    "'null'", "'[1]'", "'{}'", """'{"1": NaN}'""", """'{"1": "\\ud800"}'""",
    """'{"event": "race_run", "at_us": 0, "race": 3}'""", """'{"event": "undone"}'""",
    "printf('%.9999c', '[')", "'0001-01-01T00:00:00+01:00'",
)  # fmt: skip
# The row to spoil in each table, and the table's columns.
TABLES = {
    "games": ("id = 2", "id game started finished abandoned clock_us seats summary moment"),
    "facts": ("id = 3", "id game_id event"),
    "options": ("name = 'level'", "name value"),
    "used_cards": ("key = 'b'", "pack key"),
    "secrets": ("name = 'phone'", "name value"),
}
COLUMNS = [(table, column) for table, (_, names) in TABLES.items() for column in names.split()]


@pytest.fixture
def state(tmp_path):
    keep(
        tmp_path / "state",
        *(saved(1, finished=True), raced(1, (1, 300, True))),
        *(saved(2), raced(2, (2, 400, True)), raced(2, (4, 500, True)), raced(2, (2, 600, True))),
        *(OptionSet("volume", 10), OptionSet("level", 2), CardUsed("en", "a"), CardUsed("en", "b")),
    )
    return tmp_path / "state"


def rows_of(path, table):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(f"SELECT * FROM {table}").fetchall()


def restart(state):
    """Starts a box on the store, and saves one more game."""
    faults = Faults()
    store = Store(state, faults)
    memory = store.recall()
    Rig(memory)
    store.keep([saved(memory.next_game_id, game="later")])
    store.close()
    assert faults.standing == ()
    assert not list(state.glob("damaged-*"))
    assert "later" in [game.game for game in read_history(state).games]
    return memory


@pytest.mark.parametrize(("table", "column"), COLUMNS)
def test_junk_in_any_column_spares_every_other_row(buzzbox, state, tmp_path, table, column):
    secret, (row, _) = keep(state).phone_secret, TABLES[table]
    for number, junk in enumerate(JUNK):
        copy = shutil.copytree(state, tmp_path / str(number))
        try:
            alter(copy / FILE_NAME, f"UPDATE {table} SET {column} = {junk} WHERE {row}")
        except sqlite3.IntegrityError:
            continue
        assert buzzbox("history", "--state", copy).exit_code == 0
        printed = buzzbox("history", "--state", copy, "--json").stdout
        history = json.loads(printed, parse_constant=pytest.fail)
        races = {reactions["seat"]: reactions["races"] for reactions in history["reactions"]}
        assert races[1] == 1
        memory = restart(copy)
        assert memory.options["volume"] == 10
        assert "a" in memory.used["en"]
        assert len(memory.phone_secret) == 32
        assert table == "secrets" or memory.phone_secret == secret
        assert table == "games" or (memory.game, races[2]) == (saved(2), 2)
        assert keep(copy).phone_secret == memory.phone_secret


@pytest.mark.parametrize("table", TABLES)
def test_a_lost_table_costs_only_itself(state, table):
    alter(state / FILE_NAME, f"DROP TABLE {table}")
    assert len(read_history(state).games) == (0 if table == "games" else 2)
    memory = restart(state)
    assert memory.next_game_id == 3
    kept = {"games": memory.game, "options": memory.options, "used_cards": memory.used}
    assert {name for name, value in kept.items() if not value} <= {table}


# Each still parses, as after a flipped bit on the card.
SLIPS = {
    "a column's name": (b"game_id INTEGER", b"gamu_id INTEGER"),
    "a name that is not UTF-8": (b"summary TEXT", b"summ\xe1ry TEXT"),
    "a type": (b"moment TEXT", b"moment TEXU"),
    "a default's function": (b"strftime", b"qtrftime"),
    "a default's date": (b"%Y-%m-%d", b"%Y-%m-%e"),
    "a key": (b"PRIMARY KEY,\n        game ", b"PRIMARX KEX,\n        game "),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_in_a_tables_definition_costs_nothing(state, caplog, slip):
    path, memory, history = state / FILE_NAME, keep(state), read_history(state)
    assert SLIPS[slip][0] in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(*SLIPS[slip]))
    assert read_history(state) == history
    assert restart(state) == memory
    assert read_history(state).games[:2] == history.games
    assert caplog.text.count("remaking its damaged table") == 1


@pytest.mark.parametrize(("table", "column"), COLUMNS)
def test_a_lost_column_costs_no_other_table(state, table, column):
    path, (_, columns) = state / FILE_NAME, TABLES[table]
    others = ",".join(name for name in columns.split() if name != column)
    for number in (1, 2):
        alter(path, f"CREATE TABLE rest AS SELECT {others} FROM {table}")
        alter(path, f"DROP TABLE {table}")
        alter(path, f"ALTER TABLE rest RENAME TO {table}")
        before = rows_of(path, table)
        memory = restart(state)
        assert rows_of(path, f"{table}_damaged_{number}") == before
        assert table == "options" or memory.options == {"volume": 10, "level": 2}
        assert table == "used_cards" or memory.used == {"en": {"a", "b"}}
        assert table == "games" or read_history(state).games[0].id == 1


def test_games_that_lost_their_snapshots_stay_in_the_history(state):
    history = read_history(state)
    alter(state / FILE_NAME, "ALTER TABLE games DROP COLUMN moment")
    faults = Faults()
    Store(state, faults).close()
    assert [fault.kind for fault in faults.standing] == ["store_damaged"]
    assert read_history(state) == history


def test_a_column_that_the_owner_added_is_left_alone(state):
    alter(state / FILE_NAME, "ALTER TABLE games ADD COLUMN venue DEFAULT 'kitchen'")
    restart(state)
    assert [row[-1] for row in rows_of(state / FILE_NAME, "games")] == ["kitchen"] * 3


@pytest.mark.parametrize(("name", "value"), [("levdl", "1"), ("back", '"sideways"')])
def test_a_bad_option_is_dropped_and_named(state, caplog, name, value):
    alter(state / FILE_NAME, "INSERT INTO options VALUES (?, ?)", name, value)
    assert restart(state).options == {"volume": 10, "level": 2}
    assert f"skipped 1 row of options that cannot be read ('{name}': " in caplog.text


@pytest.mark.parametrize("change", ["moment = '{}'", "game = 'quiz'", """seats = '{"1": "A"}'"""])
def test_the_table_is_told_of_a_spoilt_game_until_it_starts_another(state, change):
    alter(state / FILE_NAME, f"UPDATE games SET {change} WHERE id = 2")
    faults = Faults()
    with closing(Store(state, faults)) as store:
        assert store.recall().game is None
        assert [fault.kind for fault in faults.standing] == ["store_damaged"]
        store.keep([saved(3)])
        wait_for(lambda: not faults.standing)
    assert [game.id for game in read_history(state).games] == [1, 2, 3]


def test_a_game_with_an_unknown_name_is_not_offered_and_keeps_its_history(state):
    alter(state / FILE_NAME, "UPDATE games SET game = 'rainbov' WHERE id = 2")
    assert restart(state).game is None
    assert [game.game for game in read_history(state).games] == ["rainbow", "rainbov", "later"]


def released_snapshots():
    script = (Path(__file__).parents[1] / "releases/1.0.0/phases.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(script)
        return database.execute("SELECT game, seats, moment FROM games").fetchall()


def spoilt(value):
    """Copies of a JSON value, each with one part changed to another of the same type."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from (value | {key: changed} for changed in spoilt(inner))
        yield from ({}, value | {"7": 1})
    elif isinstance(value, list):
        if value:
            yield from ([], value[:-1], [*value, value[0]])
            yield from ([*value[:-1], changed] for changed in spoilt(value[-1]))
    elif isinstance(value, bool):
        yield not value
    elif not isinstance(value, str):
        yield from (-1, 0, 3, 99, 10**30)


def play(rig, presses, rng):
    buttons = ["yes"] * 4 + ["buzzer"] * 4 + ["no", "centre", 1, 2, 7]
    for button in ("yes", *rng.choices(buttons, k=presses)):
        seat = rng.choice(rig.equipment.wired_seats) if button == "buzzer" else None
        rig.press(button, seat, after_ms=rng.choice((100, 2000, 2000, 70_000)))


@pytest.mark.parametrize(("game", "seats", "stored"), released_snapshots(), ids=lambda v: v[:7])
def test_a_snapshot_that_is_let_in_can_be_played(game, seats, stored):
    seats = {int(seat): name for seat, name in json.loads(seats).items()}
    refused, played = 0, []
    for changed in spoilt(json.loads(stored)):
        try:
            moment = snapshots.decode(json.dumps(changed), GAMES[game], seats.keys())
        except ValueError:
            refused += 1
            continue
        # Many changes come to the same position, as when a key that has its default is left out.
        if moment in played:
            continue
        played.append(moment)
        rig = Rig(Memory(game=SavedGame(1, game, seats, False, False, {}, moment), next_game_id=2))
        play(rig, 12, Random(refused))
    assert refused


@pytest.mark.parametrize("game", ["rainbow", "sketch", "quiz", "timer"])
def test_every_snapshot_of_real_play_is_let_in(game):
    for seed, (level, back) in enumerate([(1, "ink"), (3, "ink"), (4, "ink"), (4, "word")] * 2):
        options = {"level": level, "back": back, "board": "short", "challenge_die": level == 4}
        rig = Rig(cards=5, options=options, seed=seed)
        rig.start(game, *(() if game == "timer" else (1, 2, 4)))
        play(rig, 300, Random(seed))
        for note in rig.notes:
            if isinstance(note, SavedGame):
                stored = snapshots.encode(note.moment)
                assert snapshots.decode(stored, GAMES[note.game], note.seats.keys()) == note.moment
