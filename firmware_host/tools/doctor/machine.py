"""The machine under examination. Its files hang from a root folder, so tests can make one up."""

import os
import struct
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

_PATIENCE_S = 5


@dataclass(frozen=True)
class Machine:
    root: Path = Path("/")
    # Python's word size, not the kernel's: 32-bit Raspberry Pi OS runs a 64-bit kernel.
    bits: int = 8 * struct.calcsize("P")
    access: Callable[[Path, int], bool] = os.access

    @property
    def model(self) -> str:
        """Such as "Raspberry Pi 4 Model B Rev 1.4". Empty on most other computers."""
        return self.read("/proc/device-tree/model")

    @property
    def service_running(self) -> bool:
        return self.has("/sys/fs/cgroup/system.slice/buzzbox.service")

    def path(self, name: str | Path) -> Path:
        return self.root / Path(name).absolute().relative_to(Path(name).absolute().anchor)

    def has(self, name: str | Path) -> bool:
        return os.access(self.path(name), os.F_OK)

    def may_use(self, name: str | Path) -> bool:
        return self.access(self.path(name), os.R_OK | os.W_OK)

    def find(self, pattern: str) -> list[str]:
        found = self.root.glob(pattern.removeprefix("/"))
        return sorted(f"/{path.relative_to(self.root).as_posix()}" for path in found)

    def read(self, name: str | Path) -> str:
        """A file's text. Empty if it cannot be read."""
        try:
            return self.path(name).read_text(encoding="utf-8-sig", errors="replace").strip("\0 \n")
        except OSError:
            return ""

    def ask(self, program: str, *arguments: str) -> str:
        """What a program prints. Empty if it is missing, fails or hangs."""
        try:
            return subprocess.check_output(
                [self.path(program), *arguments],
                stdin=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=_PATIENCE_S,
                errors="replace",
            )
        except (OSError, subprocess.SubprocessError):
            return ""
