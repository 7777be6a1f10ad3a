"""SIGTERM, Ctrl-C and a closed terminal ask for a clean stop, with the lights put out."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def stop_on_signals(stop: Callable[[], None], wake_fileno: int = -1) -> Iterator[None]:
    """Calls `stop` on a signal, and writes to `wake_fileno`, since Windows' `select` sleeps on."""
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(wake_fileno))
            for number in _stop_signals():
                undo.callback(signal.signal, number, signal.signal(number, lambda *_: stop()))
        yield


def _stop_signals() -> Iterator[signal.Signals]:
    yield signal.SIGINT
    yield signal.SIGTERM
    if sys.platform == "win32":
        yield signal.SIGBREAK
    # nohup ignores SIGHUP, so that the command outlives its terminal.
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        yield signal.SIGHUP
