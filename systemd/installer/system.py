"""Every change to the machine goes through here, to be shown, skipped or taken back."""

import difflib
import os
import shlex
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path


class InstallError(Exception):
    """A step failed."""


class RefusedError(InstallError):
    """The machine, a flag or the config is not fit to install with."""


class System:
    """Paths are the Pi's own. Tests give another `root` to find them under."""

    def __init__(self, dry_run: bool = False, root: Path = Path("/")) -> None:
        self.dry_run = dry_run
        self._root = root
        self._undo = ExitStack()

    def at(self, path: Path) -> Path:
        return self._root / path.relative_to("/")

    @property
    def booted(self) -> bool:
        """False in a chroot, where there is no systemd or udev to tell."""
        return self.at(Path("/run/systemd/system")).is_dir()

    def read(self, path: Path) -> bytes | None:
        return self.at(path).read_bytes() if self.at(path).exists() else None

    def target(self, link: Path) -> Path | None:
        return self.at(link).readlink() if self.at(link).is_symlink() else None

    def ask(self, *command: str) -> str:
        """Runs a command that changes nothing, even in a dry run."""
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def run(self, *command: str | Path) -> None:
        words = [str(word) for word in command]
        if self._announce(f"run {shlex.join(words)}") and (status := self.execute(words)):
            raise InstallError(f"`{shlex.join(words)}` failed with status {status}: see above.")

    def execute(self, words: list[str]) -> int:
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        return subprocess.run(words, env=environment).returncode

    def write(self, path: Path, content: bytes, mode: int = 0o644) -> bool:
        """Returns whether the file had to change. `mode` is for a new file."""
        before = self.read(path)
        if content == before:
            return False
        detail = "" if before is None else _difference(before, content)
        if self._announce(f"write {path}{detail}"):
            # An fstab may hold passwords, so a file stays as private as it was.
            mode = mode if before is None else self.at(path).stat().st_mode
            self._replace(path, lambda new: _write_through(new, content, mode))
            if before is None:
                self.on_failure(lambda: self.remove(path))
            else:
                self.on_failure(lambda: self.write(path, before))
        return True

    def link(self, path: Path, target: Path) -> None:
        before = self.target(path)
        if target != before and self._announce(f"link {path} to {target}"):
            self._replace(path, lambda new: new.symlink_to(target))
            if before is None:
                self.on_failure(lambda: self.remove(path))
            else:
                self.on_failure(lambda: self.link(path, before))

    def make_folder(self, path: Path) -> None:
        if not self.at(path).is_dir() and self._announce(f"make {path}"):
            self.at(path).mkdir(parents=True)

    def remove(self, path: Path) -> None:
        real = self.at(path)
        if os.path.lexists(real) and self._announce(f"remove {path}"):
            if real.is_dir() and not real.is_symlink():
                shutil.rmtree(real)
            else:
                real.unlink()

    def on_failure(self, undo: Callable[[], object]) -> None:
        self._undo.callback(undo)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If the block fails, its writes and links are taken back, the last one first."""
        self._undo = ExitStack()
        try:
            yield
        except BaseException:
            print("Taking back the changes:", flush=True)
            self._undo.pop_all().close()
            raise

    def _announce(self, action: str) -> bool:
        """Returns whether to go ahead."""
        print(f"would {action}" if self.dry_run else f"- {action}", flush=True)
        return not self.dry_run

    def _replace(self, path: Path, make: Callable[[Path], None]) -> None:
        # By way of a rename, so that a power cut leaves the old one or the new one.
        real = self.at(path)
        real.parent.mkdir(parents=True, exist_ok=True)
        new = real.with_name(f"{real.name}.new")
        new.unlink(missing_ok=True)
        make(new)
        new.replace(real)


def _write_through(path: Path, content: bytes, mode: int) -> None:
    path.touch(mode)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _difference(before: bytes, after: bytes) -> str:
    old, new = (content.decode(errors="replace").splitlines() for content in (before, after))
    return "".join(f"\n    {line}" for line in difflib.ndiff(old, new) if line[0] in "+-")
