import os
import subprocess
import sys

from tests.waiting import PATIENCE_S

STOPPED_WHILE_LOADING = """
import atexit, threading
# Registered first, so it runs after pygame's own handler.
atexit.register(lambda: print("open" if speaker.mixer.get_init() else "shut"))

from firmware_host.config.model import config_model
from firmware_host.games import CATALOGUE
from firmware_host.outputs.audio import player, speaker
from firmware_host.support.clock import RealClock
from firmware_host.support.faults import Faults

loading = threading.Event()
speaker.load_cues = lambda *_: (loading.set(), threading.Event().wait())
player.LINGER_S = -2
sound = player.CuePlayer(config_model(CATALOGUE)(), RealClock(), Faults())
loading.wait()
sound.close()
"""


def test_a_box_stopped_while_its_cues_load_leaves_the_mixer_to_that_thread():
    done = subprocess.run(
        [sys.executable, "-c", STOPPED_WHILE_LOADING],
        env=os.environ | {"SDL_AUDIODRIVER": "dummy"},
        capture_output=True,
        text=True,
        timeout=PATIENCE_S,
        check=True,
    )
    assert done.stdout.split()[-1] == "open"
