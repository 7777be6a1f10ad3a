import sqlite3
import threading
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware_host.engine.memory import (
    CardRenewed,
    CardUsed,
    ClockNoted,
    GameWithdrawn,
    Memory,
    OptionSet,
    PackUsedUp,
    SavedEvening,
    Standings,
)
from firmware_host.engine.roster.people import Register
from firmware_host.store import rows, schema
from firmware_host.store.backlog import MAX_FACTS, MAX_GAMES, Backlog
from firmware_host.store.folder import Folder
from firmware_host.store.history import read_history
from firmware_host.support.faults import Faults
from tests.catalogue import Store, read_memory
from tests.store.helpers import files_in, keep, raced, saved


def test_a_new_store_remembers_nothing_but_its_secret(tmp_path):
    first = keep(tmp_path / "new" / "état #1?")
    assert first == Memory(phone_secret=first.phone_secret)
    assert len(first.phone_secret) == 32
    assert keep(tmp_path / "new" / "état #1?") == first
    assert keep(tmp_path / "other").phone_secret != first.phone_secret


def test_a_game_comes_back_exactly(tmp_path):
    keep(tmp_path, saved(7))
    memory = keep(tmp_path)
    assert (memory.game, memory.next_game_id) == (saved(7), 8)


def test_the_clock_moves_on_without_a_new_snapshot(tmp_path):
    keep(tmp_path, saved())
    keep(tmp_path, ClockNoted(1, 9_000_000))
    assert keep(tmp_path).game.moment == replace(saved().moment, clock_us=9_000_000)


@pytest.mark.parametrize("ending", ["finished", "abandoned"])
def test_only_the_latest_game_is_offered_and_only_if_it_is_not_over(tmp_path, ending):
    keep(tmp_path, saved(1), saved(2, **{ending: True}))
    assert keep(tmp_path).game is None


def test_a_win_that_is_undone_is_offered_again(tmp_path):
    keep(tmp_path, saved(finished=True))
    keep(tmp_path, saved())
    assert keep(tmp_path).game == saved()


def test_options_keep_their_types_and_words_stay_text(tmp_path):
    options = {"volume": 1, "challenge_die": True, "pack": "1'); DROP TABLE games; --"}
    keep(tmp_path, *(OptionSet(*option) for option in options.items()), CardUsed("007", "été|雪"))
    memory = keep(tmp_path)
    assert [(v, type(v)) for v in map(memory.options.get, options)] == [
        (value, type(value)) for value in options.values()
    ]
    assert memory.used == {"007": {"été|雪"}}


def test_a_used_up_pack_starts_again_alone(tmp_path):
    keep(tmp_path, CardUsed("en", "a"), CardUsed("en", "b"), CardUsed("fr", "a"))
    keep(tmp_path, PackUsedUp("en"), CardUsed("en", "b"))
    assert keep(tmp_path).used == {"en": {"b"}, "fr": {"a"}}


def test_a_note_that_cannot_be_written_does_not_take_the_others_with_it(tmp_path, caplog):
    keep(tmp_path, CardUsed("not unicode \udce9", "a"), saved())
    assert keep(tmp_path).game == saved()
    assert "Cannot save a CardUsed" in caplog.text


def test_a_start_with_no_play_changes_nothing_in_the_database(tmp_path):
    keep(tmp_path, saved())
    before = files_in(tmp_path)[tmp_path / schema.FILE_NAME]
    keep(tmp_path)
    assert files_in(tmp_path)[tmp_path / schema.FILE_NAME] == before


def test_keeping_never_waits_for_the_disk(tmp_path, monkeypatch):
    stuck, freed, write = threading.Event(), threading.Event(), Folder.write

    def slow_write(*arguments):
        stuck.set()
        assert freed.wait(30)
        write(*arguments)

    monkeypatch.setattr(Folder, "write", slow_write)
    store = Store(tmp_path, Faults())
    assert stuck.wait(30)
    store.keep([saved()])
    assert read_history(tmp_path).games == []
    freed.set()
    store.close()
    assert keep(tmp_path).game == saved()


def test_each_commit_waits_until_the_disk_has_it(tmp_path, monkeypatch):
    settings = set()

    def look(database, note, write=rows.write_note):
        write(database, note)
        pragmas = "SELECT * FROM pragma_journal_mode, pragma_synchronous"
        settings.add(database.execute(pragmas).fetchone())

    monkeypatch.setattr(rows, "write_note", look)
    keep(tmp_path, saved())
    assert settings == {("wal", 2)}


def test_the_backlog_is_bounded_and_keeps_the_newest():
    backlog = Backlog()
    for number in range(1, 2 * MAX_FACTS):
        backlog.add([saved(number), ClockNoted(number, 1), ClockNoted(number, 2)])
        backlog.add([raced(number, (1, 5, True)), OptionSet("volume", number), CardUsed("en", "a")])
        backlog.add([CardRenewed("en", "a")])
    notes = list(backlog)
    assert len(notes) == 2 * MAX_GAMES + MAX_FACTS + 2
    assert saved(number) in notes
    assert raced(number, (1, 5, True)) in notes


SMALL, NAME = st.integers(1, 2), st.sampled_from("ab")
NOTES = st.one_of(
    st.builds(saved, SMALL, finished=st.booleans()),
    st.builds(GameWithdrawn, SMALL),
    st.builds(SavedEvening, st.just(Register()), st.just(Standings()), SMALL),
    st.builds(ClockNoted, SMALL, SMALL),
    st.builds(OptionSet, st.sampled_from(["volume", "level"]), SMALL),
    st.builds(CardUsed, NAME, NAME),
    st.builds(CardRenewed, NAME, NAME),
    st.builds(PackUsedUp, NAME),
)


@given(st.lists(NOTES, max_size=8), st.lists(NOTES, max_size=20))
def test_a_backlog_writes_the_same_as_its_notes_one_by_one(earlier, later):
    def written(notes):
        with closing(sqlite3.connect(":memory:")) as database:
            schema.migrate(database, range(len(schema.MIGRATIONS)))
            for note in (*earlier, *notes):
                rows.write_note(database, note)
            return read_memory(database)

    backlog = Backlog()
    backlog.add(later)
    assert written(backlog) == written(later)
