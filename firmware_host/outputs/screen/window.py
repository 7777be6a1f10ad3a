"""The screen's own loop: takes the latest view, draws when something moves, reports input."""

import logging
from contextlib import closing, suppress
from dataclasses import replace

import pygame

from firmware_host.engine.deadlines import earliest
from firmware_host.engine.messages import FrameShown, ScreenChanged, ShortcutPressed
from firmware_host.engine.presses import Control
from firmware_host.engine.view.view import View
from firmware_host.outputs.screen import keys
from firmware_host.outputs.screen.display import NoDisplayError, check_connected, open_display
from firmware_host.outputs.screen.gamepads.devices import Gamepads
from firmware_host.outputs.screen.gamepads.layouts import Greeting
from firmware_host.outputs.screen.messages import Closed, Lost, Pressed, WindowSpec
from firmware_host.outputs.screen.painter import Painter
from firmware_host.outputs.screen.pointers import Pointers
from firmware_host.outputs.screen.scenes.notices import UndrawableScene
from firmware_host.support.child import BEAT_S, Parent
from firmware_host.support.clock import RealClock
from firmware_host.support.ink.keeper import AlbumKeeper, InkSpec

_log = logging.getLogger(__name__)

REDRAW_US = 1_000_000 // 60
# SDL's events cannot be awaited together with a pipe, so poll the keys as often as USB reports.
KEYS_US = 10_000
EVENTS_US = 100_000
REOPEN_DISPLAY_US = 2_000_000

_STARTS_OVER = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.KEYMAPCHANGED)


