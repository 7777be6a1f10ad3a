"""Tells the table which button is in trouble."""

from collections.abc import Mapping

from firmware_host.config.lines import line_label
from firmware_host.config.model import Config
from firmware_host.engine.presses import Line
from firmware_host.engine.view.names import control_name
from firmware_host.engine.view.text import Text, phrase
from firmware_host.inputs.contact import State
from firmware_host.support.clock import Clock
from firmware_host.support.faults import Faults
from firmware_host.support.source import NEVER, NS_PER_MS

# Long enough for the table to read about a loss, and to play the card again.
LOSS_SHOWN_NS = 10_000 * NS_PER_MS

_ADVICE: dict[State, str] = {
    "stuck": "stays closed, and is ignored until it opens. Free the button, and check that it "
    "is wired to COM and NO, not NC",
    "chattering": "chatters, and is ignored until it rests. Look for a loose wire, and fit a "
    "4.7 kΩ pull-up",
}


class Alerts:
    def __init__(self, config: Config, clock: Clock, faults: Faults) -> None:
        self._button_map = config.button_map
        self._seat_names = config.seat_names
        self._clock = clock
        self._faults = faults
        self._stuck: Mapping[Line, State] = {}
        self._stuck_names: set[Text] = set()
        self._loss_names: set[Text] = set()
        # When the losses are taken off the screen, or NEVER.
        self.due_ns = NEVER

    def lost(self, line: Line) -> None:
        self._report_loss(line, "lost edges, so its level was read again")

    def late(self, line: Line) -> None:
        self._report_loss(line, "gave an edge too late to be ranked at its own time")

    def update(self, stuck: Mapping[Line, State], now_ns: int) -> None:
        if stuck != self._stuck:
            self._show_stuck(stuck)
        if now_ns >= self.due_ns:
            self.due_ns = NEVER
            while self._loss_names:
                self._faults.clear("edges_lost", self._loss_names.pop())

    def _show_stuck(self, stuck: Mapping[Line, State]) -> None:
        names = {self._name(line, set(stuck)): line for line in stuck}
        for name in self._stuck_names - names.keys():
            self._faults.clear("stuck", name)
        for name, line in names.items():
            self._faults.report("stuck", name, f"{line_label(line)} {_ADVICE[stuck[line]]}.")
        self._stuck, self._stuck_names = stuck, set(names)

    def _report_loss(self, line: Line, what: str) -> None:
        name = self._name(line, {line})
        self._loss_names.add(name)
        self.due_ns = self._clock.now_ns() + LOSS_SHOWN_NS
        cure = "Look for a noisy line with `buzzbox doctor`, or for a program that hogs the box"
        self._faults.report("edges_lost", name, f"{line_label(line)} {what}. {cure}.")

    def _name(self, line: Line, troubled: set[Line]) -> Text:
        """Names the line's button. On five lines it takes two to tell, so one names the pad."""
        controls = [control for control, lines in self._button_map.items() if line in lines]
        for control in controls:
            if troubled.issuperset(self._button_map[control]):
                return control_name(control, self._seat_names)
        return phrase("pad ({name})", name=self._seat_names[(controls[0].seat or 0) - 1])
