"""The real server's scheduling policy, as guests come and go."""

import os
import subprocess
import sys

import pytest

from firmware_host.engine.view.scenes import IdleScene
from firmware_host.engine.view.view import Seat, View
from tests.phone.table import (
    get,
    open_phone,
    reveal,
    server_process,
    update_of,
)
from tests.waiting import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these policies")


def policy():
    return os.sched_getscheduler(server_process().pid)


def may_raise_priority():
    trial = [sys.executable, "-c", "import os; os.nice(-1)"]
    return not subprocess.run(trial, capture_output=True, check=False).returncode


def test_it_gives_way_to_a_wired_table_and_comes_back_for_a_guest():
    lowest = os.SCHED_IDLE if may_raise_priority() else os.SCHED_BATCH
    with open_phone(wired=True) as phone:
        wait_for(lambda: get(phone.url) and policy() == lowest)
        wait_for(lambda: policy() == os.SCHED_BATCH)
        view = View(IdleScene(), seats=(Seat(1, "Ann"),))
        phone.show(update_of(view, guests=[1]))
        wait_for(lambda: policy() == os.SCHED_OTHER)
        assert os.getpriority(os.PRIO_PROCESS, server_process().pid) == max(0, os.nice(0))
        reveal(phone, {})
        wait_for(lambda: policy() != os.SCHED_OTHER)


def test_with_no_wired_buttons_it_never_gives_way():
    with open_phone(wired=False) as phone:
        assert {get(phone.url) and policy() for _ in range(20)} == {os.SCHED_OTHER}
