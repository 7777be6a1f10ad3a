from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.loop import open_loop
from firmware_host.outputs.audio import player
from firmware_host.support.clock import RealClock
from tests.catalogue import Config


def test_the_sound_hears_that_the_screen_has_taken_the_display(monkeypatch):
    with open_loop(RealClock()) as loop, Daemon(Config(), loop) as daemon:
        told = []
        monkeypatch.setattr(
            player.CuePlayer, "display_changed", lambda _: (told.append(1), loop.stop())
        )
        daemon.add_mock_buttons()
        daemon.add_lights_and_sound()
        daemon.add_screen(keyboard=False)
        loop.call_at(loop.clock.now_us() + 60_000_000, loop.stop)
        daemon.run()
    assert told
