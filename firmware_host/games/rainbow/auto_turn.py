"""Turns the cards for a lone person, so that they press nothing but their answers."""

from firmware_host.games.rainbow.state import Verdict

# How long a verdict stays before the next card is asked for. The random wait comes on top.
GLANCE_US = 1_000_000
# Long enough to see why an answer was wrong, or to swap pots against bots.
STUDY_US = 3_000_000
LATECOMER_US = 6_000_000
# Bots may be first to this many cards in a row before the person is taken to have left.
PATIENCE = 5


class AutoTurn:
    def __init__(self) -> None:
        # When the next card will be asked for.
        self.due_us: int | None = None
        self._cards_without_press = 0
        self._latecomer = False

    def note_press(self) -> None:
        self._cards_without_press = 0

    def note_latecomer(self) -> None:
        """Makes the next gap between cards long enough to join in."""
        self._latecomer = True

    def after(self, verdict: Verdict, at_us: int, *, alone: bool) -> None:
        """Sets when the next card comes, unless the person seems to have left."""
        latecomer, self._latecomer = self._latecomer, False
        trap = verdict.call == "unplayable"
        if not trap:
            self._cards_without_press += 1
            if self._cards_without_press > (1 if alone else PATIENCE):
                return
        right = verdict.winner or (trap and not verdict.errors)
        look_us = GLANCE_US if alone and right else STUDY_US
        self.due_us = at_us + (LATECOMER_US if latecomer else look_us)
