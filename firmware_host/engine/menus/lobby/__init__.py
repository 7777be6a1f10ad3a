"""Before a game: who plays, as whom, and by which rules."""
