"""A serial port that never blocks, and fails only with OSError."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import serial

if sys.platform == "win32":
    _TerminalError = OSError
else:
    import termios

    _TerminalError = termios.error


def lasting_name(device: str, folder: Path) -> Path | None:
    """The link in `folder` that leads to this device."""
    target = Path(device).resolve()
    return next((link for link in folder.glob("*") if link.resolve() == target), None)


class SerialLine:
    def __init__(self, device: str, baud: int) -> None:
        try:
            self._serial = serial.Serial(device, baud, timeout=0, write_timeout=0, exclusive=True)
            self.reset_the_board = self._hold_dtr() and self._has_modem_lines()
        except (ValueError, _TerminalError) as error:
            raise OSError(*error.args) from error
        self._heard = b""

    @property
    def queued(self) -> int:
        return self._serial.out_waiting

    def write(self, data: bytes) -> int:
        """Writes what the port will take now, and returns how many bytes that was."""
        if sys.platform == "win32":
            return self._serial.write(data) or 0
        # On a full port pyserial's own write spins, even when it is told not to wait.
        try:
            return os.write(self._serial.fileno(), data)
        except BlockingIOError:
            return 0

    def has_said(self, word: bytes) -> bool:
        self._heard = self._heard[-len(word) :] + self._serial.read(4096)
        return word in self._heard

    def close(self) -> None:
        # The kernel would wait half a minute for a stalled port to drain.
        with suppress(OSError, _TerminalError):
            if self.queued:
                self._serial.reset_output_buffer()
        with suppress(OSError):
            self._serial.close()

    def _hold_dtr(self) -> bool:
        """Keeps DTR up after closing, since its rise resets a board. True if it has just risen."""
        if sys.platform == "win32":
            return True
        settings = termios.tcgetattr(self._serial)
        was_dropped = bool(settings[2] & termios.HUPCL)
        settings[2] &= ~termios.HUPCL
        termios.tcsetattr(self._serial, termios.TCSANOW, settings)
        return was_dropped

    def _has_modem_lines(self) -> bool:
        try:
            self._serial.dtr = True
        except OSError:
            return False
        return True
