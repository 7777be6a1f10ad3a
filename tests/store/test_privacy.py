import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from firmware_host.store.history import read_history
from firmware_host.store.schema import FILE_NAME
from firmware_host.support.faults import Faults
from tests.catalogue import Store
from tests.store.helpers import keep, saved
from tests.waiting import wait_for


@pytest.fixture(autouse=True)
def _generous_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def mode(path):
    return path.stat().st_mode & 0o7777


def assert_private(state):
    for path in (state, *state.rglob("*")):
        assert mode(path) == (0o700 if path.is_dir() else 0o600), path


def test_a_new_store_and_its_log_are_the_owners_alone(tmp_path):
    with closing(Store(state := tmp_path / "state", Faults())) as store:
        store.keep([saved()])
        wait_for(lambda: read_history(state).games)
        assert (state / f"{FILE_NAME}-wal").exists()
        assert_private(state)


def test_so_is_an_earlier_releases_with_its_copy_and_all_that_it_set_aside(tmp_path):
    (state := tmp_path / "state").mkdir()
    shutil.copyfile(
        Path(__file__).parents[1] / "releases/1.0.0/quiz" / FILE_NAME, state / FILE_NAME
    )
    for name in ("uploads", "damaged-1"):
        (state / name).mkdir()
    for name in ("lock", f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", f"damaged-1/{FILE_NAME}"):
        (state / name).touch()
    keep(state)
    assert (state / "buzzbox.format-1.sqlite3").exists()
    assert_private(state)


def test_so_is_a_store_that_is_set_aside_now(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"noise" * 100)
    Store(tmp_path, Faults()).close()
    assert (tmp_path / "damaged-1" / FILE_NAME).exists()
    assert_private(tmp_path)


@pytest.mark.parametrize(("shared", "inside"), [(0o755, Path.mkdir), (0o1777, Path.touch)])
def test_a_folder_with_other_uses_keeps_its_mode(tmp_path, shared, inside):
    inside(other := tmp_path / "other")
    tmp_path.chmod(shared)
    before = mode(other)
    keep(tmp_path, saved())
    assert (mode(tmp_path), mode(other), mode(tmp_path / FILE_NAME)) == (shared, before, 0o600)
