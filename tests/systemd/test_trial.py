"""Upgrades whose new version migrates the store, and then may or may not play."""

import pytest
from installer import places, trial
from installer.steps import install, uninstall
from installer.system import InstallError

from tests.systemd.conftest import PretendPi

OLD_STORE = {"buzzbox.sqlite3": "old", "buzzbox.sqlite3-wal": "the last points"}
NEW_STORE = {"buzzbox.sqlite3": "migrated", "buzzbox.sqlite3-shm": "new"}
LONG_RING = "[[rings]]\ndriver = 'spi'\npixels = 300"
FAILURES = {
    "crashes": lambda second: ("active", second // 10, "Playing"),
    "stays down": lambda _: ("activating", 1, "Playing"),
    "says why not": lambda _: ("active", 1, "GPIO 4 is busy."),
}


class PowerCutError(BaseException):
    pass


def store(pi, folder=places.STATE):
    return {path.name: path.read_text() for path in pi.at(folder).glob("*")}


def save(pi, files):
    pi.remove(places.STATE)
    pi.make_folder(places.STATE)
    for name, text in files.items():
        pi.at(places.STATE / name).write_text(text)


def version(pi):
    return pi.target(places.CURRENT), pi.read(places.SYSTEM_FILES[places.UNIT])


def leftovers(pi):
    return [name for name in pi.files() if "trial" in name or "before-upgrade" in name]


@pytest.fixture
def old(pi, checkout):
    """Installs a version, and puts a newer one in the checkout, which migrates as it starts."""

    def execute(words):
        if words == ["systemctl", "restart", places.UNIT]:
            save(pi, NEW_STORE)
        return PretendPi.execute(pi, words)

    install(pi, "usb")
    save(pi, OLD_STORE)
    (checkout / "pyproject.toml").write_text("2")
    (checkout / "systemd" / places.UNIT).write_text("2")
    pi.execute = execute
    return version(pi)


def upgrade_and_reboot(pi):
    pi.at(places.CONFIG).write_text(LONG_RING)
    assert "sudo reboot" in install(pi, None)
    pi.remove(places.REBOOT_DUE)
    save(pi, NEW_STORE)


def test_a_version_that_plays_stays(pi, old):
    install(pi, None)
    assert version(pi) != old
    assert (store(pi), leftovers(pi)) == (NEW_STORE, [])


@pytest.mark.parametrize("failure", FAILURES)
def test_one_that_does_not_gives_way_and_its_store_is_kept_aside(pi, old, failure):
    pi.box = FAILURES[failure]
    with pytest.raises(InstallError, match=r"did not play: (it keeps stopping|GPIO 4 is busy)"):
        install(pi, None)
    assert (version(pi), store(pi), leftovers(pi)) == (old, OLD_STORE, [])
    assert store(pi, places.STATE_ASIDE) == NEW_STORE
    assert pi.commands[-1] == "systemctl start buzzbox.service"


def test_copies_from_an_earlier_upgrade_are_never_put_back(pi, old):
    for folder in (places.STATE_COPY, places.STATE_ASIDE):
        pi.write(folder / "buzzbox.sqlite3", b"stale")
    pi.box = FAILURES["crashes"]
    with pytest.raises(InstallError):
        install(pi, None)
    assert (store(pi), store(pi, places.STATE_ASIDE)) == (OLD_STORE, NEW_STORE)


def test_with_no_room_for_the_copy_there_is_no_upgrade(pi, old):
    pi.failing = "cp --archive"
    with pytest.raises(InstallError):
        install(pi, None)
    assert (version(pi), store(pi), leftovers(pi)) == (old, OLD_STORE, [])


def test_new_boot_settings_put_the_trial_off_until_the_reboot(pi, old):
    upgrade_and_reboot(pi)
    assert pi.target(places.TRIAL_ENABLED) == places.TRIAL_UNIT
    trial.judge_at_boot(pi)
    assert version(pi) != old
    assert (store(pi), leftovers(pi)) == (NEW_STORE, [])


@pytest.mark.parametrize("failure", FAILURES)
def test_a_version_that_fails_after_the_reboot_gives_way_too(pi, old, failure):
    upgrade_and_reboot(pi)
    pi.box = FAILURES[failure]
    trial.judge_at_boot(pi)
    assert (version(pi), store(pi), leftovers(pi)) == (old, OLD_STORE, [])
    assert b"did not play" in pi.read(places.FAILURE_NOTE)


def test_a_box_that_its_owner_stops_has_not_failed(pi, old):
    upgrade_and_reboot(pi)
    pi.box = lambda _: ("inactive", 1, "")
    trial.judge_at_boot(pi)
    assert version(pi) != old
    assert trial.old_release(pi) == old[0]


def test_more_installs_before_the_reboot_keep_the_way_back(pi, old, checkout):
    pi.at(places.CONFIG).write_text(LONG_RING)
    for number in "2234":
        (checkout / "pyproject.toml").write_text(number)
        assert "sudo reboot" in install(pi, None)
    pi.box = FAILURES["crashes"]
    trial.judge_at_boot(pi)
    assert version(pi) == old
    assert pi.at(old[0]).is_dir()


@pytest.mark.parametrize("steps", range(12))
def test_a_power_cut_on_the_way_back_loses_nothing(pi, old, steps):
    def announce(_):
        if next(allowed, None) is None:
            raise PowerCutError
        return True

    upgrade_and_reboot(pi)
    allowed, pi.box = iter(range(steps)), FAILURES["crashes"]
    pi._announce = announce
    with pytest.raises(PowerCutError):
        trial.judge_at_boot(pi)
    del pi._announce
    # systemd makes the folder, and starts the trial's unit only if there is a trial.
    pi.make_folder(places.STATE)
    if trial.old_release(pi):
        trial.judge_at_boot(pi)
    assert (version(pi), store(pi), store(pi, places.STATE_ASIDE)) == (old, OLD_STORE, NEW_STORE)


def test_an_uninstall_ends_a_trial(pi, old):
    upgrade_and_reboot(pi)
    uninstall(pi)
    assert (store(pi), leftovers(pi)) == (NEW_STORE, [])


def test_a_dry_run_of_an_upgrade_changes_nothing(pi, old):
    before, pi.dry_run = pi.files(), True
    install(pi, None)
    assert (version(pi), pi.files()) == (old, before)


def test_the_unit_runs_what_the_installer_puts_in_place():
    lines = (places.CHECKOUT / "systemd" / places.TRIAL_UNIT.name).read_text().splitlines()
    assert f"ConditionPathIsSymbolicLink={trial.OLD_RELEASE}" in lines
    assert f"WorkingDirectory={places.TRIAL}" in lines
