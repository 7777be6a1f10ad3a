"""One playing of a game: its clock, claims, undo and podium."""
