"""What a check has to say, and how it is printed."""

import logging
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

import click

Grade = Literal["ok", "note", "FAIL"]

_COLOURS: dict[Grade, str] = {"ok": "green", "note": "yellow", "FAIL": "red"}
_INDENT = 20


class Finding(NamedTuple):
    verdict: Grade
    topic: str
    text: str
    cure: str = ""


def failure(topic: str, message: object) -> Finding:
    """Makes a failure from an error or a fault that reads "Problem. Cure."."""
    problem, _, cure = str(message).removesuffix(".").partition(". ")
    return Finding("FAIL", topic, problem, cure)


def no_permission(topic: str, device: object, group: str) -> Finding:
    cure = f"Run `sudo usermod -aG {group} $USER`, then log in again"
    return Finding("FAIL", topic, f"No permission to open {device}", cure)


@contextmanager
def faults_unlogged() -> Iterator[None]:
    """Keeps faults out of the log, since they are printed as findings."""
    before = logging.root.manager.disable
    logging.disable(max(before, logging.WARNING))
    try:
        yield
    finally:
        logging.disable(before)


def report(findings: Iterable[Finding]) -> bool:
    """Prints each finding as it comes. True if none is a failure."""
    failures = 0
    for verdict, topic, text, cure in findings:
        failures += verdict == "FAIL"
        lines = _wrapped(text) + (_wrapped(f"Cure: {cure}.") if cure else [])
        label = click.style(f"{verdict:<6}", fg=_COLOURS[verdict], bold=True)
        click.echo(f"{label}{topic:<{_INDENT - 6}}" + f"\n{'':{_INDENT}}".join(lines))
    click.echo(f"\nFailures: {failures}." if failures else "\nNo failures.")
    return not failures


def printable(text: str) -> str:
    """Blanks out control codes, which a USB device's or a plugin's own words could hold."""
    return "".join(c if c.isprintable() else " " for c in text)


def _wrapped(text: str) -> list[str]:
    text = printable(text)
    if not sys.stdout.isatty():
        return [text]
    width = max(30, shutil.get_terminal_size().columns - _INDENT - 1)
    return textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
