"""Upgrades of a running box to a version that migrates its store, under real systemd.

The machine has no network, so each new version's environment is a copy of the old one's.
One machine serves all of a release's tests, and only the last leaves a new version on it.
"""

import re
from uuid import uuid4

import pytest
from installer import places

from tests.machine.emulator import until
from tests.machine.pc import SYSTEMD, Pc
from tests.machine.pi import CONFIG_FILE, INSTALL, STATE, SUITES
from tests.machine.table import QUIZ_ONLY, score_a_point, stored_games

pytestmark = pytest.mark.machine

INSTALLER = " ".join(INSTALL)
MIGRATES = {"store/schema.py": 'MIGRATIONS = (*MIGRATIONS, "CREATE TABLE later (x);")\n'}
# By then it has told systemd that it is ready.
DIES_SOON = """
import threading
_notify = notify
def notify(state, wait=True):
    _notify(state, wait=wait)
    if state == "READY=1":
        threading.Timer(10, os._exit, [1]).start()
"""
MIGRATES_AND_FAILS = {**MIGRATES, "daemon/service.py": DIES_SOON}
# A button on one of I2C's pins needs a boot setting.
NEW_BOOT_SETTINGS = f"{QUIZ_ONLY}[[seats]]\nbuzzer = 2\n"


@pytest.fixture(scope="module", params=SUITES)
def machine(request, disk, tmp_path_factory):
    with Pc(disk(request.param), tmp_path_factory.mktemp(request.param), SYSTEMD) as machine:
        machine.sh("systemctl stop buzzbox; make_chip; cp --archive /checkout/firmware_host /root")
        machine.lift_time_limits()
        yield machine


@pytest.fixture(autouse=True)
def _in_mid_game(machine):
    """The first version, with one point scored. Nothing here needs a boot setting."""
    machine.sh(f"systemctl stop buzzbox; rm -rf {STATE}/*; cp -a /root/firmware_host /checkout")
    machine.write(CONFIG_FILE, QUIZ_ONLY)
    machine.sh(f"{INSTALLER}; rm -f {places.REBOOT_DUE}; systemctl start buzzbox")
    wait_until_playing(machine)
    score_a_point(machine)
    until(lambda: scores(machine) == [1, 0, 0], "the point to be saved")
    yield
    print(machine.sh("journalctl --unit='buzzbox*' --lines=60"))


def reboot(machine):
    machine.sh("sync")
    machine.reset()
    machine.sh("make_chip")


def wait_until_playing(machine):
    state = "systemctl show --value --property=ActiveState,StatusText buzzbox"
    until(lambda: set(machine.sh(state).split()) == {"active", "Playing"}, "the box to play")


def scores(machine):
    games = stored_games(machine, STATE)
    return games and games[0]["state"]["scores"][:3]


def version(machine, folder=STATE):
    """The release in use, and the format of a store."""
    machine.sh(f"rm -rf /run/look; cp --archive {folder} /run/look")
    query = "print(*sqlite3.connect(sys.argv[1]).execute('PRAGMA user_version').fetchone())"
    number = machine.sh(f'python3 -c "import sqlite3, sys; {query}" /run/look/buzzbox.sqlite3')
    return machine.sh(f"readlink {places.CURRENT}"), int(number)


def make_new_version(machine, additions):
    for name, text in additions.items():
        machine.write("/run/addition", f"{text}# Unlike any earlier one: {uuid4()}\n")
        machine.sh(f"cat /run/addition >>/checkout/firmware_host/{name}")
    new = re.search(r"-m venv (\S+)", machine.sh(f"{INSTALLER} --dry-run"))[1]
    machine.sh(f"old=$(readlink {places.CURRENT}); cp --archive --link $old {new}")
    machine.sh(f'sed -i "s|$old|{new}|" {new}/bin/buzzbox')
    for name in additions:
        installed = f"{new}/lib/python3*/site-packages/firmware_host/{name}"
        machine.sh(f"cp --remove-destination /checkout/firmware_host/{name} {installed}")


def require_the_old_box(machine, old):
    wait_until_playing(machine)
    assert version(machine) == old
    assert version(machine, places.STATE_ASIDE)[1] == old[1] + 1
    assert machine.sh(f"find {STATE} ! -user buzzbox") == ""
    score_a_point(machine)
    until(lambda: scores(machine) == [2, 0, 0], "the game to go on")


def has_no_trial(machine):
    folders = "/etc/systemd /opt/buzzbox /var/lib -maxdepth 3"
    return not machine.sh(f"find {folders} -name '*trial*' -o -name '*.before-upgrade'")


def test_a_version_that_migrates_and_then_fails_gives_way_to_the_old_box(machine):
    old = version(machine)
    make_new_version(machine, MIGRATES_AND_FAILS)
    status, output = machine.attempt(INSTALLER)
    assert status == 1
    assert "The new version did not play" in output
    assert has_no_trial(machine)
    require_the_old_box(machine, old)


def test_so_does_one_that_first_starts_after_a_reboot(machine):
    old = version(machine)
    make_new_version(machine, MIGRATES_AND_FAILS)
    machine.write(CONFIG_FILE, NEW_BOOT_SETTINGS)
    assert "sudo reboot" in machine.sh(INSTALLER)
    reboot(machine)
    until(lambda: machine.succeeds(f"test -e {places.FAILURE_NOTE}"), "the verdict", every_s=2)
    assert has_no_trial(machine)
    machine.write(CONFIG_FILE, QUIZ_ONLY)
    machine.sh("systemctl restart buzzbox")
    require_the_old_box(machine, old)


def test_a_version_that_plays_stays_though_the_power_was_cut_in_its_trial(machine):
    release, number = version(machine)
    make_new_version(machine, MIGRATES)
    machine.sh(f"{INSTALLER} >/run/said 2>&1 &")
    until(lambda: "Watching" in machine.sh("cat /run/said"), "the trial")
    reboot(machine)
    assert not has_no_trial(machine)
    until(lambda: has_no_trial(machine), "the verdict", every_s=2)
    score_a_point(machine)
    until(lambda: scores(machine) == [2, 0, 0], "the game to go on")
    assert version(machine)[0] != release
    assert version(machine)[1] == number + 1
