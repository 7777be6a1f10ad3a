"""Whatever has the buttons now: a menu, a lobby or a game."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from firmware_host.engine.actions.action import Action
from firmware_host.engine.actions.hints import not_now
from firmware_host.engine.presses import Press
from firmware_host.engine.race import Race
from firmware_host.engine.view.secret import Secret
from firmware_host.engine.view.text import Text
from firmware_host.engine.view.view import Glass, Prompt, Scene, Signal


class Picture(NamedTuple):
    """The part of the view that an activity decides. Seats not in `signals` are absent."""

    scene: Scene
    prompts: tuple[Prompt, ...] = ()
    signals: Mapping[int, Signal] = MappingProxyType({})
    ranks: Mapping[int, int] = MappingProxyType({})
    scores: Mapping[int, int] = MappingProxyType({})
    glass: Glass | None = None
    secrets: Mapping[int, Secret] = MappingProxyType({})


class Activity:
    """Not an ABC, whose `isinstance` is slow. mypy checks the abstract methods."""

    @abstractmethod
    def picture(self) -> Picture: ...

    def actions(self) -> Iterable[Action]:
        """What may be done now. A press takes the first that is bound to its button."""
        return ()

    def moves(self, picture: Picture) -> Iterable[Action]:
        """A running game's actions, for phones. Wired buttons make these moves through `take`."""
        del picture
        return ()

    def take(self, press: Press) -> bool:
        """Uses a press directly, as a race must. False leaves it to the actions."""
        del press
        return False

    def repeat(self, press: Press) -> None:
        """The same button again, too soon to be a second command."""

    def why_not(self, press: Press) -> Text | None:
        """What to tell whoever made a press that did nothing. None says nothing."""
        return not_now(press)

    @property
    def deadline_us(self) -> int | None:
        return None

    def expire(self) -> None:
        """Called at the deadline. It must move or clear the deadline."""
        raise NotImplementedError


def buzzer_of(press: Press) -> int | None:
    """The seat whose buzzer this is. On a pad, the centre is the buzzer."""
    return press.seat if press.button in ("buzzer", "centre") else None


def pot_of(press: Press) -> int | None:
    return press.button if isinstance(press.button, int) else None


def race_signals(race: Race, first: int | None) -> dict[int, Signal]:
    shown: dict[int, Signal] = {
        finish.seat: "error" if finish.right is False else "ranked" for finish in race.finishes
    }
    return shown | {first: "first"} if first else shown
