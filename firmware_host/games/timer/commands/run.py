"""Turns the glass, shows it on the outputs and in the terminal, and waits for the sand."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing

from rich.console import Console
from rich.control import Control
from rich.progress_bar import ProgressBar
from rich.segment import ControlType

from firmware_host.config.model import Config
from firmware_host.daemon.loop import Loop, open_loop
from firmware_host.engine.events import Event, SandRanOut, SandTurned
from firmware_host.engine.sand import SECOND_US, Sand
from firmware_host.engine.settings import Options
from firmware_host.engine.update import Update
from firmware_host.engine.view.names import on_a_clock
from firmware_host.engine.view.view import Glass, View
from firmware_host.games.timer.scene import TimerScene
from firmware_host.outputs import Output
from firmware_host.outputs.audio import open_audio
from firmware_host.outputs.lights import open_lights
from firmware_host.outputs.lights.sand import FLOURISH_US
from firmware_host.outputs.screen import Screen, has_display
from firmware_host.outputs.screen.messages import Closed, Message
from firmware_host.outputs.terminal.spool import spooled_printing
from firmware_host.support.clock import RealClock

# Time for the ports to open, so that the ring is seen full.
_LEAD_IN_US = 100_000
_BAR_STEP_US = 100_000
_WIDEST_BAR = 50
_CLEAR_LINE = Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2))


class Progress:
    """The sand in the terminal: a bar, or plain lines for a pipe or a log."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._has_bar = console.is_terminal and not console.is_dumb_terminal
        self._next_line_us: int | None = None

    def draw(self, glass: Glass, left_us: int) -> int:
        """Draws the time left, and returns how much will be left when it must be drawn again."""
        seconds = -(-left_us // SECOND_US)
        if self._has_bar:
            self._draw_bar(glass, left_us, on_a_clock(seconds))
            return (left_us - 1) // _BAR_STEP_US * _BAR_STEP_US
        if self._next_line_us is None or left_us <= self._next_line_us:
            self._console.out(f"{on_a_clock(seconds)} left", highlight=False)
            every = 1 if seconds <= 10 else 10 if seconds <= 60 else 60
            self._next_line_us = (seconds - 1) // every * every * SECOND_US
        return self._next_line_us

    def end(self, left_us: int) -> None:
        if self._has_bar:
            self._console.control(_CLEAR_LINE)
        left = on_a_clock(-(-left_us // SECOND_US))
        self._console.out(
            f"Stopped with {left} left." if left_us else "Time is up.", highlight=False
        )

    def _draw_bar(self, glass: Glass, left_us: int, label: str) -> None:
        width = max(1, min(_WIDEST_BAR, self._console.width - len(label) - 2))
        style = "red" if left_us <= glass.warning_us else "yellow"
        bar = ProgressBar(glass.sand.length_us, left_us, width, complete_style=style,
                          finished_style=style)  # fmt: skip
        with self._console:
            self._console.control(_CLEAR_LINE)
            self._console.out(label, style="bold", end=" ", highlight=False)
            self._console.print(bar, end="")
            # Return to the start of the line, so that a logged fault overwrites the bar.
            self._console.control(Control(ControlType.CARRIAGE_RETURN))


def run_timer(length_ms: int, config: Config, *, headless: bool) -> None:
    with open_loop(RealClock()) as loop, spooled_printing(loop.faults), ExitStack() as parts:
        outputs = [parts.enter_context(closing(each)) for each in _outputs(config, loop, headless)]
        run_sand(length_ms, config.options, outputs, Progress(Console()), loop)


def run_sand(
    length_ms: int, options: Options, outputs: Sequence[Output], progress: Progress, loop: Loop
) -> None:
    def show(scene: TimerScene, event: Event) -> None:
        update = Update(View(scene, event.at_us, glass=glass, options=options), (event,))
        for output in outputs:
            output.show(update)

    start_us = loop.clock.now_us() + _LEAD_IN_US
    glass = Glass(Sand.full(length_ms).started(start_us))
    end_us = start_us + glass.sand.length_us
    show(TimerScene("running", ()), SandTurned(start_us, glass.sand.length_us))
    while (left_us := glass.sand.left_us(loop.clock.now_us())) and not loop.stopping:
        loop.idle(end_us - progress.draw(glass, left_us))
    progress.end(left_us)
    if not left_us:
        show(TimerScene("time_up", ()), SandRanOut(end_us))
        loop.idle(end_us + FLOURISH_US)


def _outputs(config: Config, loop: Loop, headless: bool) -> Iterator[Output]:
    """Opens the outputs. The lights come last, so that they are the first to go dark."""

    def hear(message: Message) -> None:
        if isinstance(message, Closed):
            loop.stop()

    if not headless and has_display():
        yield Screen(config, loop.clock, loop.faults, hear, keyboard=False)
    yield open_audio(config, loop.clock, loop.faults)
    yield open_lights(config, loop.clock, loop.faults)
