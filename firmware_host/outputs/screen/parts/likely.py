"""Guesses the views that may follow a race, so that the screen can prepare them."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from firmware_host.engine.race import Finish, Race
from firmware_host.engine.view.view import Scene, Signal, View
from firmware_host.outputs.screen.parts.crowd import LEGIBLE
from firmware_host.outputs.screen.parts.tokens import seats_in_play


def firsts(view: View, signal: Signal, scene: Callable[[int, Race], Scene]) -> Iterator[View]:
    """A view for each seat that may still come first. `scene` is given that seat and its race."""
    playing = seats_in_play(view)
    entered = sum(seat.signal in ("first", "ranked", "error") for seat in playing)
    # A whole crowd's sprites would push each other out of the cache. Wired seats come first.
    for leader in [seat for seat in playing if seat.signal == "first"] or playing[:LEGIBLE]:
        others = [seat for seat in playing if seat is not leader]
        others.sort(key=lambda seat: seat.rank or len(playing))
        racers = [leader, *others][: max(1, entered)]
        race = Race(tuple(Finish(seat.number, 0, 0) for seat in racers))
        lit = replace(leader, signal=signal, rank=1)
        seats = tuple(lit if seat is leader else seat for seat in view.seats)
        yield replace(view, scene=scene(leader.number, race), seats=seats)
