"""A store in another process, which is read while it writes, and then killed."""

import subprocess
import sys
from pathlib import Path

import pytest

from firmware_host.store.history import read_history
from firmware_host.store.schema import FILE_NAME
from firmware_host.support.errors import BadInputError
from firmware_host.support.faults import Faults
from tests.catalogue import Store
from tests.store.helpers import files_in, keep, saved
from tests.waiting import wait_for

WRITER = """
import sys, time
from pathlib import Path
from firmware_host.support.faults import Faults
from tests.catalogue import Store
from tests.store.helpers import raced, saved
store = Store(Path(sys.argv[1]), Faults())
for number in range(1, 30_000):
    store.keep([saved(number), raced(number, (1, 300, True))])
    time.sleep(0.01)
"""


def whole_games(directory):
    """Each game was kept with one race, so any other count is a torn batch."""
    history = read_history(directory)
    assert sum(reactions.races for reactions in history.reactions) == len(history.games)
    return len(history.games)


@pytest.mark.parametrize("lost_index", [False, True])
def test_a_busy_store_can_be_read_but_not_shared_and_survives_a_kill(tmp_path, lost_index):
    command = [sys.executable, "-c", WRITER, tmp_path]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2]) as daemon:
        try:
            wait_for(lambda: whole_games(tmp_path) >= 10)
            with pytest.raises(BadInputError, match="in use"):
                Store(tmp_path, Faults())
            seen = whole_games(tmp_path)
        finally:
            daemon.kill()
    if lost_index:
        (tmp_path / f"{FILE_NAME}-shm").unlink()
    before = files_in(tmp_path)
    survivors = whole_games(tmp_path)
    assert survivors >= seen
    assert files_in(tmp_path) == before
    assert keep(tmp_path).game == saved(survivors)
