"""The real daemon on the real clock and a thread of this process, with mocked buttons."""

import threading
import time
from contextlib import contextmanager
from pathlib import Path

from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.loop import Loop
from firmware_host.engine.presses import Control
from firmware_host.support.clock import RealClock
from tests.catalogue import parse_config
from tests.waiting import wait_for

_PHONES = '[phone]\nenabled = true\nlisten = "127.0.0.1"\nport = 0\n'


class Party:
    """An output, which stands for the players' eyes on the big screen."""

    def __init__(self):
        self.update = None
        self.events = []
        # Set once the daemon is made.
        self.loop = self.panel = None

    @property
    def view(self):
        return self.update.view

    @property
    def scene(self):
        return self.view.scene

    @property
    def url(self):
        return wait_for(lambda: self.update and self.view.join_url)

    def wait_for_scene(self, kind, **fields):
        def showing():
            scene = self.scene
            right = isinstance(scene, kind) and fields.items() <= vars(scene).items()
            return right and scene

        return wait_for(showing)

    def press(self, button):
        """Presses one of the host's wired buttons, and waits for the view to change."""
        before = self.view
        self.loop.post(lambda: self.panel.press(Control(seat=None, button=button)))
        wait_for(lambda: self.view != before)
        # Longer than the button is held.
        time.sleep(0.3)

    def show(self, update):
        self.update = update
        self.events += update.events

    def close(self):
        pass


@contextmanager
def open_party(toml="", seed=1, modes=()):
    config, party = parse_config(_PHONES + toml, Path("party.toml")), Party()
    loop = Loop(RealClock())
    with Daemon(config, loop, seed) as daemon:
        daemon.add_plugins(modes)
        party.loop, party.panel = loop, daemon.add_mock_buttons()
        daemon.add_phones()
        daemon.add_output(party)
        thread = threading.Thread(target=daemon.run)
        thread.start()
        try:
            yield party
        finally:
            loop.stop()
            thread.join()
    loop.close()
