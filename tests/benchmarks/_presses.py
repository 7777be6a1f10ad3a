"""Times mocked presses through the real daemon and the screen's process, to their frames."""

import os
import zlib
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.loop import open_loop
from firmware_host.engine.messages import FrameShown, ScreenChanged
from firmware_host.engine.presses import Control
from firmware_host.engine.view import scenes
from firmware_host.games.quiz.scene import QuizScene
from firmware_host.games.rainbow.scene import RainbowScene
from firmware_host.support.clock import RealClock
from tests.catalogue import Config, laptop_config

YES = Control(None, "yes")
# A quick player, and longer than any button rests.
THINKING_US = 600_000


def press_to_frame_ms(game, size, count, *, usual):
    """With `usual`, the screen's process runs the usual pygame loop instead of ours."""
    screen = {"fullscreen": False, "width": size[0], "height": size[1]}
    settings = {
        "rainbow": {"level": 1, "cards": 60, "practice": False},
        "quiz": {"points_to_win": 0, "asked_by": "host"},
        "controls": {"second_yes_ms": 0},
    }
    config = laptop_config(Config.model_validate({"screen": screen, **settings}))
    with TemporaryDirectory() as folder:
        log = Path(folder, "frames")
        with (
            mock.patch(
                "firmware_host.outputs.screen.process.main", partial(_logging_main, log, usual)
            ),
            open_loop(RealClock()) as loop,
            Daemon(config, loop, seed=4) as daemon,
        ):
            player = _Player(loop, daemon.add_mock_buttons(), game, count)
            daemon.add_screen(keyboard=False)
            daemon.add_output(player)
            loop.call_at(loop.clock.now_us() + (15 + 2 * count) * 1_000_000, loop.stop)
            daemon.run()
        assert len(player.timed) >= count, f"the game stalled at {player.scene}"
        frames = [tuple(map(int, line.split())) for line in log.read_text().splitlines()]
    return [
        (next(at for at, shown in frames if at > press_us and shown == mark) - press_us) / 1000
        for press_us, mark in player.timed
    ]


def _mark(view):
    return zlib.crc32(repr(view.scene).encode())


class _Player:
    """Starts the game, and then times every press. Each of them changes the picture."""

    def __init__(self, loop, panel, game, count):
        self._loop, self._panel, self._game, self._count = loop, panel, game, count
        self._seats = cycle((1, 2, 3, 4))
        self._view = self._pressed_us = self._answer = None
        self.timed = []

    def show(self, update):
        seen, self._view = self._view, update.view
        if seen and seen.scene == update.view.scene:
            return
        if self._pressed_us:
            self.timed.append((self._pressed_us, _mark(update.view)))
            self._pressed_us = None
        # The first wait lets the screen's process start.
        at_us = self._loop.clock.now_us() + (THINKING_US if seen else 4_000_000)
        self._loop.call_at(at_us, partial(self._play, update.view.scene))

    @property
    def scene(self):
        return self._view.scene

    def close(self):
        pass

    def _play(self, scene):
        if len(self.timed) >= self._count:
            self._loop.stop()
        elif scene == self.scene and (control := self._choose(scene)):
            at_us = self._loop.clock.now_us() + 5000
            self._panel.press(control, at_us)
            if isinstance(scene, RainbowScene | QuizScene):
                self._pressed_us = at_us

    def _choose(self, scene):
        match scene:
            case scenes.IdleScene():
                return Control(None, "no")
            case scenes.MenuScene(items=items):
                return Control(None, [item.key for item in items].index(self._game) + 1)
            case scenes.JoinScene(joined=joined) if len(joined) < 4:
                return Control(len(joined) + 1, "buzzer")
            case RainbowScene(phase="open", floor=None) if scene.countdown:
                # The card is hidden once a seat has the floor, so solve it now.
                self._answer = scene.circle.index(scene.card.call(1, scene.side)) + 1
                return Control(next(self._seats), "buzzer")
            case RainbowScene(phase="open") if scene.floor:
                return Control(None, self._answer)
            case RainbowScene(phase="open" | "waiting"):
                return None
            case QuizScene(phase="armed"):
                return Control(next(self._seats), "buzzer")
        return YES


def _logging_main(path, usual, setup, parent, **_):
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from firmware_host.outputs.screen.window import Window

    with path.open("w", buffering=1) as file:
        last = None

        def log(view):
            nonlocal last
            if view is not last:
                print(RealClock().now_us(), _mark(view), file=file)
                last = view

        class Logging(Window):
            def _draw(self, *arguments):
                super()._draw(*arguments)
                log(self._view)

        if usual:
            _usual_loop(setup, parent, log)
        else:
            Logging(parent, setup).run()


def _usual_loop(setup, parent, log):
    """Looks for news sixty times a second, makes sprites as they are needed, and flips."""
    import pygame

    from firmware_host.outputs.screen.display import open_display
    from firmware_host.outputs.screen.painter import Painter

    painter, clock, serial = Painter(open_display(setup), setup, None), pygame.Clock(), None
    parent.send(ScreenChanged(True))
    view, _ = parent.receive()
    while True:
        pygame.event.get()
        while parent.has_news():
            view, _ = parent.receive()
        painter.paint(view, RealClock().now_us())
        pygame.display.flip()
        log(view)
        if painter.serial not in (None, serial):
            serial = painter.serial
            parent.send(FrameShown(serial, RealClock().now_us()))
        parent.beat()
        clock.tick(60)
