"""Notes that wait to be written."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator
from typing import assert_never

from firmware_host.engine.memory import (
    BestSet,
    CardRenewed,
    CardUsed,
    ClockNoted,
    CodeKept,
    Fact,
    GameWithdrawn,
    Note,
    OptionSet,
    PackUsedUp,
    SavedEvening,
    SavedGame,
)

MAX_GAMES = 100
MAX_FACTS = 3000


class Backlog:
    """A queue of notes that stays small, however long the disk is unavailable.

    A note replaces the one that it makes out of date. Past the limits, the oldest games and
    facts are dropped; the evening, options, bests and used words never are.
    """

    def __init__(self, max_games: int = MAX_GAMES, max_facts: int = MAX_FACTS) -> None:
        self._max_games = max_games
        # A game's snapshot, and then its clock if that has moved on.
        self._games: dict[int, list[Note]] = {}
        self._facts: deque[Fact] = deque(maxlen=max_facts)
        self._others: dict[Hashable, Note] = {}
        self._used_up: set[str] = set()
        # For each pack, whether a card is now in use. Thousands of notes would take a megabyte.
        self._cards: defaultdict[str, dict[str, bool]] = defaultdict(dict)

    def add(self, notes: Iterable[Note]) -> None:  # noqa: C901
        for note in notes:
            match note:
                case SavedGame():
                    self._games[note.id] = [note]
                case ClockNoted():
                    earlier = self._games.get(note.game_id, [])
                    snapshot = [saved for saved in earlier if not isinstance(saved, ClockNoted)]
                    self._games[note.game_id] = [*snapshot, note]
                case Fact():
                    self._facts.append(note)
                case BestSet():
                    self._others[BestSet, note.course] = note
                case SavedEvening() | CodeKept():
                    self._others[type(note).__name__] = note
                case GameWithdrawn(game_id):
                    self._games[game_id] = [note]
                    kept = [fact for fact in self._facts if fact.game_id != game_id]
                    self._facts = deque(kept, self._facts.maxlen)
                case OptionSet():
                    self._others[OptionSet, note.name] = note
                case CardUsed() | CardRenewed():
                    self._cards[note.pack][note.key] = isinstance(note, CardUsed)
                case PackUsedUp():
                    self._used_up.add(note.pack)
                    self._cards[note.pack].clear()
                case _:
                    assert_never(note)
            if len(self._games) > self._max_games:
                del self._games[min(self._games)]

    def __iter__(self) -> Iterator[Note]:
        for notes in self._games.values():
            yield from notes
        yield from self._facts
        yield from self._others.values()
        # Before the cards, which are those that came after it.
        yield from map(PackUsedUp, self._used_up)
        for pack, cards in self._cards.items():
            for key, used in cards.items():
                yield CardUsed(pack, key) if used else CardRenewed(pack, key)
