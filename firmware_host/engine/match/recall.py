"""Whether a stored game can be played on the box as it is set up today."""

from firmware_host.engine.equipment import Equipment
from firmware_host.engine.game import Game
from firmware_host.engine.memory import SavedGame
from firmware_host.engine.view.faults import Fault
from firmware_host.engine.view.text import phrase


def obstacle(equipment: Equipment, game: Game, saved: SavedGame) -> Fault | None:
    """What keeps the game from being resumed, if anything does."""
    people, wired = saved.seats.keys() - saved.bots, set(equipment.wired_seats)
    lost = [] if equipment.has_phones else sorted(people - wired)
    if equipment.only_game:
        if game.key == equipment.only_game and wired <= people and not (lost or saved.bots):
            return None
        return Fault(
            "withheld",
            game.title,
            f"The saved game of {game.key} does not fit the config's seats or its [box] mode, so "
            "a new game has started. The history keeps its scores.",
        )
    if lost:
        seat, name = lost[0], saved.seats[lost[0]]
        return Fault(
            "withheld",
            phrase("seat {number} ({name})", number=seat, name=name),
            f"The saved game of {game.key} is not offered, because the config has no seat "
            f"{seat} ({name}). Put the seat back to resume it; a new game replaces it.",
        )
    if not all(equipment.can_play(game, seat) for seat in people):
        return Fault(
            "withheld",
            phrase("the pots"),
            f"The saved game of {game.key} is not offered, because the config has no "
            "[shared] buttons. Put them back to resume it; a new game replaces it.",
        )
    return None
