"""The kinds of line that a button can be on. A new kind is one module, and one entry in `KINDS`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from pkgutil import resolve_name
from typing import Any, Generic, Literal, TypeGuard, TypeVar

from firmware_host.config.inputs import InputsConfig
from firmware_host.config.keys import Key, Mistake
from firmware_host.engine.presses import Line
from firmware_host.support.faults import Faults
from firmware_host.support.source import OnLost, Source

# Named and not imported, because each kind's module imports the config.
KINDS = (
    "firmware_host.inputs.gpio:GPIO",
    "firmware_host.inputs.usb:USB",
)

LineRole = Literal["button", "lamp"]
_Own = TypeVar("_Own", bound=Line)


class LineKind(ABC, Generic[_Own]):
    """Parses and opens one kind of line. It is used only at start-up, or to name a fault."""

    # Such as "USB". In lower case and with a colon, it begins each of the kind's lines.
    name: str
    # For each role that the kind can fill: what such a line is called, and how to write one.
    forms: Mapping[LineRole, tuple[str, str]]

    @abstractmethod
    def parse(self, value: object, role: LineRole, /) -> _Own | None:
        """A config's value in its one spelling, or None if it is not of this kind.

        Raises ValueError("problem. Cure") if it is of this kind, but wrong.
        """

    @abstractmethod
    def resolution_us(self, settings: InputsConfig) -> int:
        """Two presses closer than this are a dead heat."""

    @abstractmethod
    def open(
        self,
        lines: Sequence[_Own],
        settings: InputsConfig,
        on_lost: OnLost,
        faults: Faults,
        now_ns: int,
        /,
    ) -> Source: ...

    def owns(self, line: Line) -> TypeGuard[_Own]:
        return str(line).startswith(f"{self.name.lower()}:")

    def label(self, line: _Own) -> str:
        return str(line)

    def device(self, line: _Own) -> str | None:  # noqa: ARG002
        """What samples this line together with others, and so knows their true order."""
        return None

    def mistakes(self, keys: Mapping[_Own, Key]) -> Iterable[Mistake]:  # noqa: ARG002
        """What is wrong with the kind's lines in one config. `keys` says where each is written."""
        return ()

    def require(self) -> None:
        """Raises BuzzboxError if this machine cannot read such lines. It must claim no device."""


def kinds() -> list[LineKind[Any]]:
    return [resolve_name(name) for name in KINDS]


def kind_of(line: Line) -> LineKind[Any]:
    return next(kind for kind in kinds() if kind.owns(line))


def line_label(line: Line) -> str:
    return kind_of(line).label(line)


def parse_line(value: object, role: LineRole) -> Line:
    able: list[LineKind[Line]] = [kind for kind in kinds() if role in kind.forms]
    for kind in able:
        if (line := kind.parse(value, role)) is not None:
            return line
    nouns = " nor ".join(kind.forms[role][0] for kind in able)
    raise ValueError(f"this is neither {nouns}. Write {ways_to_write(role)}")


def ways_to_write(role: LineRole) -> str:
    return ", or ".join(kind.forms[role][1] for kind in kinds() if role in kind.forms)
