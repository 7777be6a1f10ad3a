"""The public functions and classes that do I/O. Import them from `firmware_host`."""

import json
import time
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Literal, Self

from firmware_host.config.load import load_config, parse_config
from firmware_host.daemon import laptop
from firmware_host.daemon.makers_code import OnEvent, checked_on_event
from firmware_host.daemon.plugins import in_a_plugin
from firmware_host.daemon.run import run_box
from firmware_host.engine.arguments import MOST_SECONDS, as_number, as_text, one_of, wrong_type
from firmware_host.engine.game_mode import GameMode, checked_mode
from firmware_host.engine.presses import Control, Press
from firmware_host.engine.sand import DAY_MS, Sand
from firmware_host.engine.update import Update
from firmware_host.engine.view.view import Glass, Scene, View
from firmware_host.games import CATALOGUE
from firmware_host.inputs import open_inputs
from firmware_host.outputs.lights import open_lights
from firmware_host.outputs.lights.spi import require_chains_fit
from firmware_host.support.clock import Clock, RealClock, VirtualClock
from firmware_host.support.errors import BadInputError, BuzzboxError
from firmware_host.support.faults import Faults

StrPath = str | PathLike[str]


def play(
    *,
    modes: Sequence[type[GameMode]] = (),
    config: StrPath | None = None,
    state: StrPath | None = None,
    save: bool = True,
    on_event: OnEvent | None = None,
) -> None:
    """`buzzbox play`, with your own modes in the menu. Returns when the window is closed.

    It saves in the folder `state`, or else in the user's own, unless `save` is False.
    `on_event` is given each event as a dict, in order, on a thread of its own.
    """
    modes = _checked_arguments("play", modes, on_event)
    state_dir = _state_dir("play", state, save)
    own = load_config(_as_path("play: config", config) if config else None, CATALOGUE)
    # A mode must be playable even if the config lists fewer seats than it needs.
    seats = max([laptop.seats_for(own), *(int(mode.fewest_seats) for mode in modes)])
    console = laptop.laptop_config(own, count=seats)
    laptop.play(console, state_dir=state_dir, save=save, modes=modes, on_event=on_event)


def run(
    config: StrPath,
    *,
    modes: Sequence[type[GameMode]] = (),
    state: StrPath | None = None,
    save: bool = True,
    on_event: OnEvent | None = None,
) -> None:
    """`buzzbox run`, with the other arguments as in `play`. Returns on SIGTERM or Ctrl-C."""
    modes = _checked_arguments("run", modes, on_event)
    state_dir, path = _state_dir("run", state, save), _as_path("run: config", config)
    run_box(path, CATALOGUE, state_dir=state_dir, save=save, modes=modes, on_event=on_event)


def _state_dir(method: str, state: object, save: object) -> Path | None:
    if not isinstance(save, bool):
        raise wrong_type(f"{method}: save", "True or False", save)
    if state and not save:
        raise ValueError(f"{method}: give state or save=False, but not both")
    return _as_path(f"{method}: state", state) if state else None


def _checked_arguments(method: str, modes: object, on_event: object) -> list[type[GameMode]]:
    if in_a_plugin():
        cure = 'Put the call under `if __name__ == "__main__":`'
        raise BuzzboxError(f"A plugin cannot {method} a second box. {cure}.")
    if on_event is not None:
        checked_on_event(f"{method}: on_event", on_event)
    if not isinstance(modes, Iterable):
        raise wrong_type(f"{method}: modes", "a list of classes", modes)
    return [checked_mode(f"{method}: each mode", mode) for mode in modes]


def _as_path(what: str, path: object) -> Path:
    if not isinstance(path, str | PathLike):
        raise wrong_type(what, "a path", path)
    return Path(path)


def _as_us(what: str, seconds: object, least: float = 0) -> int:
    return round(as_number(what, seconds, least, MOST_SECONDS) * 1e6)


