"""A real Screen, and what it says."""

import multiprocessing
import queue

from firmware_host.config.model import config_model
from firmware_host.engine.update import Update
from firmware_host.games import CATALOGUE
from firmware_host.outputs.screen import Screen
from firmware_host.support.clock import RealClock
from firmware_host.support.faults import Faults
from tests.waiting import PATIENCE_S


class Watcher:
    def __init__(self, *, keyboard=True, clock=None, size=(800, 480), **more):
        screen = {"fullscreen": False, "width": size[0], "height": size[1]}
        self.faults = Faults()
        self.messages = queue.Queue()
        config = config_model(CATALOGUE).model_validate({"screen": screen})
        self.screen = Screen(
            config, clock or RealClock(), self.faults, self.messages.put, keyboard, **more
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.screen.close()

    def show(self, view):
        self.screen.show(Update(view))

    def next(self):
        return self.messages.get(timeout=PATIENCE_S)

    @property
    def pid(self):
        (child,) = (each for each in multiprocessing.active_children() if each.name == "screen")
        return child.pid
