"""The wrong file is refused in little memory, whichever command is given it."""

import sys
from pathlib import Path

import pytest

from tests.cli.forked import run_forked

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="limits a process as Linux does")

MIB = 1024 * 1024
# Far above what a refusal needs, and far below what a careless reader would take.
LIMITS = {"RLIMIT_DATA": 160 * MIB, "RLIMIT_CPU": 20}
SKETCH = '{"game": "sketch", "seats": 2, "board": ["red", "finish"], "deck": ['
MARKS = "a" + "\u0301" * 250_000 + "\u0316" * 250_000
WORDS, REPLAY, CHECK = ["words"], ["replay"], ["check", "--config"]
QUESTIONS = ["questions"]
RANK = ["rank", "--config", Path(__file__).parents[1] / "examples" / "console.toml"]

CASES = {
    "marks": (WORDS, lambda: MARKS, "limit of 60 letters"),
    "marks in a table": (WORDS, lambda: f"word,category\n{MARKS},blue", "limit of 60 letters"),
    "marks once decomposed": (WORDS, lambda: "\u0f73" * 340_000, "limit of 60 letters"),
    "marks in a question": (QUESTIONS, lambda: f"Q,A\n{MARKS}?,{MARKS}", "limit of 250 letters"),
    "too many questions": (QUESTIONS, lambda: "Why?\n" * 400_000, "limit of 10,000 rows"),
    "too many records": (QUESTIONS, lambda: "[" + '{"q":"?"},' * 200_000 + "]", "10,000 rows"),
    "empty lists": (QUESTIONS, lambda: "[" + "[]," * 690_000 + "]", "limit of 10,000 rows"),
    "junk": (REPLAY, lambda: "x\n" * 4 * MIB, "limit of 1,000,000 lines"),
    "longer junk": (REPLAY, lambda: "no JSON!\n" * 900_000, "line 1: is not JSON"),
    "one line": (REPLAY, lambda: "[" + "[]," * 2 * MIB, "line 1: is longer than the limit"),
    "blank cards": (REPLAY, lambda: SKETCH + "{}," * 300_000 + "{}]}", "deck[0].red: is missing"),
    "unknown keys": (
        REPLAY,
        lambda: SKETCH + "]" + "".join(f',"{n}":0' for n in range(90_000)) + "}",
        "has 90,001 mistakes",
    ),
    "blank lines": (RANK, lambda: "\n" * 32 * MIB, "limit of 4,000,000 lines"),
    "a log": (RANK, lambda: "all is well\n" * 2 * MIB, "the header is missing"),
    "one row": (RANK, lambda: "ab," * 10 * MIB, "line 1: is longer than the limit"),
    "dots": (CHECK, lambda: "k" + ".a" * 990 + " = 1", "line 1: is nested too deeply"),
    "dots on many lines": (
        CHECK,
        lambda: "a = " + ("{x = [\n], " + "b." * 40 + "b = ") * 40 + "1" + "}" * 40,
        "too deep to be a setting",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_huge_or_deep_file_gets_one_message(tmp_path, case):
    words, content, message = CASES[case]
    (path := tmp_path / "wrong").write_text(content(), encoding="utf-8")
    result = run_forked([*words, path], tmp_path, LIMITS)
    path.unlink()
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr
