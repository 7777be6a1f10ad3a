"""The screen: the work in a frame, the frame rate, the cost of standing still, and memory.

Everything draws into a real window on Xvfb, in software, so the X server's own copying is not
counted. The peer is the usual pygame loop given the same sprites: it draws the whole picture
and flips, sixty times a second, and makes each sprite when it is first needed. Xvfb has no vertical
blank, so a real display adds its wait for one.
"""

import multiprocessing
import os
import statistics
import threading
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pygame

from firmware_host.outputs.screen.display import open_display
from firmware_host.outputs.screen.painter import Painter
from firmware_host.outputs.screen.window import REDRAW_US, Window
from firmware_host.support.child import Parent
from firmware_host.support.clock import RealClock
from tests.benchmarks._presses import press_to_frame_ms
from tests.benchmarks.report import Row, report
from tests.catalogue import WindowSpec
from tests.outputs.screen.gallery import LARGEST, gallery
from tests.outputs.screen.played import rainbow_views
from tests.outputs.screen.watcher import Watcher
from tests.outputs.screen.xvfb import xvfb

SIZE = 1280, 720
SETUP = WindowSpec(SIZE, keyboard=True)
MOVING = ("rainbow-open", "rainbow-zero", "sketch-drawing", "timer-running", "podium")
VIEWS = gallery()
MOUNTINGS = {
    "1280×720": WindowSpec(SIZE),
    "1920×1080": WindowSpec(LARGEST),
    "1920×1080, rotated": WindowSpec(LARGEST[::-1], rotate=90),
    "1920×1080, table view": WindowSpec(LARGEST, sides=(None,) * 4),
}
FIRST_FRAME_MS = 16
PRESS_MS = REDRAW_US / 1000 + 5


def main(quick):
    seconds = 2 if quick else 10
    with (
        xvfb(size="1920x1920") as name,
        mock.patch.dict(os.environ, DISPLAY=name, SDL_VIDEODRIVER="x11"),
    ):
        rows = [_frame_work(name, 30 if quick else 180) for name in MOVING]
        for how, spec in MOUNTINGS.items():
            rows += _first_frames(how, spec, 6 if quick else 30)
        rows += [_press_to_frame(game, 9 if quick else 45) for game in ("rainbow", "quiz")]
        peer_rate, peer_cpu = _usual_loop(seconds)
        rate = _frame_rate(seconds)
        rows.append(Row("Frames a second", f"{rate:.1f}", f"{peer_rate:.1f}", "60", rate >= 59.5))
        for keyboard, where in ((False, "on a box"), (True, "on a laptop, reading keys")):
            cpu = _still_cpu(keyboard, seconds)
            measure = f"A still scene, {where}"
            rows.append(Row(measure, f"{cpu:.2%}", f"{peer_cpu:.1%}", "2% of a core", cpu < 0.02))
        mib = _peak_mib()
        measure = "The screen's peak memory, after every scene at 1920×1080"
        rows.append(Row(measure, f"{mib:.0f} MiB", "", "120 of the box's 200", mib <= 120))
    return report("The screen, at 1280×720 unless a row says otherwise", rows)


def _painter():
    return Painter(open_display(SETUP), SETUP, tuple("QCMP"))


def _draw_everything(painter, backdrop):
    painter.surface.blit(backdrop)
    for sprite, area, alpha in painter.frame.placed:
        sprite.set_alpha(alpha)
        painter.surface.blit(sprite, area)
    pygame.display.flip()


def _frame_work(name, frames):
    """From the scene's start, sprites still unmade. Frames that are not asked for don't count."""
    painter, ours, peers = _painter(), [], []
    backdrop = painter.surface.copy()
    for now_us in range(0, frames * REDRAW_US, REDRAW_US):
        change_us = painter.frame.next_change_us
        if ours and (change_us is None or change_us > now_us):
            continue
        start = time.thread_time()
        pygame.display.update(painter.paint(VIEWS[name], now_us))
        middle = time.thread_time()
        _draw_everything(painter, backdrop)
        ours.append(1000 * (middle - start))
        peers.append(1000 * (time.thread_time() - middle))
    pygame.display.quit()
    median = statistics.median(ours)
    figure = f"{median:.2f} ms (from cold, {ours[0]:.0f} ms)"
    peer = f"{statistics.median(peers):.2f} ms"
    return Row(f"A frame's work, median: {name}", figure, peer, "4 ms", median < 4)


