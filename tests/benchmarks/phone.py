"""Does a slow or flooding phone delay a slap? The peer is the same server on a thread."""

import multiprocessing
import os
import signal
import socket
import statistics
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

from firmware_host.engine.presses import Control
from firmware_host.inputs.mock import MockPanel
from firmware_host.support.clock import RealClock
from firmware_host.support.faults import Faults
from tests.benchmarks.report import Row, report
from tests.phone.table import open_phone, phone_config, reveal, server_process, words_at
from tests.phone.threaded import serving
from tests.waiting import wait_for

_SPAWN = multiprocessing.get_context("spawn")
_ALLOWED_US = 500
_SLAPS_A_TURN = 50


def main(quick):
    rounds = 4 if quick else 30
    rows = []
    with open_phone() as phone, serving() as threaded:
        reveal(phone, {1: "word"})
        words_at(phone, 1)
        for name, load in (("slow phones", _dribble), ("a flood", _flood)):
            calm, ours = _slap_beside(load, phone.links[1], rounds)
            _, peer = _slap_beside(load, f"{threaded.origin}/token", rounds)
            for statistic, index in (("median", 49), ("p99", 98)):
                calm_us, our_us, peer_us = (
                    statistics.quantiles(each, n=100)[index] for each in (calm, ours, peer)
                )
                target = f"{calm_us:.0f} µs with no phones, + {_ALLOWED_US}"
                met = our_us <= calm_us + _ALLOWED_US
                figures = f"{our_us:.0f} µs", f"{peer_us:.0f} µs"
                rows.append(Row(f"Slap, {name}: {statistic}", *figures, target, met))
        mib = _resident_mib(server_process().pid)
    rows.append(Row("The server's resident memory", f"{mib:.0f} MiB", "", "50 MiB", mib <= 50))
    return report("Phones, beside the same server on a thread of the daemon", rows)


def _slap_beside(load, link, rounds):
    """Delays with the load frozen and with it running, in turns, as the machine's mood drifts."""
    made = _SPAWN.Value("q", 0, lock=False)
    process = _SPAWN.Process(target=_connect_for_ever, args=(load, link, made), daemon=True)
    process.start()
    calm, loaded = [], []
    try:
        wait_for(lambda: made.value)
        for _ in range(rounds):
            for order, delays in ((signal.SIGSTOP, calm), (signal.SIGCONT, loaded)):
                os.kill(process.pid, order)
                delays += slap(_SLAPS_A_TURN)
    finally:
        process.kill()
        process.join()
    return calm, loaded


def slap(count):
    """In µs, from a mocked press to its ranking."""
    clock = RealClock()
    panel = MockPanel(phone_config(), clock, Faults())
    delays = []
    with closing(panel.inputs) as inputs:
        for number in range(count):
            panel.press(Control(seat=number % 4 + 1, button="buzzer"), clock.now_us() + 8000)
            while not (presses := inputs.read().presses):
                clock.wait(inputs.filenos(), inputs.next_read_us(None))
            delays.append(clock.now_us() - presses[0].at_us)
    return delays


def _connect_for_ever(load, link, made):
    # Real phones bring their own processors.
    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    parts = urlsplit(link)
    request = f"GET {parts.path} HTTP/1.0\r\n\r\n".encode()

    def connect():
        while True:
            with (
                suppress(OSError),
                socket.create_connection((parts.hostname, parts.port)) as client,
            ):
                made.value += 1
                load(client, request)

    for _ in range(10):
        threading.Thread(target=connect).start()


def _flood(client, request):
    client.sendall(request)
    while client.recv(4096):
        pass


def _dribble(client, request):
    for byte in request:
        client.sendall(bytes([byte]))
        time.sleep(0.2)


def _resident_mib(pid):
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20
