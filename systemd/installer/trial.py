"""An upgrade is on trial until the new version has played. If it does not, the old one goes back.

All that going back needs is kept on the card, with a copy of the installer. So a trial outlasts a
reboot or a power cut, and buzzbox-trial.service then ends it by running this module.
"""

from pathlib import Path

from installer import places, service
from installer.places import CURRENT, STATE, STATE_ASIDE, STATE_COPY, TRIAL, TRIAL_UNIT, UNIT
from installer.system import InstallError, System

# Made last and removed first: while it is there, all the rest is whole.
OLD_RELEASE = TRIAL / "old-release"
# Longer than the unit's watchdog, so that a hang shows too.
PLAYING_S = 20
PATIENCE_S = 90


def old_release(system: System) -> Path | None:
    """The version to go back to, if a trial is on."""
    return system.target(OLD_RELEASE)


def begin(system: System, previous: Path) -> None:
    """Stops the box, and keeps the way back to it. An unfinished trial keeps its own."""
    service.stop(system, TRIAL_UNIT.name)
    service.stop(system)
    if old_release(system):
        return
    for stale in (TRIAL, STATE_COPY, STATE_ASIDE, places.FAILURE_NOTE):
        system.remove(stale)
    for name, place in places.SYSTEM_FILES.items():
        if content := system.read(place):
            system.write(TRIAL / name, content)
    source = places.CHECKOUT / "systemd"
    for module in sorted(source.glob("installer/*.py")):
        system.write(TRIAL / module.relative_to(source), module.read_bytes())
    system.write(TRIAL_UNIT, (source / TRIAL_UNIT.name).read_bytes())
    system.link(places.TRIAL_ENABLED, TRIAL_UNIT)
    _copy_state(system)
    system.run("sync")
    system.link(OLD_RELEASE, previous)


def _copy_state(system: System) -> None:
    """The old version refuses a store that the new one has migrated.

    With the box stopped, a copy of the whole folder keeps the database, its log and their owner.
    """
    system.make_folder(STATE)
    try:
        system.run("cp", "--archive", "-H", STATE, STATE_COPY)
    except InstallError:
        # It has probably filled the card.
        system.remove(STATE_COPY)
        raise


def require_playing(system: System) -> None:
    """Being ready is not enough: a box that cannot play stays up to say why."""
    if system.dry_run:
        return
    print(f"Watching the new version play for {PLAYING_S} s.", flush=True)
    seen: list[dict[str, str]] = []
    for _ in range(PATIENCE_S):
        shown = system.ask("systemctl", "show", "-p", "ActiveState,InvocationID,StatusText", UNIT)
        now = dict(line.split("=", 1) for line in shown.splitlines())
        seen.append(now)
        playing = (now.get("ActiveState"), now.get("StatusText")) == ("active", "Playing")
        if playing and seen[-PLAYING_S:].count(now) == PLAYING_S:
            return
        system.sleep(1)
    status = seen[-1].get("StatusText")
    why = "it keeps stopping" if status in (None, "", "Playing") else status.rstrip(".")
    raise InstallError(f"The new version did not play: {why}. See: journalctl -u {UNIT}")


def go_back(system: System) -> None:
    """Leaves the old version in place, and stopped. After a power cut, it can be done again."""
    if not (release := old_release(system)):
        return
    service.stop(system)
    # First, since it tells the next boot that this had begun.
    system.link(CURRENT, release)
    for name, place in places.SYSTEM_FILES.items():
        if content := system.read(TRIAL / name):
            system.write(place, content)
    system.run("sync")
    if system.at(STATE_COPY).exists():
        if not system.at(STATE_ASIDE).exists():
            system.run("mv", STATE, STATE_ASIDE)
        system.remove(STATE)
        system.run("mv", STATE_COPY, STATE)
    end(system)


def end(system: System) -> None:
    system.remove(OLD_RELEASE)
    system.run("sync")
    for path in (STATE_COPY, places.TRIAL_ENABLED, TRIAL_UNIT, TRIAL):
        system.remove(path)


def judge_at_boot(system: System) -> None:
    try:
        if system.target(CURRENT) == old_release(system):
            raise InstallError("The upgrade was cut short.")
        require_playing(system)
    except InstallError as error:
        if service.is_stopped(system) and system.target(CURRENT) != old_release(system):
            print("The box was stopped by hand, so the trial waits for the next boot.")
            return
        print(error)
        go_back(system)
        service.reload_units(system)
        system.run("systemctl", "start", "--no-block", UNIT)
        # For an owner who has only the card and a laptop.
        system.write(places.FAILURE_NOTE, f"{error}\nThe old version is back.\n".encode())
    else:
        end(system)


if __name__ == "__main__":
    judge_at_boot(System())
