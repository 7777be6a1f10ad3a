"""The options as actions: in the Options menu, and as lists on the host's page."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from firmware_host.engine.actions.action import BACK, Action, Actor
from firmware_host.engine.evening import Evening
from firmware_host.engine.game import Game, options_of
from firmware_host.engine.menus.menu import Menu, Stack, item
from firmware_host.engine.option import Option, percent
from firmware_host.engine.view.text import Text, phrase

_LATER = {"next_round": phrase("From the next round"), "next_game": phrase("From the next game")}


def offered_options(evening: Evening) -> list[Option]:
    equipment = evening.equipment
    options = options_of(filter(equipment.can_play, equipment.games)).values()
    return [option for option in options if evening.preferences.values_of(option)]


def labels_of(evening: Evening, option: Option) -> dict[Any, Text | str]:
    """Each value's label. The config may have set a number between the usual steps."""
    labels, current = evening.preferences.values_of(option), evening.preferences.value_of(option)
    if current in labels:
        return labels
    labels[current] = percent(current) if option.listed else str(current)
    return dict(sorted(labels.items()))


def note_on(option: Option, playing: Game | None) -> Text | None:
    """When a change will count, if the game in play delays it, and otherwise what it is for."""
    in_use = playing and option in playing.options
    return (_LATER.get(option.takes_effect) if in_use else None) or option.blurb


def stepping(evening: Evening, option: Option) -> Action:
    """Steps the option to its next value."""
    labels, current = labels_of(evening, option), evening.preferences.value_of(option)
    steps = list(labels)
    following = steps[(steps.index(current) + 1) % len(steps)]
    return Action(
        option.name if option.packs_of else f"set_{option.name}",
        option.label,
        lambda actor: evening.choose(option, following, by_owner=actor.role == "owner"),
        "maintain" if option.owners else "run",
        about=current,
        value=labels[current],
    )


class OptionsMenu(Menu):
    """`paused` is the game whose pause it was opened from. `more` are listed after the options."""

    def __init__(
        self,
        evening: Evening,
        stack: Stack,
        paused: Game | None = None,
        more: Callable[[], Sequence[Action]] = tuple,
        *,
        locked: bool,
    ) -> None:
        super().__init__("options", phrase("Options"), lambda: list(self._list(more)), stack.back)
        self._evening = evening
        self._stack = stack
        self._paused = paused
        self._locked = locked

    def _list(self, more: Callable[[], Sequence[Action]]) -> Iterator[Action]:
        for option in offered_options(self._evening):
            if option.owners and self._locked:
                continue
            action = stepping(self._evening, option)._replace(blurb=note_on(option, self._paused))
            if option.packs_of:
                action = action._replace(run=partial(self._open_packs, option))
            elif option.listed:
                action = action._replace(run=partial(self._open_values, option))
            yield action
        yield from more()
        yield item("back", BACK, self._stack.back)

    def _open_values(self, option: Option, _: Actor) -> None:
        """The highest comes first, so that No moves down. Nothing changes until one is chosen."""
        items = [
            Action(str(value), label, partial(self._set, option, value))
            for value, label in reversed(labels_of(self._evening, option).items())
        ]
        cursor, stack = str(self._evening.preferences.value_of(option)), self._stack
        stack.append(Menu("values", option.label, lambda: items, stack.back, cursor=cursor))

    def _open_packs(self, option: Option, _: Actor) -> None:
        items = [
            Action(
                f"pack/{pack.name}",
                pack.title,
                partial(self._set, option, pack.name),
                value=str(len(pack.cards)),
            )
            for pack in self._evening.packs[option.packs_of or ""]
        ]
        self._stack.open_list("packs", option.label, items)

    def _set(self, option: Option, value: Any, actor: Actor) -> None:  # noqa: ANN401
        self._evening.choose(option, value, by_owner=actor.role == "owner")
        self._stack.back()
