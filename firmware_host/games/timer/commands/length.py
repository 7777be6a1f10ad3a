"""A length of time, as people type it and as the terminal shows it."""

import re
from decimal import Decimal

from firmware_host.engine.sand import DAY_MS
from firmware_host.support.errors import BadInputError

_LENGTH = re.compile(r"-?(\d+:){0,2}(\d+\.?\d*|\.\d+)", re.ASCII)
_EXAMPLES = "Give seconds such as 90 or 2.5, minutes such as 1:30, or hours such as 1:30:00"


def parse_length_ms(text: str) -> int:
    def refusal(problem: str, cure: str = _EXAMPLES) -> BadInputError:
        return BadInputError("SECONDS", f"{text[:40]!r} {problem}", cure)

    if not _LENGTH.fullmatch(text.strip()):
        raise refusal("is not a length of time")
    seconds, *later_fields = map(Decimal, text.split(":"))
    if seconds.is_signed():
        raise refusal("is negative")
    for field in later_fields:
        if field >= 60:
            raise refusal("has 60 or more after a colon")
        seconds = seconds * 60 + field
    if seconds * 1000 > DAY_MS:
        raise refusal("is longer than a day", "Give 24:00:00 or less")
    if seconds * 1000 < 1:
        raise refusal("leaves no time to count")
    return round(seconds * 1000)
