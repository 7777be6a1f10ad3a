"""Random hands at tables with practice, latecomers, delays and each length."""

from hypothesis import given, settings
from hypothesis import strategies as st

from firmware_host.games.rainbow.scene import PracticeScene, RainbowScene
from firmware_host.games.rainbow.settings import RainbowSettings
from tests.engine.rig import Rig
from tests.games.rainbow.tables import after_power_cut
from tests.games.test_gameplay_properties import layouts, mash, rngs

GAPS_MS = (0, 1, 100, 400, 800, 1600, 1600, 5000, 12_000)
BUTTONS = [*range(1, 8), "centre", "centre", *["buzzer"] * 5, "yes", "yes"]


@settings(max_examples=30)
@given(rngs, layouts, st.sampled_from(["15_cards", "5_minutes"]), st.integers(1, 3))
def test_no_card_is_lost_every_save_opens_and_the_game_ends(rng, layout, length, people):
    options = {
        "level": rng.randint(1, 4),
        "length": length,
        "delays": rng.choice(["off", "automatic"]),
    }
    rig = Rig(layout=layout, seed=rng.getrandbits(32), options=options, practice=True)
    rig.start("rainbow", *range(1, people + 1))
    size = RainbowSettings(length=length).deck_size
    for step in range(600):
        rig.wait(rng.choice(GAPS_MS))
        if rig.state["winners"]:
            assert rig.saved.finished
            return
        if step > 120:
            rig.press("yes", after_ms=11_000)
        elif rng.random() < 0.04:
            rig.pause()
            if any(item.key == "undo" and item.enabled for item in rig.scene.items):
                rig.choose("undo")
            assert after_power_cut(rig).state == rig.state
            rig.choose("resume")
        else:
            mash(rig, rng, BUTTONS, 0)
        if not rig.state["winners"]:
            assert isinstance(rig.scene, RainbowScene | PracticeScene)
            piles = [rig.state["deck"], rig.state["discard"], *rig.state["scores"]]
            assert sum(piles) + (rig.scene.phase == "open") == size
            assert min(piles) >= 0
    raise AssertionError(f"stuck at {rig.scene}")
