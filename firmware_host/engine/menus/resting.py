"""When an unattended box rests, and when its evening is over."""

from firmware_host.engine.evening import Evening
from firmware_host.engine.menus.interludes import Idle
from firmware_host.engine.menus.navigator import Navigator
from firmware_host.engine.menus.unlocking import ShowingNewCode
from firmware_host.engine.sand import US_PER_MS
from firmware_host.engine.settings import ControlSettings

# An unlocked kiosk locks again after this long with no press.
_UNLOCKED_MS = 60_000


class Resting:
    """`idle_ms` is how long the box had been left before it started."""

    def __init__(self, evening: Evening, navigator: Navigator, idle_ms: int) -> None:
        self._evening = evening
        self._navigator = navigator
        self._settings = evening.equipment.settings[ControlSettings]
        self._busy_us = evening.now_us
        self._attended = True
        kiosks_ms = self._settings.idle_ms if evening.equipment.kiosk else 0
        if idle_ms >= (kiosks_ms or self._settings.evening_ms):
            self._end_evening()

    @property
    def due_us(self) -> int | None:
        """When the box rests, if nothing is pressed until then."""
        equipment, kind = self._evening.equipment, type(self._navigator.activity)
        # A kiosk that looks idle may still have guests to forget.
        at_rest = kind is Idle and not (equipment.kiosk and self._attended)
        if at_rest or equipment.only_game or kind is ShowingNewCode:
            return None
        idle_ms = _UNLOCKED_MS if self._navigator.owners_menu.owners else self._settings.idle_ms
        return self._busy_us + idle_ms * US_PER_MS if idle_ms else None

    def rest(self) -> None:
        self._attended = False
        self._navigator.rest()

    def note_busy(self, device: str | None = None) -> None:
        """Puts the rest off. `device` is a phone's key, and no guest's keeps a kiosk unlocked."""
        now_us = self._evening.now_us
        if device and (owners := self._navigator.owners_menu.owners) and device not in owners:
            return
        if now_us - self._busy_us >= self._settings.evening_ms * US_PER_MS:
            self._end_evening()
        self._busy_us, self._attended = now_us, True

    def _end_evening(self) -> None:
        self._navigator.end_evening()
        online = self._evening.seating.host_online
        self._evening.roster.set_host(paired=online, online=online)
