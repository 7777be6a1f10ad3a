from firmware_host.daemon.assembly import Daemon
from firmware_host.daemon.laptop import StopAfterWin
from firmware_host.daemon.loop import open_loop
from firmware_host.support.clock import VirtualClock
from tests.catalogue import Bots
from tests.phone.table import phone_config, words_at
from tests.waiting import wait_for


class Teams:
    """Scans the codes on the screen, and then checks every phone at each change."""

    def __init__(self):
        self.links = {}
        self.readings = [{}]

    def show(self, update):
        self.links.update(getattr(update.view.scene, "phone_links", ()))
        allowed = {
            seat: [word.text for word in secret.words] for seat, secret in update.secrets.items()
        }
        if allowed != self.readings[-1]:
            assert getattr(update.view.scene, "secret", None) is None
            wait_for(lambda: self._on_phones() == allowed)
            self.readings.append(allowed)

    def _on_phones(self):
        return {seat: words for seat, link in self.links.items() if (words := words_at(link))}

    def close(self):
        pass


def test_a_whole_game_of_sketch_is_read_from_phones(caplog):
    config = phone_config(extra='[sketch]\nreveal = "phone"\nboard = "short"')
    teams = Teams()
    with open_loop(VirtualClock()) as loop, Daemon(config, loop, seed=1) as daemon:
        panel = daemon.add_mock_buttons()
        daemon.add_phones()
        daemon.add_output(teams)
        daemon.add_output(Bots(panel.press, loop, daemon.equipment.wired_seats, 1, "sketch"))
        daemon.add_output(StopAfterWin(loop, 0))
        daemon.run()
    # The loop logs an output's failed assertion, and plays on.
    assert not caplog.text
    assert {seat for reading in teams.readings for seat in reading} == {1, 2, 3, 4}
    assert teams.readings[-1] == {}
