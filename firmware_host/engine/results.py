"""What the table has achieved: the evening's league and records, and the bests that outlast it."""

from collections.abc import Callable, Mapping, Set
from dataclasses import replace

from firmware_host.engine.bests import Best
from firmware_host.engine.league import League
from firmware_host.engine.memory import BestSet, Note, Standings
from firmware_host.engine.race import Race, Records


class Results:
    """Bots are left out of all of them."""

    def __init__(
        self, standings: Standings, bests: Mapping[str, Best], note: Callable[[Note], None]
    ) -> None:
        self.standings = standings
        self._bests: dict[str, Best | None] = dict(bests)
        self._note = note

    def add_race(self, race: Race, bots: Set[int]) -> None:
        old = self.standings
        league = old.league.after_race(race, bots)
        if bots:
            race = Race(tuple(finish for finish in race.finishes if finish.seat not in bots))
        self.standings = Standings(league, old.records.after_race(race), old.practised)

    def add_game(self, scores: Mapping[int, int], winners: tuple[int, ...], bots: Set[int]) -> None:
        old, people = self.standings, tuple(seat for seat in winners if seat not in bots)
        league = old.league.after_game(scores, winners, bots)
        self.standings = Standings(league, old.records.after_win(people), old.practised)

    def add_practice(self, name: str) -> None:
        self.standings = replace(self.standings, practised=(*self.standings.practised, name))

    def go_back_to(self, league: League, records: Records) -> None:
        self.standings = Standings(league, records, self.standings.practised)

    def forget(self, seats: Set[int]) -> None:
        league, records = self.standings.league, self.standings.records
        kept = records if seats.isdisjoint(records.seats) else Records()
        self.go_back_to(league.among(league.tallies.keys() - seats), kept)

    def clear(self) -> None:
        self.standings = Standings()

    def best(self, course: str) -> Best | None:
        return self._bests.get(course)

    def set_best(self, course: str, best: Best | None) -> None:
        if best != self._bests.get(course):
            self._bests[course] = best
            self._note(BestSet(course, best))
