"""The only list of the games. Each is a folder here, whose `GAME` describes it.

A game's rules, gameplay, settings and scene are pure, and are imported with it. Its other parts
are optional, and are imported only by whoever needs them, which keeps pygame out of the judging:

    drawing    DRAWING   outputs.screen.parts.drawing.Drawing
    lights     LIGHTS    outputs.lights.render.Lighting
    pad        PAD       phone.pad.panel.Panels
    bot        BOT       engine.bots.BotMaker, such as a subclass of Bot
    story      STORY     outputs.terminal.narrator.Teller
    scenario   SCENARIO  tools.replay.lines.ScenarioFormat
    packs      PACKS     packs.shelf.Shelf

Its `fr.po`, `art/*.svg` and `cues/*.wav` are found by their names.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from firmware_host.engine.cues import SHARED_CUES
from firmware_host.engine.game import Game

_KEYS = (
    "rainbow",
    "sketch",
    "quiz",
    "timer",
)

GAMES: dict[str, Game] = {key: import_module(f"{__name__}.{key}").GAME for key in _KEYS}
CUES = SHARED_CUES | {cue: ms for game in GAMES.values() for cue, ms in game.cues.items()}


@cache
def parts(name: str) -> dict[str, Any]:
    """That part of each game that has it, by the game's key."""
    modules = {key: f"{__name__}.{key}.{name}" for key in GAMES}
    return {
        key: getattr(import_module(module), name.upper())
        for key, module in modules.items()
        if find_spec(module)
    }


def files_named(name: str) -> list[Path]:
    """Each game's file of this name, such as "art/pot.svg"."""
    paths = (Path(__file__).parent / key / name for key in GAMES)
    return [path for path in paths if path.is_file()]
