"""SIGKILLs aimed at a store's first write, and at its migration. Linux only, and needs strace.

strace lists the calls with which one run changes its files. It then kills a new run at each.
"""

import ctypes
import json
import multiprocessing
import re
import shutil
import sqlite3
import subprocess
import time
from collections import Counter
from contextlib import closing, nullcontext
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from firmware_host.store import schema
from firmware_host.store.history import read_history
from firmware_host.support.faults import Faults
from tests.benchmarks.report import Row, report
from tests.catalogue import Store
from tests.engine.rig import Rig
from tests.store.helpers import keep, saved

RELEASES = Path(__file__).parents[1] / "releases"
CALLS = "/^(pwrite64|ftruncate|fsync|fdatasync|(unlink|rename|f?chmod|mkdir)(at2?)?)$"
# For a release whose format is still today's.
STAND_IN = "CREATE TABLE later AS SELECT * FROM games"
SLOW_S = 1
PR_SET_PTRACER, ANYONE = 0x59616D61, ctypes.c_ulong(-1)


def main(quick):
    count = 10 if quick else 100
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "new").mkdir()
        keep(folder / "stopped", saved())
        rows = kills("a new store's first write", folder / "new", folder, count)
        rows += kills("the first write after a clean stop", folder / "stopped", folder, count)
        for source in sorted(RELEASES.glob("*/sketch")):
            version, steps = _read_whole(source / schema.FILE_NAME)[0], schema.MIGRATIONS
            latest = version == len(steps)
            what = f"the migration from format {version}" + " (a stand-in step)" * latest
            with (
                patch.object(schema, "MIGRATIONS", (*steps, STAND_IN)) if latest else nullcontext()
            ):
                rows += kills(what, source, folder, count)
    return report("Cuts", rows)


def kills(what, source, folder, count):
    state = folder / "state"
    with closing(Store(_copy(source, state), Faults())) as store:
        before = store.recall()
    before = before if before.game else None
    move = replace(before.game, summary={"moved": True}) if before else saved()
    calls = _run(_copy(source, state), move)
    problems, ours, peer = [], [], []
    for number in range(count):
        call = calls[number * len(calls) // count]
        peer.append(_start(_copy(source, state))[1])
        _run(_copy(source, state), move, kill_at=call)
        try:
            ours.append(_check(source, state, before, move))
        except Exception as error:  # noqa: BLE001 - whatever it is, it is this kill's outcome
            problems.append(f"{call}: {error!r:.80}")
    resumed = f"{count - len(problems)} of {count} {' '.join(problems[:1])}"
    aimed = f"Kills at {what}, over its {len(calls)} calls: resumed"
    quick = max(ours, default=SLOW_S) < SLOW_S
    return [
        Row(aimed, resumed, "", "all", not problems),
        Row("  opening, median / slowest", _ms(ours), f"{_ms(peer)}, uncut", f"{SLOW_S} s", quick),
    ]


def _run(state, move, kill_at=None):
    """One run that saves a move. Returns its calls, each as a name and a count in its thread."""
    context = multiprocessing.get_context("fork")
    traceable, traced = context.Event(), context.Event()

    def box():
        ctypes.CDLL(None).prctl(PR_SET_PTRACER, ANYONE)
        traceable.set()
        traced.wait()
        keep(state, move)

    process, trace = context.Process(target=box, daemon=True), state.with_name("trace")
    process.start()
    traceable.wait()
    command = ["strace", "-f", "-o", trace, f"--trace={CALLS}", "-p", str(process.pid)]
    if kill_at:
        command.append("--inject={}:signal=KILL:when={}".format(*kill_at))
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as strace:
        assert "attached" in (said := strace.stderr.readline()), said
        traced.set()
        strace.communicate()
    process.join()
    assert process.exitcode == (-9 if kill_at else 0), f"not killed at {kill_at}"
    seen, calls = Counter(), []
    for thread, name in re.findall(r"^(\d+) +(\w+)\(", trace.read_text(), re.MULTILINE):
        seen[thread, name] += 1
        calls.append((name, seen[thread, name]))
    return calls


def _check(source, state, before, move):
    """The store has the game as it was, or as it was moved. Returns the seconds that it took."""
    for copy in state.glob("*.format-?.sqlite3"):
        assert _read_whole(copy) == _read_whole(source / schema.FILE_NAME), "the copy differs"
    games = read_history(state).games
    memory, seconds = _start(state)
    if before:
        assert memory in (before, replace(before, game=move)), "something is lost"
    assert memory.game in (move, before and before.game), "the game differs"
    assert len(games) == bool(memory.game), "the history differs"
    if memory.game:
        (rig := Rig(memory)).choose("resume")
        assert rig.state, "it does not resume"
    if (expected := source / "expected.json").exists():
        assert rig.scene.phase == json.loads(expected.read_text())["phase"]
        assert len(list(state.glob("*format*"))) == 1, "there is no copy"
    assert _read_whole(state / schema.FILE_NAME)[0] == len(schema.MIGRATIONS), "not migrated"
    return seconds


def _start(state):
    faults, started = Faults(), time.perf_counter()
    with closing(Store(state, faults)) as store:
        seconds = time.perf_counter() - started
    assert not faults.standing, faults.standing
    return store.recall(), seconds


def _read_whole(path):
    """A database's format and contents, from that one file."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return database.execute("PRAGMA user_version").fetchone()[0], list(database.iterdump())


def _copy(source, state):
    shutil.rmtree(state, ignore_errors=True)
    return shutil.copytree(source, state)


def _ms(seconds):
    return f"{1000 * median(seconds):.0f} / {1000 * max(seconds):.0f} ms" if seconds else ""
