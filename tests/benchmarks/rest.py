"""What a resting box costs: the daemon and its screen on Xvfb, with bots playing and without."""

import os
from pathlib import Path
from unittest import mock

from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.loop import open_loop
from firmware_host.support.clock import RealClock
from tests.benchmarks.report import Row, report
from tests.catalogue import laptop_config
from tests.outputs.screen.xvfb import xvfb

STARTING_US = 5_000_000
# The title, and one of the bots' games.
CYCLE_US = 48_000_000


def cpu_ns(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads)


def children():
    lists = Path("/proc/self/task").glob("*/children")
    return [pid for path in lists for pid in path.read_text().split()]


def shares(length_us, *, attracts):
    """The daemon's and the screen's shares of a core."""
    others, marks = set(children()), []

    def mark():
        marks.append((cpu_ns("self"), sum(map(cpu_ns, set(children()) - others))))

    with open_loop(RealClock()) as loop, Daemon(laptop_config(), loop) as daemon:
        daemon.add_mock_buttons()
        daemon.add_screen(keyboard=False)
        if attracts:
            daemon.add_attract_show()
        start_us = loop.clock.now_us() + STARTING_US
        loop.call_at(start_us, mark)
        loop.call_at(start_us + length_us, mark)
        loop.call_at(start_us + length_us, loop.stop)
        daemon.run()
    return [(after - before) / 1000 / length_us for before, after in zip(*marks, strict=True)]


def main(quick):
    length_us = CYCLE_US // (3 if quick else 1)
    with xvfb() as name, mock.patch.dict(os.environ, DISPLAY=name, SDL_VIDEODRIVER="x11"):
        ours, peers = (shares(length_us, attracts=each) for each in (True, False))
    rows = [
        Row(part, f"{our:.2%}", f"the title alone: {peer:.2%}", f"{most:.1%} of a core", our < most)
        for part, our, peer, most in zip(
            ("The daemon", "The screen"), ours, peers, (0.005, 0.05), strict=True
        )
    ]
    return report("At rest, at 1280×720", rows)