class Window:
    def __init__(self, parent: Parent, spec: WindowSpec, ink: InkSpec | None = None) -> None:
        self._parent = parent
        self._spec = spec
        self._clock = RealClock()
        self._view: View | None = None
        self._skew_us = 0
        self._shown_serial: int | None = None
        # Both on this process's clock. A still picture has no next frame.
        self._frame_us: int | None = 0
        self._beat_us = 0
        self._drawn_us = 0
        self._keeper = AlbumKeeper(ink)
        self._album = self._keeper.album
        self._pointers = Pointers(self._album)
        self._gamepads = Gamepads(spec.gamepad_seats, parent.send, self._greet)
        self._greeting: Greeting | None = None
        self._logged: set[type] = set()

    def run(self) -> None:
        """Runs until the daemon closes the pipe, which raises EOFError."""
        with closing(self._keeper):
            while True:
                try:
                    self._show(open_display(self._spec))
                except NoDisplayError as error:
                    self._parent.send(Lost(str(error)))
                finally:
                    pygame.display.quit()
                retry_us = self._clock.now_us() + REOPEN_DISPLAY_US
                while self._clock.now_us() < retry_us:
                    self._receive(retry_us)

    def _show(self, surface: pygame.Surface) -> None:
        painter = self._new_painter(surface)
        # A finger that was down when a display went will never be heard to lift.
        self._pointers = Pointers(self._album)
        self._parent.send(ScreenChanged(True))
        if self._spec.gamepad_seats:
            self._gamepads.start()
        only_keys = False
        while True:
            events = self._await_keys() if only_keys else pygame.event.get()
            if events:
                self._handle(events, painter)
                if any(event.type in _STARTS_OVER for event in events):
                    painter = self._new_painter(pygame.display.get_surface() or surface)
            inking = self._exchange_ink()
            poll_us = KEYS_US if self._spec.keyboard or inking else EVENTS_US
            now_us = self._clock.now_us()
            if self._frame_us is not None and now_us >= self._frame_us:
                self._draw(painter, self._frame_us, now_us)
            if now_us >= self._beat_us:
                check_connected()
                self._gamepads.look()
                self._parent.beat()
                self._beat_us = now_us + round(BEAT_S * 1e6)
            until_us = now_us + poll_us
            if self._frame_us is not None:
                until_us = min(until_us, self._frame_us)
            self._prepare(painter, until_us)
            generation = self._album.generation
            self._receive(until_us)
            if generation not in (None, self._album.generation):
                # The old painter holds pictures of the forgotten guests' drawings.
                painter = self._new_painter(painter.surface)
            still = self._frame_us is None and painter.prepared
            only_keys = self._spec.keyboard and still and not inking

    def _await_keys(self) -> list[pygame.Event]:
        """Polls only the keys for a while, which spares a laptop the rest of the loop."""
        for _ in range(EVENTS_US // KEYS_US):
            if (events := pygame.event.get()) or self._parent.has_news(KEYS_US / 1e6):
                return events
        return pygame.event.get()

    def _exchange_ink(self) -> bool:
        """Swaps strokes with the phones' server. Returns whether more may come or go soon."""
        easel, mirror = self._album.easel, self._keeper.mirror
        if received := bool(mirror and mirror.receive()):
            self._show_ink()
        unsent = bool(mirror and mirror.send())
        return received or unsent or bool(easel and easel.open)

    def _show_ink(self) -> None:
        """Asks for a frame, no sooner than the usual rate allows."""
        paced_us = max(self._clock.now_us(), self._drawn_us + REDRAW_US)
        self._frame_us = earliest(self._frame_us, paced_us)

    def _prepare(self, painter: Painter, until_us: int) -> None:
        """Prepares likely views until then, or until a new view arrives."""
        while not (painter.prepared or self._clock.now_us() >= until_us or self._parent.has_news()):
            # If a likely view cannot be drawn, `_paint` deals with that when it comes.
            with suppress(Exception):
                painter.prepare()

    def _receive(self, until_us: int) -> None:
        """Sleeps until then, or until there is a new view. Views that queued up are skipped."""
        timeout_s = max(0, until_us - self._clock.now_us()) / 1e6
        while self._parent.has_news(timeout_s):
            self._view, self._skew_us = self._parent.receive()
            names = {seat.number: seat.name for seat in self._view.seats}
            self._album.follow(self._view.easel, self._view.guest_generation, names)
            self._frame_us, timeout_s = 0, 0
        self._keeper.tend(self._parent.send)

    def _draw(self, painter: Painter, due_us: int, now_us: int) -> None:
        self._frame_us, self._drawn_us = None, now_us
        if self._view is None:
            return
        pygame.display.update(self._paint(painter, self._view, now_us + self._skew_us))
        if (
            not self._spec.keyboard
            and (drawable := bool(painter.frame.targets)) != pygame.mouse.get_visible()
        ):
            pygame.mouse.set_visible(drawable)
        if (serial := painter.serial) is not None and serial != self._shown_serial:
            self._parent.send(FrameShown(serial, self._clock.now_us() + self._skew_us))
            self._shown_serial = serial
        if (change_us := painter.frame.next_change_us) is not None:
            # Counting from when the frame was due keeps the rate, however late the wake-up.
            paced_us = (due_us if now_us - due_us < REDRAW_US else now_us) + REDRAW_US
            self._frame_us = max(paced_us, change_us - self._skew_us)

    def _paint(self, painter: Painter, view: View, now_us: int) -> list[pygame.Rect]:
        """Paints the view or, if that raises, an apology. A restart would meet the same view."""
        try:
            return painter.paint(view, now_us, self._greeting)
        except Exception:  # noqa: BLE001
            if (kind := type(view.scene)) not in self._logged:
                self._logged.add(kind)
                _log.exception("The screen cannot draw a %s.", kind.__name__)
        self._view, self._greeting = replace(view, scene=UndrawableScene()), None
        with suppress(Exception):
            return painter.paint(self._view, now_us)
        self._view = replace(self._view, prompts=())
        return painter.paint(self._view, now_us)

    def _handle(self, events: list[pygame.Event], painter: Painter) -> None:
        frame = painter.frame
        controls: list[Control | None] = []
        for event in events:
            if self._pointers.handle(event, frame, painter.surface.size):
                self._show_ink()
            match event.type:
                case pygame.KEYDOWN if self._spec.keyboard and event.scancode in keys.SHORTCUTS:
                    self._parent.send(ShortcutPressed(keys.SHORTCUTS[event.scancode]))
                case pygame.KEYDOWN:
                    controls.append(keys.CONTROLS.get(event.scancode))
                case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                    controls.append(frame.control_at(event.pos))
                case pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                    self._parent.send(ScreenChanged(event.type != pygame.WINDOWMINIMIZED))
                case pygame.QUIT:
                    self._parent.send(Closed())
                case _:
                    controls.append(self._gamepads.handle(event, self._view))
        self._report(controls)

    def _greet(self, greeting: Greeting) -> None:
        self._greeting = greeting._replace(since_us=self._clock.now_us() + self._skew_us)
        self._frame_us = 0

    def _report(self, controls: list[Control | None]) -> None:
        seats = {None, *(seat.number for seat in self._view.seats)} if self._view else {None}
        real = dict.fromkeys(each for each in controls if each and each.seat in seats)
        if real and self._spec.keyboard:
            self._parent.send(Pressed(tuple(real)))

    def _new_painter(self, surface: pygame.Surface) -> Painter:
        self._frame_us = 0
        names = keys.buzzer_keys() if self._spec.keyboard else None
        return Painter(surface, self._spec, names, self._album)
