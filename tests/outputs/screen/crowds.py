"""The gallery's views, with more seats than a screen has room for."""

from dataclasses import replace
from typing import get_args

from firmware_host.engine.league import Award, Standing
from firmware_host.engine.race import Finish, Race, Record
from firmware_host.engine.view.scenes import JoinScene, PodiumScene
from firmware_host.engine.view.view import Seat
from tests.outputs.screen.gallery import gallery

NAMES = ("Ada", "Bartholomew", "Cleo", "Dev", "Eli", "Fatima", "Gus")
SCENES = ("quiz", "timer", "podium", "league", "notice", "lobby", "phones", "pause", "idle")


def name_of(seat):
    return f"{NAMES[seat % len(NAMES)][:8]} {seat}"


def crowds(count, language="en"):
    """Seats 1 and 2 are wired. Scores fall from seat 2 on, and the last seat has the floor."""
    numbers = (2, *range(3, count + 1), 1)
    scores = {seat: (count - place) // 4 for place, seat in enumerate(numbers)}
    scores[2] += 1
    order = (count, *range(1, count))
    race = Race(tuple(Finish(s, 812_000 + 9100 * n, 9100 * n) for n, s in enumerate(order)))
    awards = get_args(Award)
    league = tuple(
        Standing(seat, place, count + 1 - place, awards[place % len(awards)], 12)
        for place, seat in enumerate(numbers, 1)
    )

    def crowded(view):
        scene, claimed = view.scene, any(seat.signal == "first" for seat in view.seats)
        changes = {"race": race, "claimant": count, "claims": (count,)}
        changes = {key: new for key, new in changes.items() if getattr(scene, key, None)}
        if isinstance(scene, JoinScene):
            changes = {"joined": tuple(sorted(numbers)), "vacant": (), "most": count}
        elif isinstance(scene, PodiumScene):
            records = (*scene.records[:2], Record("wins", numbers, 1))
            changes = {"standings": tuple(scores.items()), "league": league, "records": records}
        scored = not isinstance(scene, JoinScene)
        seats = tuple(
            Seat(
                seat,
                name_of(seat),
                "first" if seat == count and (claimed or "claimant" in changes) else "joined",
                1 if seat == count else None,
                scores[seat] if scored else None,
                phone="here" if seat > 2 else None,
            )
            for seat in sorted(numbers)
        )
        return replace(view, scene=replace(scene, **changes), seats=seats)

    views = gallery(language).items()
    return {name: crowded(view) for name, view in views if name.startswith(SCENES)}
