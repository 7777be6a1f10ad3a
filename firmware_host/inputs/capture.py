"""The capture file: raw edges as CSV."""

import csv
from collections.abc import Collection, Iterable, Iterator
from itertools import filterfalse, islice
from operator import itemgetter
from pathlib import Path

from firmware_host.engine.presses import Edge, Line
from firmware_host.support.errors import BadInputError
from firmware_host.support.source import NEVER, READ_ORDER_NS, FoundClosed
from firmware_host.support.textfile import TextLines

COLUMNS = ("time_ns", "pin", "level")
CSV_HEADER = ",".join(COLUMNS)
MAX_CAPTURE_BYTES = 32 * 1024 * 1024
# Twice as many as the recorder can fit in that size.
MAX_LINES = 4_000_000
LONGEST_LINE = 256 * 1024

_MAX_ROWS_TO_HEADER = 1_000
_FOUND_CLOSED = "stuck"
_MAX_TIME_NS = NEVER // 2


class _BadRowError(Exception):
    """A row that cannot be read. Its arguments are the problem and the cure."""


def format_rows(edges: Iterable[Edge]) -> str:
    return "".join(
        f"{edge.time_ns},{edge.line},"
        f"{_FOUND_CLOSED if isinstance(edge, FoundClosed) else int(not edge.closed)}\n"
        for edge in edges
    )


def read_capture(path: Path, lines: Collection[Line]) -> list[Edge]:
    """The file's edges in time order. Every row must be about one of `lines`."""
    text = TextLines(path, MAX_CAPTURE_BYTES, most_lines=MAX_LINES, longest_line=LONGEST_LINE)
    opening = "\n".join(line[:200] for line in islice(text, 200))
    # A spreadsheet saves with semicolons in much of Europe.
    reader = csv.reader(text, delimiter=max(",;\t", key=opening.count))
    # A stray quote swallows the lines below it, so a row is known by the line where it starts.
    start = 1

    def rows() -> Iterator[list[str]]:
        nonlocal start
        for row in reader:
            yield row
            start = reader.line_num + 1

    try:
        return sorted(_edges(rows(), lines), key=itemgetter(0))
    except _BadRowError as error:
        problem, cure = error.args
    except csv.Error as error:
        problem, cure = f"is not CSV ({error})", "Check that it is the right file"
    raise BadInputError(path, problem, cure, place=f"line {min(start, reader.line_num) or 1}")


def _edges(rows: Iterable[list[str]], lines: Collection[Line]) -> Iterator[Edge]:
    # A data frame writes 17 as 17.0.
    stripped = ([cell.strip().removesuffix(".0") for cell in row] for row in rows)
    top = filter(any, islice(stripped, _MAX_ROWS_TO_HEADER))
    header = [cell.lower() for cell in next(filterfalse(_is_title, top), [])]
    if any(header.count(column) != 1 for column in COLUMNS):
        raise _BadRowError("the header is missing or wrong", f"Start the file with {CSV_HEADER}")
    columns = [header.index(column) for column in COLUMNS]
    by_name = {str(line): line for line in lines}
    latest_ns = 0
    for row in filter(any, stripped):
        if len(row) <= max(columns) or any(row[len(header) :]):
            values = "one value" if len(row) == 1 else f"{len(row)} values"
            problem = f"the row has {values} and the header has {len(header)}"
            raise _BadRowError(problem, f"Give {CSV_HEADER}, or delete the row")
        edge = _edge(row[columns[0]], row[columns[1]], row[columns[2]], by_name)
        if edge.time_ns < latest_ns - READ_ORDER_NS:
            problem = f"time_ns {edge.time_ns} is over 1 ms before an earlier row's {latest_ns}"
            raise _BadRowError(problem, "Sort the rows by time, or rank each capture alone")
        latest_ns = max(latest_ns, edge.time_ns)
        yield edge


def _is_title(row: list[str]) -> bool:
    """A title, a comment, or a spreadsheet's "sep=" line."""
    return row[0].startswith("#") or not (any(row[1:]) or row[0][0].isdecimal())


def _edge(time: str, pin: str, level: str, lines: dict[str, Line]) -> Edge:
    if not (time.isdecimal() and len(time) < 20 and int(time) < _MAX_TIME_NS):
        cure = "Write whole nanoseconds from 0, in at most 19 plain digits, such as 1000412000"
        raise _BadRowError(f"time_ns is {time[:40]!r}", cure)
    if pin not in lines:
        cure = "Write a BCM number such as 17, and use the config that the capture was made with"
        raise _BadRowError(f"pin {pin[:40]!r} is not a button in the config", cure)
    if level == _FOUND_CLOSED:
        return FoundClosed(int(time), lines[pin], True)
    if level not in ("0", "1"):
        raise _BadRowError(f"level is {level[:40]!r}", "Write 0 for closed, or 1 for open")
    return Edge(int(time), lines[pin], level == "0")
