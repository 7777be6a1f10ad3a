"""Dash: the first seat to take three steps wins.

A buzzer takes a step. So does typing the secret word that a phone shows, backwards.

This is the smallest whole game, and the one to copy. It goes in `firmware_host/games/`, with its
key in the list in `games/__init__.py`. The lights, the bot and the cue are optional.
"""

from firmware_host.games.dash.gameplay import DashPlay
from firmware_host.games.dash.rules import DashState

from firmware_host.engine.game import Game
from firmware_host.engine.view.text import phrase

GAME = Game(
    "dash",
    phrase("Dash"),
    DashPlay,
    state=DashState,
    # Plays `cues/step.wav`, and keeps the next cue waiting for 100 ms.
    cues={"step": 100},
    # Offers `buzzbox demo dash`, with no setting changed.
    demo={},
)
