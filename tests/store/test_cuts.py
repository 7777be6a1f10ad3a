"""The files as a cut may leave them, at the first write and during a migration."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from firmware_host.store import folder, schema
from firmware_host.store.folder import Folder
from firmware_host.store.history import read_history
from firmware_host.store.reading import beside
from firmware_host.store.schema import FILE_NAME
from firmware_host.support.faults import Faults
from tests.catalogue import Store
from tests.store.helpers import files_in, keep, saved

RELEASES = Path(__file__).parents[1] / "releases"
HEADER, FRAME = 32, 24 + 1024

LOGS = {
    "empty": lambda log: b"",
    "half a header": lambda log: log[: HEADER // 2],
    "only a header": lambda log: log[:HEADER],
    "a byte more": lambda log: log[: HEADER + 1],
    "a frame's header": lambda log: log[: HEADER + 24],
    "one frame": lambda log: log[: HEADER + FRAME],
    "all but a byte": lambda log: log[:-1],
    "zeros": lambda log: bytes(len(log)),
    "a torn magic number": lambda log: b"torn" + log[4:],
    "a torn page size": lambda log: log[:8] + b"torn" + log[12:],
    "a torn checksum": lambda log: log[:24] + b"torn" + log[28:],
}
INDEXES = {
    "whole": lambda path: None,
    "empty": lambda path: path.write_bytes(b""),
    "lost": Path.unlink,
}


def cut_after(note, state):
    """A copy of the folder, as it is just after the first write since a clean stop."""
    memory = keep(state)
    writer = Folder(state)
    writer.write([note], memory)
    cut = shutil.copytree(state, state.with_name("cut"))
    writer.disconnect()
    writer.unlock()
    return cut


def dump(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
        return database.execute("PRAGMA user_version").fetchone(), list(database.iterdump())


@pytest.mark.parametrize("index", INDEXES)
@pytest.mark.parametrize("log", LOGS)
def test_a_cut_in_the_log_costs_only_that_write(tmp_path, caplog, log, index):
    secret = keep(tmp_path / "state", saved(1)).phone_secret
    cut = cut_after(saved(2), tmp_path / "state")
    path = cut / f"{FILE_NAME}-wal"
    path.write_bytes(LOGS[log](path.read_bytes()))
    INDEXES[index](cut / f"{FILE_NAME}-shm")
    before = files_in(cut)
    assert [game.id for game in read_history(cut).games] == [1]
    assert files_in(cut) == before
    memory = keep(cut, saved(3))
    assert (memory.game, memory.phone_secret) == (saved(1), secret)
    assert keep(cut).game == saved(3)
    assert caplog.text == ""


@pytest.mark.parametrize("length", [0, 50, 512, 1024])
def test_a_cut_in_a_new_stores_first_page_is_no_damage(tmp_path, length):
    """That one page is written under a journal, before there is a log."""
    source, cut = tmp_path / FILE_NAME, tmp_path / "cut"
    cut.mkdir()
    with closing(sqlite3.connect(source)) as database:
        # Without syncs, the journal's header is complete from the start.
        database.executescript("PRAGMA page_size = 1024; PRAGMA synchronous = OFF")
        database.executescript("BEGIN; PRAGMA user_version = 0")
        shutil.copy(beside(source, "-journal"), cut)
        database.commit()
    (cut / FILE_NAME).write_bytes(source.read_bytes()[:length])
    assert read_history(cut).games == []
    keep(cut, saved())
    assert keep(cut).game == saved()


@pytest.fixture(params=[("1.0.0", 1), ("1.1.0", 3)], ids=str)
def older(request, tmp_path, monkeypatch):
    """A released store, and the path of its copy. One more step makes even the latest older."""
    release, version = request.param
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "CREATE TABLE later (thing)"))
    state = shutil.copytree(RELEASES / release / "rainbow", tmp_path / "state")
    return state, state / f"buzzbox.format-{version}.sqlite3"


def test_a_store_is_copied_before_it_is_migrated(older):
    state, copy = older
    before = dump(state / FILE_NAME)
    for _ in range(2):
        keep(state, saved(2))
        assert dump(copy) == before != dump(state / FILE_NAME)
        assert list(state.glob("*format*")) == [copy]


def test_a_new_store_is_not_copied(tmp_path):
    keep(tmp_path, saved())
    assert not list(tmp_path.glob("*format*"))


def test_the_copy_has_the_moves_that_were_only_in_the_log(tmp_path, monkeypatch):
    cut, version = cut_after(saved(7), tmp_path / "state"), len(schema.MIGRATIONS)
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "DELETE FROM games"))
        keep(cut)
    (rolled_back := tmp_path / "rolled back").mkdir()
    (cut / f"buzzbox.format-{version}.sqlite3").rename(rolled_back / FILE_NAME)
    assert keep(rolled_back).game == saved(7)


def test_half_a_copy_and_an_outdated_one_are_replaced(older):
    state, copy = older
    before = dump(state / FILE_NAME)
    beside(copy, ".unfinished").write_bytes((state / FILE_NAME).read_bytes()[:3000])
    copy.write_bytes(b"from before a roll-back")
    assert keep(state).game
    assert dump(copy) == before
    assert list(state.glob("*format*")) == [copy]


def test_a_store_that_cannot_be_copied_is_offered_and_not_migrated(older, monkeypatch):
    def refuse(*_):
        raise OSError("No space left on device")

    state, _ = older
    before, faults = dump(state / FILE_NAME), Faults()
    monkeypatch.setattr(folder.Path, "replace", refuse)
    with closing(Store(state, faults)) as store:
        assert store.recall().game
    assert [fault.kind for fault in faults.standing] == ["cannot_save"]
    assert dump(state / FILE_NAME) == before
    assert not list(state.glob("*format*"))
