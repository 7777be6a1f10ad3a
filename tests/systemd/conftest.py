import shutil
import subprocess
from pathlib import Path

import pytest
from installer import places, release
from installer.system import System

from tests.systemd.stock import FSTAB, write_boot_files


class PretendPi(System):
    """Its files are real, under a folder. Its commands are only noted, but for copies."""

    def __init__(self, root):
        super().__init__(root=root)
        self.root = root
        self.commands = []
        # The next command that holds this text fails.
        self.failing = None
        self.answers = {"dpkg": "arm64"}
        self.seconds = 0
        # The service's state, the number of its run and its status, at each second.
        self.box = lambda _: ("active", 1, "Playing")

    def sleep(self, seconds):
        self.seconds += seconds

    def ask(self, *command):
        if command[0] == "systemctl" and command[-1] == places.UNIT:
            state, run, status = self.box(self.seconds)
            shown = f"ActiveState={state}\nInvocationID={run}\nStatusText={status}"
            return shown if command[1] == "show" else state
        if command[:2] == ("systemctl", "is-active"):
            return "inactive"
        return self.answers.get(command[0], "")

    def execute(self, words):
        self.commands.append(" ".join(words))
        if self.failing and self.failing in self.commands[-1]:
            self.failing = None
            return 1
        if words[0] in ("cp", "mv"):
            return subprocess.call([*words[:-2], *(self.at(Path(word)) for word in words[-2:])])
        return 0

    def ran(self, text):
        return any(text in command for command in self.commands)

    def files(self):
        return {
            "/" + path.relative_to(self.root).as_posix(): (
                path.readlink() if path.is_symlink() else path.read_bytes()
            )
            for path in self.root.rglob("*")
            if path.is_symlink() or path.is_file()
        }


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A small checkout, which a test may change to make a new version."""
    folder = tmp_path / "checkout"
    shutil.copytree(places.CHECKOUT / "systemd", folder / "systemd")
    for name, config in places.builds().items():
        (folder / "wiring" / name).mkdir(parents=True)
        shutil.copy(config, folder / "wiring" / name)
    for name in release.SOURCES:
        (folder / name).write_text("1")
    for module in (places, release):
        monkeypatch.setattr(module, "CHECKOUT", folder)
    return folder


@pytest.fixture
def pi(tmp_path, checkout):
    system = PretendPi(tmp_path / "pi")
    write_boot_files(system.root)
    system.at(Path("/run/systemd/system")).mkdir(parents=True)
    system.at(Path("/etc")).mkdir()
    system.at(places.FSTAB).write_text(FSTAB)
    system.at(Path("/etc/os-release")).write_text("ID=debian\nVERSION_CODENAME=trixie\n")
    return system
