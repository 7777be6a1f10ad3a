"""Kills `buzzbox demo` with SIGKILL, and holds its store against the results that it printed."""

import json
import random
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import NamedTuple

from firmware_host.store.reading import read
from firmware_host.store.schema import FILE_NAME
from firmware_host.support.clock import RealClock
from firmware_host.support.faults import Faults
from tests.catalogue import Store, read_memory

RESULTS = ("card_closed", "accepted", "rejected", "rolled", "round_missed")
# The bots play at a human pace and so mostly sleep: many boxes can run at once.
BOXES = 25


class Kill(NamedTuple):
    printed: int
    lost: int
    # What was wrong with the store, if anything.
    problem: str
    # Printing has a thread of its own too, so the store may be ahead of it.
    unprinted: int = 0


def demo_command(game, seed, state, *flags):
    words = ["demo", game, "--seed", seed, "--headless", "--state", state, *flags]
    return [sys.executable, "-m", "firmware_host", *map(str, words)]


def kill_in_real_time(folder, count):
    """Each box keeps one store through all its kills."""
    boxes = min(BOXES, count)

    def box(number):
        rng = random.Random(number)
        time.sleep(0.6 * number)
        return [
            # Chance alone would hardly ever hit a write, so every other kill aims at one.
            _kill(folder / f"box-{number}", rng, results=rng.randint(1, 2), within_s=0.003)
            if (number + turn) % 2
            else _kill(folder / f"box-{number}", rng, within_s=25)
            for turn in range(count // boxes)
        ]

    with ThreadPoolExecutor(boxes) as pool:
        return [kill for kills in pool.map(box, range(boxes)) for kill in kills]


def kill_at_full_speed(folder, count):
    """In virtual time the store writes without a break, and its checkpoints are hit too."""
    rng = random.Random(0)
    return [
        _kill(folder / "fast", rng, "--fast", results=rng.randint(1, 40), within_s=0.01)
        for _ in range(count)
    ]


def sand_given_back(folder, count):
    """Kills games of Sketch while the sand runs. For each: the stored sand less the true, in s."""

    def box(number):
        state = folder / f"sand-{number}"
        with subprocess.Popen(
            demo_command("sketch", number, state), stdout=subprocess.PIPE
        ) as daemon:
            turned = next(e for e in map(json.loads, daemon.stdout) if e["event"] == "sand_turned")
            # No bot finds a word in under 6 s.
            time.sleep(random.Random(number).uniform(0.2, 5.5))
            daemon.kill()
            left_us = turned["length_us"] - (RealClock().now_us() - turned["at_us"])
        moment = read(state / FILE_NAME, read_memory).game.moment
        return (moment.state.claims.sand.left_us(moment.clock_us) - left_us) / 1e6

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(box, range(count)))


def _kill(state, rng, *flags, results=0, within_s):
    """Kills at a random moment within `within_s` of the start, or of the given result."""
    earlier = _stored(state)
    before = _copy(state, "before")
    command = partial(demo_command, rng.choice(["rainbow", "sketch"]), rng.getrandbits(32))
    printed = []
    with subprocess.Popen(command(state, *flags), stdout=subprocess.PIPE, text=True) as daemon:
        killer = threading.Timer(rng.uniform(0, within_s), daemon.kill)
        if not results:
            killer.start()
        for line in daemon.stdout:
            if line.endswith("\n") and (result := _result(line)):
                printed.append(result)
                if len(printed) == results:
                    killer.start()
        killer.cancel()
    try:
        kept = _check(state, earlier, printed)
        if "--fast" in flags and len(kept) > len(printed):
            # Virtual time repeats itself, so the same game with no kill says what is true.
            whole = subprocess.check_output(command(before, *flags), text=True).splitlines()
            assert kept == list(filter(None, map(_result, whole)))[: len(kept)], "never happened"
        assert daemon.returncode in (-9, 0) if flags else daemon.returncode == -9, "not killed"
    except Exception as error:  # noqa: BLE001 - whatever it is, it is this kill's outcome
        return Kill(len(printed), 0, f"{type(error).__name__}: {error}")
    ahead = len(kept) - len(printed)
    return Kill(len(printed), max(0, -ahead), "", max(0, ahead))


def _check(state, earlier, printed):
    """Returns the new results that the store has."""
    stored = _stored(state)
    assert stored[: len(earlier)] == earlier, "an earlier game's result has changed"
    kept = stored[len(earlier) :]
    assert kept[: len(printed)] == printed[: len(kept)], "the results are not those printed"
    # On a copy, so that the next daemon meets the files as the kill left them.
    copy = _copy(state, "after")
    faults = Faults()
    with closing(Store(copy, faults)) as store:
        game = store.recall().game
    assert not faults.standing, faults.standing
    with closing(sqlite3.connect(copy / FILE_NAME)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    if kept and game:
        table = game.moment.state
        events = [result["event"] for result in kept]
        if game.game == "rainbow":
            assert sum(table.scores.values()) + table.discard == len(events), "snapshot astray"
        else:
            assert table.rolls == events.count("rolled"), "snapshot astray"
    return kept


def _copy(state, name):
    copy = state.with_name(f"{state.name}-{name}")
    shutil.rmtree(copy, ignore_errors=True)
    if state.exists():
        shutil.copytree(state, copy)
    return copy


def _result(line):
    """Printed events are timed on the box's clock, and stored ones on the game's."""
    event = json.loads(line)
    return event | {"at_us": None} if event.get("event") in RESULTS else None


def _stored(state):
    def facts(database):
        return database.execute("SELECT event FROM facts ORDER BY id").fetchall()

    return [result for (line,) in read(state / FILE_NAME, facts) if (result := _result(line))]
