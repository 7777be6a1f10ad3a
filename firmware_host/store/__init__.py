"""What outlives a power cut: games, options, bests, guests and used cards, in SQLite."""

from firmware_host.store.folder import InUseError
from firmware_host.store.writer import Store, kept_game

__all__ = ["InUseError", "Store", "kept_game"]
