import pytest

from firmware_host.outputs.screen.gamepads.layouts import BUZZ, ENCODER, GAMEPAD, Greeting
from tests.outputs.screen.gallery import SMALLEST, gallery, painter

NOW_US = 100_000_000


@pytest.mark.parametrize("plan", [GAMEPAD, ENCODER, BUZZ])
def test_the_legend_has_every_button_and_goes_away_by_itself(plan):
    view, artist = gallery("fr")["rainbow-open"], painter(SMALLEST)
    greeting = Greeting("seated", 2, plan, NOW_US)

    def added(now_us):
        artist.paint(view, now_us)
        usual = len(artist.frame.written)
        artist.paint(view, now_us, greeting)
        return len(artist.frame.written) - usual

    assert added(NOW_US) > len(plan.buttons)
    assert artist.frame.next_change_us <= NOW_US + 10_000_000
    assert added(NOW_US + 10_000_000) == 0