class Buzzers:
    """Up to eight buttons, each between a BCM pin and ground, ranked as the box ranks them.

    The first pin is seat 1. `source` and `chip` are the config's `[inputs]` keys. The source
    "mock" opens no pins: `press` scripts its presses, and its races take no real time.
    """

    def __init__(
        self,
        pins: Sequence[int],
        *,
        source: Literal["kernel", "gpiozero", "mock"] = "kernel",
        chip: str = "",
    ) -> None:
        if isinstance(pins, str) or not isinstance(pins, Iterable):
            raise wrong_type("Buzzers: pins", "a list of pin numbers", pins)
        pins = list(pins)
        if not pins:
            raise ValueError("Buzzers needs at least one pin")
        for pin in pins:
            if not isinstance(pin, int | str):
                raise wrong_type("Buzzers: each pin", "a BCM number", pin)
        if source not in ("kernel", "gpiozero", "mock"):
            cure = 'Use "kernel", "gpiozero" or "mock"'
            raise BadInputError("Buzzers", f"there is no source {source!r}", cure)
        chip = as_text("Buzzers: chip", chip)
        # By way of a config's text, so that a wrong pin gets the config's own message.
        seats = ", ".join(f"{{buzzer = {json.dumps(pin)}}}" for pin in pins)
        real = "kernel" if source == "mock" else source
        inputs = f"{{source = {json.dumps(real)}, chip = {json.dumps(chip)}}}"
        config = parse_config(f"seats = [{seats}]\ninputs = {inputs}", Path("Buzzers"), CATALOGUE)
        self._seats = len(pins)
        self._closed = False
        self._clock: Clock = VirtualClock() if source == "mock" else RealClock()
        self._panel = None
        if source == "mock":
            from firmware_host.inputs.mock import MockPanel

            self._panel = MockPanel(config, self._clock, Faults())
            self._inputs = self._panel.inputs
        else:
            self._inputs = open_inputs(config, self._clock, Faults())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Releases the pins."""
        if not self._closed:
            self._closed = True
            self._inputs.close()

    def press(self, seat: int, *, after: float = 0.0) -> None:
        """With the mock source, presses a seat's button `after` seconds into the next race."""
        if self._panel is None:
            raise ValueError('Buzzers.press: only source="mock" can press its own buttons')
        seat = one_of("Buzzers.press: seat", seat, range(1, self._seats + 1))
        at_us = self._clock.now_us() + _as_us("Buzzers.press: after", after)
        self._panel.press(Control(seat, "buzzer"), at_us)

    def race(self, *, window: float = 1.0, timeout: float | None = None) -> list[Press]:
        """Each seat's first press from now on, fastest first.

        It ends `window` seconds after the first press, or when every seat has pressed. It is
        empty if nobody presses in `timeout` seconds.
        """
        window_us = max(1, _as_us("Buzzers.race: window", window))
        if self._closed:
            raise ValueError("Buzzers.race: the buzzers are closed")
        start_us, end_us = self._clock.now_us(), None
        if timeout is not None:
            # What is left of a caller's own deadline may well be negative.
            end_us = start_us + _as_us("Buzzers.race: timeout", timeout, -MOST_SECONDS)
        ranking: dict[int | None, Press] = {}
        while len(ranking) < self._seats:
            due_us = self._inputs.next_read_us(end_us)
            if due_us is None and self._panel:
                cure = "Call press() first, or give a timeout"
                raise BuzzboxError(f"Buzzers.race would wait for ever for a mock press. {cure}.")
            self._clock.wait(self._inputs.filenos(), due_us)
            presses, watermark_us, _ = self._inputs.read()
            for press in presses:
                if press.at_us >= start_us and (end_us is None or press.ranked_us < end_us):
                    if not ranking:
                        end_us = press.ranked_us + window_us
                    ranking.setdefault(press.seat, press)
            if end_us is not None and watermark_us >= end_us:
                break
        return list(ranking.values())


class Sandglass:
    """The sand on a config's rings. It runs by itself, while your program does other things."""

    def __init__(self, config: StrPath) -> None:
        path = _as_path("Sandglass: config", config)
        settings = load_config(path, CATALOGUE)
        if not settings.rings:
            raise BadInputError(path, "has no ring for the sand", "Add a [[rings]] section")
        require_chains_fit(settings.rings, path)
        self._options = settings.options
        self._clock = RealClock()
        self._sand: Sand | None = None
        self._closed = False
        # With no seats, it leaves their lamps' pins free.
        self._lights = open_lights(settings.model_copy(update={"seats": ()}), self._clock, Faults())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Puts the rings out, and releases them."""
        self._closed, self._sand = True, None
        self._lights.close()

    @property
    def seconds_left(self) -> float:
        return self._sand.left_us(self._clock.now_us()) / 1e6 if self._sand else 0.0

    def turn(self, seconds: float) -> None:
        """Starts again from full, and returns at once."""
        seconds = as_number("Sandglass.turn: seconds", seconds, 0.001, DAY_MS // 1000)
        if self._closed:
            raise ValueError("Sandglass.turn: the sandglass is closed")
        self._show(Sand.full(round(seconds * 1000)).started(self._clock.now_us()))

    def pause(self) -> None:
        if self._sand and self.seconds_left:
            self._show(self._sand.stopped(self._clock.now_us()))

    def resume(self) -> None:
        if self._sand:
            self._show(self._sand.started(self._clock.now_us()))

    def wait(self) -> None:
        """Returns when no sand is running: it has run out, or is paused."""
        while (sand := self._sand) and sand.running and (left_s := self.seconds_left):
            # In short naps, since another thread may pause or turn it.
            time.sleep(min(left_s, 0.05))

    def _show(self, sand: Sand) -> None:
        self._sand = sand
        view = View(Scene(), self._clock.now_us(), glass=Glass(sand), options=self._options)
        self._lights.show(Update(view))
