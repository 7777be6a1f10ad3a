"""The views of a real game."""

from types import SimpleNamespace

from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.laptop import StopAfterWin
from firmware_host.daemon.loop import open_loop
from firmware_host.support.clock import VirtualClock
from tests.catalogue import Bots, Config, laptop_config


def rainbow_views(**settings):
    """From the idle scene to the last card, as four bots play."""
    updates = []
    config = laptop_config(Config.model_validate({"rainbow": settings}))
    with open_loop(VirtualClock()) as loop, Daemon(config, loop, seed=4) as daemon:
        panel = daemon.add_mock_buttons()
        daemon.add_output(Bots(panel.press, loop, daemon.equipment.wired_seats, 4, "rainbow"))
        daemon.add_output(StopAfterWin(loop, 0))
        daemon.add_output(SimpleNamespace(show=updates.append, close=lambda: None))
        daemon.run()
    return [update.view for update in updates]
