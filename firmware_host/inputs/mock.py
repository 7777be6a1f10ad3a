"""A panel of buttons on gpiozero's mock pins, for the keyboard, the bots and the tests."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from heapq import heappop, heappush
from itertools import count

from gpiozero.pins.mock import MockFactory, MockPin

from firmware_host.config.buttons import PAD_BUTTONS
from firmware_host.config.model import Config
from firmware_host.engine.presses import Control, Edge, Line
from firmware_host.inputs.alerts import Alerts
from firmware_host.inputs.contact import CONFIRM_NS, HURRIED_NS
from firmware_host.inputs.pads import is_on_pad
from firmware_host.inputs.ranker import Ranker
from firmware_host.inputs.stream import Inputs
from firmware_host.inputs.zero import PinReader
from firmware_host.support.clock import Clock
from firmware_host.support.faults import Faults
from firmware_host.support.source import NEVER, NS_PER_MS

HOLD_NS = 15 * NS_PER_MS


class _TimedPin(MockPin):  # type: ignore[misc]
    """A mock pin that is told the time of each change, and keeps no history of them."""

    def drive(self, time_ns: int, closed: bool) -> None:
        # Ticks are seconds. A float would lose the nanoseconds after some weeks of uptime.
        self._last_change = Fraction(time_ns, 1_000_000_000)
        if closed:
            self.drive_low()
        else:
            self.drive_high()

    def _change_state(self, value: bool) -> bool:
        changed = value != bool(self.state)
        self._state = value
        return changed


class _Factory(MockFactory):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(revision="a02082", pin_class=_TimedPin)

    def spare_pin(self) -> _TimedPin:
        """A new pin each time. With USB keys, a panel has more lines than a header has pins."""
        _, info = next(self.board_info.find_pin(4))
        return _TimedPin(self, info)


class _ScriptedPins:
    """A source that drives its own pins as it is read, and so needs no thread."""

    lag_ns = 0

    def __init__(self, lines: Iterable[Line], now_ns: int) -> None:
        factory = _Factory()
        self._pins = {line: factory.spare_pin() for line in lines}
        self._reader = PinReader(self._pins, self.lag_ns, now_ns)
        self._script: list[tuple[int, int, Line, bool]] = []
        self._order = count()
        self.read_at_ns = now_ns

    def schedule(self, time_ns: int, line: Line, closed: bool) -> None:
        heappush(self._script, (time_ns, next(self._order), line, closed))

    def filenos(self) -> Sequence[int]:
        return ()

    def next_read_ns(self) -> int:
        # The edge keeps its scripted time, and nothing can be decided about it sooner.
        return self._script[0][0] + CONFIRM_NS if self._script else NEVER

    def read(self, now_ns: int) -> list[Edge]:
        self.read_at_ns = now_ns
        if not self._script or self._script[0][0] > now_ns:
            return []
        while self._script and self._script[0][0] <= now_ns:
            time_ns, _, line, closed = heappop(self._script)
            self._pins[line].drive(time_ns, closed)
        return self._reader.levels.read(now_ns)

    def close(self) -> None:
        self._reader.close()


def with_pads(config: Config) -> Config:
    """Gives each seat a pad beside its buzzer, on pins that no header has."""
    pins = count(100)
    seats = tuple(
        seat.model_copy(update={"buttons": tuple(next(pins) for _ in PAD_BUTTONS)})
        for seat in config.seats
    )
    return config.model_copy(update={"seats": seats})


class MockPanel:
    def __init__(self, config: Config, clock: Clock, faults: Faults) -> None:
        self._clock = clock
        self.button_map = config.button_map
        self._pins = _ScriptedPins(config.button_lines, clock.now_ns())
        # From one press to the next: any sooner would be the same press, or chatter.
        self._turn_ns = HOLD_NS + max(HURRIED_NS, config.inputs.release_ms * NS_PER_MS)
        # The times of the presses to come, for each button or whole pad.
        self._booked: dict[Control | int | None, list[int]] = {}
        alerts = Alerts(config, clock, faults)
        self.inputs = Inputs([self._pins], Ranker(config), alerts, clock)

    def press(self, control: Control, at_us: int | None = None) -> None:
        """Press and release, now or later. A button or pad that is busy then takes it next."""
        wanted_ns = 1000 * (self._clock.now_us() if at_us is None else at_us)
        time_ns = self._book(control, max(wanted_ns, self._pins.read_at_ns))
        for line in self.button_map[control]:
            self._pins.schedule(time_ns, line, True)
            self._pins.schedule(time_ns + HOLD_NS, line, False)

    def _book(self, control: Control, time_ns: int) -> int:
        key = control.seat if is_on_pad(control) else control
        over_ns = self._pins.read_at_ns - self._turn_ns
        booked = sorted(other for other in self._booked.get(key, ()) if other > over_ns)
        for other in booked:
            if abs(other - time_ns) < self._turn_ns:
                time_ns = other + self._turn_ns
        self._booked[key] = [*booked, time_ns]
        return time_ns
