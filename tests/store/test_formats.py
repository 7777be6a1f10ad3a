import sqlite3
from contextlib import closing

import pytest

from firmware_host.store import schema
from firmware_host.store.history import read_history
from firmware_host.support.errors import BadInputError
from firmware_host.support.faults import Faults
from tests.catalogue import Store
from tests.store.helpers import files_in, keep, saved

NEXT = (*schema.MIGRATIONS, "UPDATE games SET seats = replace(seats, 'Ada', 'renamed')")


def version(directory):
    with closing(sqlite3.connect(directory / schema.FILE_NAME)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def test_a_later_release_migrates_the_store_once(tmp_path, monkeypatch):
    keep(tmp_path, saved())
    monkeypatch.setattr(schema, "MIGRATIONS", NEXT)
    assert keep(tmp_path, saved(2)).game.seats[1] == "renamed"
    assert version(tmp_path) == len(NEXT)
    assert keep(tmp_path).game == saved(2)


def test_history_reads_an_older_store_without_migrating_it(tmp_path, monkeypatch):
    keep(tmp_path, saved())
    before = files_in(tmp_path)
    monkeypatch.setattr(schema, "MIGRATIONS", NEXT)
    assert [game.seats[1] for game in read_history(tmp_path).games] == ["renamed"]
    assert files_in(tmp_path) == before


def test_a_migration_that_stops_half_way_changes_nothing(tmp_path, monkeypatch):
    keep(tmp_path, saved())
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (*NEXT, "INSERT INTO options VALUES ('a', NULL)"))
        path = tmp_path / schema.FILE_NAME
        with closing(sqlite3.connect(path)) as database, pytest.raises(sqlite3.IntegrityError):
            schema.migrate(database, schema.pending_steps(database, path))
    assert keep(tmp_path).game == saved()


@pytest.mark.parametrize("use", [read_history, lambda folder: Store(folder, Faults())])
def test_a_newer_store_is_refused_untouched(tmp_path, monkeypatch, use):
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", NEXT)
        keep(tmp_path, saved())
    (tmp_path / "lock").unlink(missing_ok=True)
    before = files_in(tmp_path)
    with pytest.raises(BadInputError, match=r"buzzbox.sqlite3: was saved by a newer .* Upgrade"):
        use(tmp_path)
    assert files_in(tmp_path) == before
