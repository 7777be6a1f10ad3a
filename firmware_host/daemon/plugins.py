"""Runs makers' code beside the box: a folder of plugins, and each `on_event`."""

import json
import logging
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from firmware_host.daemon.makers_code import (
    OnEvent,
    checked_on_event,
    error_line,
    import_file,
    modes_in,
)
from firmware_host.engine.events import Event
from firmware_host.engine.game_mode import GameMode
from firmware_host.engine.update import Update
from firmware_host.engine.view.text import phrase
from firmware_host.support.errors import BadInputError
from firmware_host.support.faults import Faults
from firmware_host.support.worker import FAULT_SHOWN_S, Worker

_log = logging.getLogger(__name__)

# Hours of play. Past this, a plugin that is behind misses the new events.
MAX_WAITING = 10_000
# A Pi Zero takes several seconds to import a large library.
IMPORT_S = 10.0
# A plugin is slow if it has not finished with an event this long after it happened.
SLOW_S = 1.0
# At shutdown, the plugins share this long to hear the last events.
CLOSING_S = 2.0
# While a plugin computes, the loop waits this long for the interpreter after each system call.
# Python's own interval is 5 ms.
SWITCH_S = 0.0002
_POLL_S = 0.25

_WORKER = phrase("the plugins")


def in_a_plugin() -> bool:
    return threading.current_thread().name == _WORKER.template


class Plugin:
    """One file, or one callback, on a thread of its own.

    A file is imported on the thread that will hear its events, because some objects, such as an
    SQLite connection, work only on the thread that made them.
    """

    def __init__(
        self, name: str, source: Path | OnEvent, faults: Faults, on_busy: Callable[[], None]
    ) -> None:
        self.name = name
        self.modes: Sequence[type[GameMode]] = ()
        self.on_event: OnEvent | None = None
        # Why it was left out.
        self.error: str | None = None
        self._file = source if isinstance(source, Path) else None
        self._source = source
        self._faults = faults
        self._on_busy = on_busy
        self._loaded = threading.Event()
        self._found: tuple[Sequence[type[GameMode]], OnEvent | None] | str = "it was not imported"
        # Each event stays here, with the time that it came, until it has been heard.
        self._waiting: deque[tuple[float, Event]] = deque()
        self._troubled_s: float | None = None
        self._traced = False
        self._worker = Worker(_WORKER, faults, self._step, finish=self._hear_waiting)

    def load(self, keep_waiting: Callable[[], bool]) -> None:
        self._worker.start()
        end_s = time.monotonic() + IMPORT_S
        while not self._loaded.wait(_POLL_S) and time.monotonic() < end_s:
            if not keep_waiting():
                return
        found = self._found
        if not self._loaded.is_set():
            found = f"it was still being imported after {IMPORT_S:g} s"
        if isinstance(found, str):
            self.error = found
            self._faults.report("plugin", self.name, f"Plugin {self.name} is left out: {found}.")
        else:
            self.modes, self.on_event = found

    def hear(self, events: Sequence[Event]) -> None:
        now_s = time.monotonic()
        self._waiting.extend((now_s, event) for event in events[: MAX_WAITING - len(self._waiting)])
        self._worker.wake()

    def watch(self) -> float | None:
        """Reports or clears its fault, from another thread. Returns when to look again."""
        now_s = time.monotonic()
        with suppress(IndexError):
            if (left_s := self._waiting[0][0] + SLOW_S - now_s) > 0:
                return left_s
            self._trouble(f"is slow: it has not finished with an event from {SLOW_S:g} s ago")
            return SLOW_S
        if self._troubled_s is None:
            return None
        if (left_s := self._troubled_s + FAULT_SHOWN_S - now_s) > 0:
            return left_s
        self._troubled_s = None
        self._faults.clear("plugin", self.name)
        return None

    def stop(self) -> None:
        self._worker.stop()

    def close(self, patience_s: float) -> None:
        if not self._worker.close(patience_s):
            unheard = len(self._waiting)
            _log.warning("Plugin %s is slow. Events that it missed: %d.", self.name, unheard)
            self._waiting.clear()

    def _step(self) -> None:
        if not self._loaded.is_set():
            self._found = self._find()
            self._loaded.set()
        self._hear_waiting()

    def _find(self) -> tuple[Sequence[type[GameMode]], OnEvent | None] | str:
        if not isinstance(self._source, Path):
            return (), self._source
        try:
            module = import_file(self._source)
            on_event = vars(module).get("on_event")
            checked = None if on_event is None else checked_on_event("on_event", on_event)
            return modes_in(module), checked
        # Not even sys.exit() may go unreported.
        except BaseException as error:  # noqa: BLE001
            if isinstance(error, BadInputError):
                return str(error).removesuffix(".")
            self._trace(error)
            return error_line(error, self._file)

    def _hear_waiting(self) -> None:
        # `close` may empty the queue at any moment.
        with suppress(IndexError):
            while self._waiting and self.on_event:
                self._on_busy()
                # By way of JSON, so that it is what --headless prints: lists, and not tuples.
                event = json.loads(json.dumps(self._waiting[0][1].as_json()))
                try:
                    self.on_event(event)
                except BaseException as error:  # noqa: BLE001
                    self._trace(error)
                    self._trouble(
                        f"failed on {event.get('event')}: {error_line(error, self._file)}"
                    )
                    self._on_busy()
                self._waiting.popleft()

    def _trace(self, error: BaseException) -> None:
        # One traceback is enough for a plugin that fails on every event.
        if not self._traced:
            self._traced = True
            _log.warning("Error in plugin %s.", self.name, exc_info=error)

    def _trouble(self, what: str) -> None:
        self._troubled_s = time.monotonic()
        self._faults.report("plugin", self.name, f"Plugin {self.name} {what}. Play goes on.")


