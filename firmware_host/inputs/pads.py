"""Says which button a closure belongs to. On a pad that depends on the pad's other lines."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from firmware_host.engine.presses import Control, Line
from firmware_host.inputs.contact import Closure
from firmware_host.support.source import NEVER, NS_PER_MS

# A pad's lines count as closing together when they begin within this time.
CHORD_NS = 1 * NS_PER_MS


class Hit(NamedTuple):
    """A press that has not been ranked yet."""

    time_ns: int
    control: Control
    line: Line


def is_on_pad(control: Control) -> bool:
    return control.seat is not None and control.button != "buzzer"


@dataclass(eq=False)
class _Pad:
    buttons: dict[frozenset[Line], Control] = field(default_factory=dict)
    # While any of these lasts, the pad takes no other button.
    held: list[Closure] = field(default_factory=list)


class Decoder:
    def __init__(self, button_map: Mapping[Control, tuple[Line, ...]], tie_ns: int) -> None:
        """Two buttons of one pad that are less than `tie_ns` apart are a mash."""
        self._tie_ns = tie_ns
        self._singles: dict[Line, Control] = {}
        self._pads: dict[Line, _Pad] = {}
        self._chords: dict[_Pad, list[Closure]] = {}
        by_seat: dict[int | None, _Pad] = {}
        for control, lines in button_map.items():
            if is_on_pad(control):
                pad = by_seat.setdefault(control.seat, _Pad())
                pad.buttons[frozenset(lines)] = control
                self._pads.update(dict.fromkeys(lines, pad))
            else:
                self._singles[lines[0]] = control

    @property
    def undecided_ns(self) -> int:
        """The start of the earliest chord that another line could still join, or NEVER."""
        for chord in self._chords.values():
            return chord[0].start_ns
        return NEVER

    def decode(self, closures: list[Closure], settled_ns: int) -> list[Hit]:
        """Turns closures into hits. Give it all that began before `settled_ns`, in time order."""
        hits: list[Hit] = []
        for closure in closures:
            if pad := self._pads.get(closure.line):
                hits += self._finish_chords(closure.start_ns)
                self._add_to_pad(pad, closure)
            else:
                hits.append(Hit(closure.start_ns, self._singles[closure.line], closure.line))
        return hits + self._finish_chords(settled_ns) if self._chords else hits

    def _add_to_pad(self, pad: _Pad, closure: Closure) -> None:
        pad.held = [other for other in pad.held if other.end_ns > closure.start_ns]
        if pad in self._chords or not pad.held:
            self._chords.setdefault(pad, []).append(closure)
        pad.held.append(closure)

    def _finish_chords(self, settled_ns: int) -> list[Hit]:
        hits = []
        while self.undecided_ns + CHORD_NS < settled_ns:
            pad = next(iter(self._chords))
            chord = self._chords.pop(pad)
            if control := self._button_of(pad, chord):
                hits.append(Hit(chord[0].start_ns, control, chord[0].line))
        return hits

    def _button_of(self, pad: _Pad, chord: list[Closure]) -> Control | None:
        if control := pad.buttons.get(frozenset(closure.line for closure in chord)):
            return control
        # On an eight-pin pad, if a finger also clips the next button, only the first one counts.
        if len(chord) == 2 and chord[1].start_ns - chord[0].start_ns >= self._tie_ns:
            return pad.buttons.get(frozenset([chord[0].line]))
        return None