def _first_frames(how, spec, cards):
    """Processor time, through a whole game at level 4. The first card is counted too."""
    views = rainbow_views(cards=cards, level=4)
    ours, peers = (_first_frame_ms(views, spec, prepared=each) for each in (True, False))
    return [
        Row(
            f"The first frame of a {name}, {how}",
            _spread(ours[phase]),
            _spread(peers[phase]),
            f"{FIRST_FRAME_MS} ms",
            max(ours[phase]) <= FIRST_FRAME_MS,
        )
        for name, phase in (("card", "open"), ("verdict", "closed"))
    ]


def _first_frame_ms(views, spec, *, prepared):
    painter, times, last = Painter(open_display(spec), spec, None), defaultdict(list), None
    for view in views:
        start = time.thread_time()
        pygame.display.update(painter.paint(view, view.since_us))
        if (phase := getattr(view.scene, "phase", None)) != last:
            times[phase].append(1000 * (time.thread_time() - start))
        last = phase
        while prepared and painter.prepare():
            pass
        painter.paint(view, view.since_us + 1_000_000)
    pygame.display.quit()
    return times


def _press_to_frame(game, count):
    """By the clock, from the first contact. The 2 ms that confirm a press are part of it."""
    ours, peers = (press_to_frame_ms(game, LARGEST, count, usual=each) for each in (False, True))
    measure = f"Press to its frame, {game}, 1920×1080"
    return Row(measure, _spread(ours), _spread(peers), f"{PRESS_MS:.1f} ms", max(ours) <= PRESS_MS)


def _spread(times_ms):
    return f"median {statistics.median(times_ms):.1f}, worst {max(times_ms):.1f} ms"


def _usual_loop(seconds):
    painter, clock, frames = _painter(), pygame.Clock(), 0
    backdrop = painter.surface.copy()
    painter.paint(VIEWS["pause"], 10**7)
    start, cpu = time.monotonic(), time.thread_time()
    while (elapsed := time.monotonic() - start) < seconds:
        pygame.event.get()
        _draw_everything(painter, backdrop)
        clock.tick(60)
        frames += 1
    pygame.display.quit()
    return frames / elapsed, (time.thread_time() - cpu) / elapsed


def _frame_rate(seconds):
    """The screen's own loop, run here so that its frames can be counted, while sand runs."""
    view, frames = VIEWS["sketch-drawing"], []
    ours, theirs = multiprocessing.Pipe()
    ours.send((view, -RealClock().now_us()))
    threading.Timer(seconds + 1, ours.send, [None]).start()
    update = pygame.display.update

    def counted(areas):
        update(areas)
        frames.append(time.monotonic())

    with mock.patch("pygame.display.update", counted), suppress(EOFError):
        Window(Parent(theirs), SETUP).run()
    steady = [frame for frame in frames if frame > frames[-1] - seconds]
    return (len(steady) - 1) / (steady[-1] - steady[0])


def _still_cpu(keyboard, seconds):
    def cpu_ns():
        threads = Path(f"/proc/{watcher.pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in threads)

    with Watcher(keyboard=keyboard, size=SIZE) as watcher:
        watcher.show(VIEWS["pause"])
        watcher.next()
        time.sleep(1)
        before = cpu_ns()
        time.sleep(seconds)
        return (cpu_ns() - before) / 1e9 / seconds


def _peak_mib():
    card = VIEWS["rainbow-open"]
    with Watcher(keyboard=False, size=LARGEST) as watcher:
        watcher.next()
        for serial, view in enumerate(VIEWS.values()):
            watcher.show(view)
            time.sleep(0.1)
            # The answer to a card shows that the screen has kept up.
            watcher.show(replace(card, scene=replace(card.scene, serial=-serial)))
            watcher.next()
        status = Path(f"/proc/{watcher.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024
