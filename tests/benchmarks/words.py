"""Reading a word pack of ten times the rows, beside Python's own csv and json."""

import csv
import json
import statistics
import tempfile
import time
from pathlib import Path

import openpyxl

from firmware_host.games.sketch.packs import PACKS
from tests.benchmarks.report import Row, report

FEW, MANY = 900, 9000
# Ten, and some room for noise.
MOST_TIMES = 13


def table(words):
    return [["word", "category"], *([word, ("blue", "Food")[len(word) % 2]] for word in words)]


def save_workbook(path, words):
    book = openpyxl.Workbook()
    for row in table(words):
        book.active.append(row)
    book.save(path)


def as_text(write):
    return lambda path, words: path.write_text(write(words), encoding="utf-8")


def under_headings(words):
    return "".join(f"- {w}\n" if n % 30 else f"## Part {n}\n" for n, w in enumerate(words))


def split_by_csv(path):
    return list(csv.reader(path.read_text("utf-8").splitlines()))


LAYOUTS = {
    "one line": (as_text(", ".join), split_by_csv),
    "headings": (as_text(under_headings), split_by_csv),
    "table": (as_text(lambda words: "\n".join(map(",".join, table(words)))), split_by_csv),
    "JSON": (
        as_text(lambda words: json.dumps([{"word": word} for word in words])),
        lambda path: json.loads(path.read_bytes()),
    ),
    "workbook": (save_workbook, openpyxl.load_workbook),
}


def cpu_ms(read, path, times=1):
    start = time.process_time()
    for _ in range(times):
        read(path)
    return (time.process_time() - start) * 1000 / times


def main(quick):
    rows, runs = [], 2 if quick else 5
    with tempfile.TemporaryDirectory() as folder:
        few, many = Path(folder, "few.xlsx"), Path(folder, "many.xlsx")
        for name, (save, peer) in LAYOUTS.items():
            save(few, [f"otter {n}" for n in range(FEW)])
            save(many, [f"otter {n}" for n in range(MANY)])
            # By turns, and for equally long, so that a busy machine slows both alike.
            pairs = [(cpu_ms(PACKS.read, few, 10), cpu_ms(PACKS.read, many)) for _ in range(runs)]
            small, large = map(statistics.median, zip(*pairs, strict=True))
            ours = f"{small:.0f} ms, then {large:.0f} ms: {large / small:.1f} times"
            parsing = f"parsing alone {cpu_ms(peer, many):.0f} ms"
            met = large < MOST_TIMES * small
            rows.append(Row(name, ours, parsing, f"< {MOST_TIMES} times", met))
    return report(f"Word packs of {FEW:,} and {MANY:,} words", rows)
