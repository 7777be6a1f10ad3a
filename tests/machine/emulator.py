"""An emulated machine with no network, driven through a shell inside it."""

import json
import shlex
import socket
import subprocess
import time
from contextlib import ExitStack

# Emulation is slow and uneven. This only ends a test that would otherwise hang.
PATIENCE_S = 600


def until(condition, what, every_s=0.5):
    """Waits for `condition` to give something true, and returns it."""
    deadline = time.monotonic() + PATIENCE_S
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(every_s)
    return found


class Machine:
    """`command` gives the board, and puts the guest's shell on the character device `shell`."""

    def __init__(self, folder, command, *more_devices):
        self.folder = folder
        self.console = folder / "console"
        # Software emulation needs nothing of the host, and behaves alike on all of them.
        command += " -accel tcg -nodefaults -display none -no-reboot -mon monitor,mode=control"
        self._links = {}
        with ExitStack() as far_ends:
            filenos = []
            for name in ("shell", "monitor", *more_devices):
                near, far = socket.socketpair()
                self._links[name] = _lines(near)
                filenos.append(far_ends.enter_context(far).fileno())
                command += f" -chardev socket,id={name},fd={far.fileno()}"
                if name == "shell":
                    command += f",logfile={quoted(folder / name)}"
            self._qemu = subprocess.Popen(["nice", *shlex.split(command)], pass_fds=filenos)
        self._shell, self._monitor = self._links["shell"], self._links["monitor"]

    def boot(self):
        """Returns when the guest's shell takes commands."""
        raise NotImplementedError

    def __enter__(self):
        try:
            self.control("qmp_capabilities")
            self.boot()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.cut_power()
        for link in self._links.values():
            link.close()

    def cut_power(self):
        self._qemu.kill()
        self._qemu.wait()

    def reset(self):
        """Cuts the power, and boots again."""
        self.control("set-action", reboot="reset")
        self.control("system_reset")
        self.boot()
        # No sooner, since a PC's firmware resets it once more.
        self.control("set-action", reboot="shutdown")

    @property
    def is_off(self):
        return self._qemu.poll() is not None

    def start(self, command):
        """Sends a command, and does not wait for it."""
        self._shell.write(f"{command}\n")
        self._shell.flush()

    def attempt(self, command):
        """Returns the command's status, and all that it printed."""
        self.start(f"{{ {command}\n}} </dev/null 2>&1; printf '\\n@status %s\\n' $?")
        output = []
        for line in self._shell:
            if line.startswith("@status "):
                return int(line.split()[1]), "".join(output).strip()
            output.append(line)
        raise AssertionError(f"the machine stopped:\n{self.console.read_text(errors='replace')}")

    def has_open(self, pid, path):
        """Ignores the status of `ls`, which fails if some other file closes as it looks."""
        return path in self.attempt(f"ls -l /proc/{pid}/fd")[1]

    def sh(self, command):
        status, output = self.attempt(command)
        assert status == 0, f"`{command}` failed:\n{output}"
        return output

    def succeeds(self, command):
        return self.attempt(command)[0] == 0

    def write(self, path, text):
        self.sh(f"printf %s {shlex.quote(text)} >{path}")

    def control(self, command, **arguments):
        """Tells the emulator itself: to plug a device in, say."""
        self._monitor.write(json.dumps({"execute": command, "arguments": arguments}) + "\n")
        self._monitor.flush()
        for reply in map(json.loads, self._monitor):
            assert "error" not in reply, reply
            if "return" in reply:
                return
        raise AssertionError("the emulator stopped")


def quoted(*words):
    return shlex.join(map(str, words))


def _lines(connection):
    with connection:
        connection.settimeout(PATIENCE_S)
        return connection.makefile("rw", encoding="utf-8", errors="replace")
