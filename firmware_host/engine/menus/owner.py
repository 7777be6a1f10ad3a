"""The owner's menu: the host's page, the live test and Power off, behind a kiosk's lock."""

from collections.abc import Callable
from functools import partial

from firmware_host.engine.actions.action import HOST_PAGE, Action, Actor
from firmware_host.engine.actions.activity import Activity
from firmware_host.engine.evening import Evening
from firmware_host.engine.events import PowerOffAsked
from firmware_host.engine.menus.interludes import LiveTesting
from firmware_host.engine.menus.menu import Stack, item, submenu
from firmware_host.engine.menus.options import OptionsMenu
from firmware_host.engine.menus.pairing import Pairing
from firmware_host.engine.menus.unlocking import CodeLock, Unlocking
from firmware_host.engine.view.text import phrase

_FOR_THE_OWNER = phrase("For the owner")


class OwnersMenu:
    def __init__(self, evening: Evening, stack: Stack, rest: Callable[[], None]) -> None:
        self._evening = evening
        self._stack = stack
        self._rest = rest
        self._lock = CodeLock(evening.equipment.owner_code)
        # The menu that the code last opened, and the phone that pressed Unlock, if one did.
        self._opened: tuple[Activity, str | None] | None = None

    @property
    def owners(self) -> tuple[str | None, ...]:
        """The devices that count as the owner's. A kiosk has some only while its menu is open."""
        if not (self._opened and self._opened[0] in self._stack):
            return ()
        return None, HOST_PAGE, self._opened[1]

    def entry(self) -> Action:
        """The main menu's last item."""
        if self._evening.equipment.kiosk:
            return Action("unlock", _FOR_THE_OWNER, self._ask_for_code)
        items = self._items()
        if len(items) == 1:
            return items[0]
        pairs = self._evening.equipment.pairing_code
        label = _FOR_THE_OWNER if pairs else phrase("Test or power off")
        return item("owner", label, partial(self._stack.open_list, "owner", label, items))

    def in_a_pause(self) -> list[Action]:
        equipment = self._evening.equipment
        return [self.entry()] if equipment.kiosk or equipment.pairing_code else self._power_off()

    def _items(self) -> list[Action]:
        evening, stack = self._evening, self._stack
        test = item(
            "live_test",
            phrase("Live test"),
            lambda: stack.append(LiveTesting(evening, stack.back)),
            phrase("Try every button, light and sound"),
        )
        return [*self._host_page(), test._replace(right="maintain"), *self._power_off()]

    def _host_page(self) -> list[Action]:
        evening, stack = self._evening, self._stack
        if not (make_code := evening.equipment.pairing_code):
            return []
        pair = Action(
            "host_page",
            phrase("Host’s page"),
            lambda _: stack.append(Pairing(make_code(), evening.now_us, stack.back)),
            # A box with no buttons has nobody but a guest to pair its first host.
            "manage" if evening.seating.register.hosted else "run",
            blurb=phrase("Run the party from a phone"),
        )
        return [pair]

    def _power_off(self) -> list[Action]:
        def power_off() -> None:
            self._rest()
            self._evening.say(PowerOffAsked(self._evening.now_us))

        label, question = phrase("Power off"), phrase("Switch the box off?")
        action = self._stack.confirming("power_off", label, question, power_off)._replace(
            right="maintain"
        )
        return [action] if self._evening.equipment.can_power_off else []

    def _ask_for_code(self, actor: Actor) -> None:
        timeline, stack = self._evening.timeline, self._stack
        stack.append(Unlocking(timeline, self._lock, self._unlock, stack.back))
        # With too few buzzers for a code, the host's key is the only proof of ownership.
        if actor.device == HOST_PAGE and not self._evening.equipment.owner_code:
            self._unlock(actor)

    def _unlock(self, actor: Actor) -> None:
        evening, stack = self._evening, self._stack
        evening.preferences.forget_guests_choices()
        options = item(
            "options",
            phrase("Options"),
            lambda: stack.append(OptionsMenu(evening, stack, locked=False)),
            phrase("Each new table of guests starts with these"),
        )
        stack[-1] = submenu("owner", _FOR_THE_OWNER, [options, *self._items()], stack.back)
        self._opened = stack[-1], actor.device
