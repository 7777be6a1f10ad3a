"""A third kind of line, whole in one module: gamepads whose reports come through a queue."""

import re
from collections import deque

from firmware_host.config.keys import Mistake
from firmware_host.config.lines import LineKind
from firmware_host.engine.presses import Edge
from firmware_host.support.errors import BuzzboxError
from firmware_host.support.source import NEVER, READ_ORDER_NS


class _Gamepad(LineKind):
    name = "Pad"

    def __init__(self):
        self.forms = {"button": ("a gamepad's button", 'a gamepad\'s button as "pad:1:a"')}
        self.reports = deque()
        self.has_driver = True

    def parse(self, value, role):
        return value.lower() if re.fullmatch(r"pad:\d:[abxyABXY]", str(value)) else None

    def label(self, line):
        return f"Gamepad {self.device(line)}'s {line[-1].upper()}"

    def device(self, line):
        return line.split(":")[1]

    def resolution_us(self, settings):
        return 4000

    def mistakes(self, keys):
        for line, key in keys.items():
            if self.device(line) == "0":
                yield Mistake(key, "there is no gamepad 0", "Count from 1")

    def require(self):
        if not self.has_driver:
            raise BuzzboxError("Gamepads need a driver. Install it.")

    def open(self, lines, settings, on_lost, faults, now_ns):
        self.require()
        return _Source(self.reports)


class _Source:
    lag_ns = READ_ORDER_NS

    def __init__(self, reports):
        self._reports = reports

    def filenos(self):
        return ()

    def next_read_ns(self):
        return self._reports[0][0] if self._reports else NEVER

    def read(self, now_ns):
        edges = []
        while self.next_read_ns() <= now_ns:
            edges.append(Edge(*self._reports.popleft()))
        return edges

    def close(self):
        self._reports.clear()


GAMEPAD = _Gamepad()
