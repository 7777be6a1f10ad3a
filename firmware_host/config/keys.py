"""Names a place in a config, and finds its line."""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple, Self

# Such as ("seats", 0, "buzzer"). A number is a place in a list, from 0.
Key = tuple[str | int, ...]

_LONGEST_QUOTED = 60
# Each line of a statement may cost a parse of it all, so the search stops at a huge one.
_MOST_LINES = 64


class Mistake(NamedTuple):
    key: Key
    problem: str
    cure: str
    # The earlier key that this one clashes with. `problem` ends by naming it.
    other: Key = ()

    @classmethod
    def raised(cls, key: Key, error: ValueError) -> Self:
        """Makes a mistake from a section's own ValueError("problem. Cure")."""
        problem, _, cure = str(error).partition(". ")
        return cls(key, problem, cure)


def spell(key: Key) -> str:
    """A key as messages write it, such as `seats[1].buzzer`. People count from 1."""
    parts = (
        f"[{part + 1}]"
        if isinstance(part, int)
        else f".{part if re.fullmatch(r'[A-Za-z0-9_-]{1,40}', part) else quote(part)}"
        for part in key
    )
    return "".join(parts).removeprefix(".")


def quote(value: object) -> str:
    """A value much as TOML spells it: short, and safe to print on a terminal."""
    if isinstance(value, dict):
        return "a section"
    text = json.dumps(value, ensure_ascii=False, default=str)
    text = "".join(c if c.isprintable() else f"\\u{ord(c):04x}" for c in text)
    return text if len(text) <= _LONGEST_QUOTED else f"{text[:_LONGEST_QUOTED]}..."


def line_of(key: Key, text: str) -> int | None:
    """The line of valid TOML that sets `key`, or else its section. tomllib keeps no positions."""
    lines: dict[Key, int] = {}
    repeats: Counter[Key] = Counter()
    section: Key = ()
    for number, statement, parsed in _statements(text):
        if statement.startswith("["):
            section = ()
            while parsed:
                ((name, parsed),) = parsed.items()
                section += (name,)
                if isinstance(parsed, list):
                    repeats[section] += 1
                    parsed = {}
                lines.setdefault(section, number)
                if section in repeats:
                    section += (repeats[section] - 1,)
                    lines.setdefault(section, number)
        else:
            for inner in _keys_in(parsed, section):
                lines.setdefault(inner, number)
    return next((lines[key[:n]] for n in range(len(key), 0, -1) if key[:n] in lines), None)


def _statements(text: str) -> Iterator[tuple[int, str, Any]]:
    """Each header or assignment: the shortest run of lines that is TOML by itself."""
    held: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        held.append(line)
        if len(held) > _MOST_LINES:
            return
        if len(held) > 1 and not re.search(r"\]|\}|\"\"\"|'''", line):
            continue
        statement = "\n".join(held).lstrip()
        try:
            parsed = tomllib.loads(statement)
        except tomllib.TOMLDecodeError:
            continue
        yield number - len(held) + 1, statement, parsed
        held.clear()


def _keys_in(table: dict[str, Any], section: Key) -> Iterator[Key]:
    for name, value in table.items():
        yield (*section, name)
        if isinstance(value, dict):
            yield from _keys_in(value, (*section, name))