class Plugins:
    """The output that hands each event to each plugin."""

    def __init__(self, faults: Faults) -> None:
        self.each: list[Plugin] = []
        self._faults = faults
        self._hearing: list[Plugin] = []
        self._usual_switch_s = sys.getswitchinterval()
        self._watcher = Worker(_WORKER, faults, self._watch)
        self._watcher.start()

    def add_folder(self, folder: Path, keep_waiting: Callable[[], bool] = lambda: True) -> None:
        """Loads a folder's plugins by name. `keep_waiting` is asked during a long import."""
        try:
            # macOS leaves a hidden ._NAME.py beside each file on the boot partition.
            paths = sorted(
                path
                for path in folder.iterdir()
                if path.suffix.lower() == ".py" and not (path.name[0] == "." or path.is_dir())
            )
        except FileNotFoundError:
            return
        except OSError as error:
            detail = f"The plugins in {folder} cannot be read ({error.strerror})."
            self._faults.report("plugin", folder.name, detail)
            return
        for path in paths:
            self.add(path.name, path, keep_waiting)

    def add(
        self, name: str, source: Path | OnEvent, keep_waiting: Callable[[], bool] = lambda: True
    ) -> None:
        sys.setswitchinterval(min(SWITCH_S, self._usual_switch_s))
        plugin = Plugin(name, source, self._faults, self._watcher.wake)
        self.each.append(plugin)
        plugin.load(keep_waiting)
        if plugin.on_event:
            self._hearing.append(plugin)
        else:
            plugin.stop()

    def show(self, update: Update) -> None:
        if update.events:
            for plugin in self._hearing:
                plugin.hear(update.events)

    def close(self) -> None:
        end_s = time.monotonic() + CLOSING_S
        for plugin in self._hearing:
            plugin.stop()
        for plugin in self._hearing:
            plugin.close(max(0, end_s - time.monotonic()))
        self._watcher.close(CLOSING_S)
        sys.setswitchinterval(self._usual_switch_s)

    def _watch(self) -> float | None:
        waits = [plugin.watch() for plugin in self._hearing]
        return min((wait_s for wait_s in waits if wait_s is not None), default=None)
