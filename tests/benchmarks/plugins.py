"""What a bad plugin costs: from a mocked press to its verdict, through the real loop."""

import logging
import sys
import threading
from statistics import median
from unittest import mock

from firmware_host.daemon import plugins
from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.loop import open_loop
from firmware_host.engine.events import Buzzed
from firmware_host.engine.presses import Control
from firmware_host.support.clock import RealClock
from tests.benchmarks.report import Row, report
from tests.catalogue import Config

QUIZ = {
    "box": {"mode": "quiz"},
    "seats": [{"buzzer": 17}],
    "host": {"yes": 24, "no": 25},
    "controls": {"second_yes_ms": 0, "repeat_ms": 0},
}
ROUND_US = 150_000


def main(quick):
    count = 10 if quick else 100
    logging.disable(logging.WARNING)
    alone = _verdicts_ms(None, count)
    hung = _verdicts_ms(threading.Event.wait, count)
    spinning = _verdicts_ms(_spin, count)
    with mock.patch.object(plugins, "SWITCH_S", sys.getswitchinterval()):
        usual = _verdicts_ms(_spin, count)
    logging.disable(logging.NOTSET)
    rows = [
        Row(name, _spell(ours), f"{peer}: {_spell(theirs)}", f"median under {most} ms more",
            median(ours) < median(alone) + most)
        for name, ours, peer, theirs, most in (
            ("A hung plugin", hung, "no plugin", alone, 0.5),
            ("A spinning plugin", spinning, "Python's own switch interval", usual, 2),
        )
    ]  # fmt: skip
    return report(f"From press to verdict, {count} presses each", rows)


def _spell(times_ms):
    return f"median {median(times_ms):.2f} ms, worst {max(times_ms):.2f} ms"


def _spin(over):
    while not over.is_set():
        pass


def _verdicts_ms(misbehave, count):
    over, delays_ms = threading.Event(), []

    class Stopwatch:
        def show(self, update):
            buzzes = [event for event in update.events if isinstance(event, Buzzed)]
            delays_ms.extend((loop.clock.now_us() - buzz.at_us) / 1000 for buzz in buzzes)

        def close(self):
            over.set()

    with open_loop(RealClock()) as loop, Daemon(Config.model_validate(QUIZ), loop) as daemon:
        daemon.add_plugins(on_event=misbehave and (lambda _: misbehave(over)))
        daemon.add_output(Stopwatch())
        panel, start_us = daemon.add_mock_buttons(), loop.clock.now_us() + ROUND_US
        for at_us in range(start_us, start_us + count * ROUND_US, ROUND_US):
            panel.press(Control(None, "yes"), at_us)
            panel.press(Control(1, "buzzer"), at_us + ROUND_US // 3)
            panel.press(Control(None, "yes"), at_us + ROUND_US // 2)
        loop.call_at(start_us + count * ROUND_US, loop.stop)
        daemon.run()
    assert len(delays_ms) == count
    return delays_ms
