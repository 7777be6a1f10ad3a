"""Merges the phones' touches into the wired presses, and decides how long to wait for a phone."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from firmware_host.config.lines import kind_of
from firmware_host.config.model import Config
from firmware_host.engine.deadlines import earliest
from firmware_host.engine.presses import Press
from firmware_host.engine.touches import TRUST_US, CaughtUp, HungUp, PadNews, Touch
from firmware_host.inputs.lanes import WIRES, Lanes
from firmware_host.support.clock import Clock
from firmware_host.support.faults import Faults

# A phone that has owed an answer for this long holds nothing up, until it is heard again. Bad
# Wi-Fi alone can lose half of it.
GIVE_UP_US = 1_000_000
# Long enough to read a name, and to keep it from flashing.
NAMED_US = 3_000_000
# However fast the others drum, a phone's pongs stay well within its rate of messages.
ASK_EVERY_US = 20_000

# Has the server ping these seats now. It must not block.
AskPads = Callable[[tuple[int, ...]], None]


@dataclass(slots=True)
class _HeardPhone:
    """What is known of one phone."""

    until_us: int = 0
    asked_us: int = 0
    # Since when it has owed an answer, or None.
    silent_us: int | None = None


class Merger:
    """Ranks phones with wires. Each turn of the loop calls `plan`, sleeps, and calls `merge`."""

    def __init__(self, config: Config, clock: Clock, faults: Faults, ask: AskPads) -> None:
        self._clock = clock
        self._faults = faults
        self._ask = ask
        self._lanes = Lanes(_width_us(config))
        self._phones: dict[int, _HeardPhone] = {}
        self._racers: Mapping[int, str] = {}
        # The phones of the game in play, but for those that have been given up.
        self._awaited: list[int] = []
        # The name shown for each silent seat, and the time until which it stays at least.
        self._named: dict[int, tuple[str, int]] = {}

    @property
    def in_use(self) -> bool:
        """Whether any phone or touch needs attention. If not, there is no need to `plan`."""
        return bool(self._phones or self._awaited or self._named or self._lanes.first_us)

    def forget_phones(self) -> None:
        self._phones.clear()

    def hear(self, news: PadNews) -> None:
        now_us = self._clock.now_us()
        phone = self._phones.setdefault(news.seat, _HeardPhone())
        match news:
            case HungUp():
                del self._phones[news.seat]
                return
            case CaughtUp():
                phone.until_us = max(phone.until_us, news.until_us)
            case Touch():
                phone.until_us = max(phone.until_us, news.at_us - news.error_us)
                self._lanes.add_touch(news)
        phone.silent_us = None if phone.until_us >= phone.asked_us else now_us

    def plan(
        self, racers: Mapping[int, str], deadline_us: int | None
    ) -> tuple[int | None, int | None]:
        """Asks the phones that must be heard from. `racers` names the people in the game in play.

        Returns the time that the wires' watermark must reach, and when to wake in any case.
        """
        now_us, self._racers = self._clock.now_us(), racers
        wake_us = self._watch_silence(now_us)
        first_us = self._lanes.first_us
        if first_us is not None and (deadline_us is None or first_us < deadline_us):
            oldest_us, wires_us = first_us, self._needs_us(WIRES)
            needs_us = {seat: self._needs_us(seat) for seat in self._awaited}
        elif deadline_us is not None:
            oldest_us = wires_us = deadline_us
            needs_us = dict.fromkeys(self._awaited, deadline_us)
        else:
            return None, wake_us
        behind = {s: need_us for s, need_us in needs_us.items() if self._heard_us(s) < need_us}
        if not behind or now_us >= oldest_us + TRUST_US:
            return wires_us, wake_us
        # The wires can be read once the phones have answered.
        return None, earliest(wake_us, oldest_us + TRUST_US, self._ask_for(behind, now_us))

    def merge(self, wired: Sequence[Press], wires_us: int) -> tuple[Sequence[Press], int]:
        """Takes the wires' presses and watermark, and returns those of the whole table."""
        lanes = self._lanes
        if not self._awaited and lanes.first_us is None:
            lanes.watermark_us = wires_us
            return wired, wires_us
        # A touch from before this time would no longer be believed.
        stale_us = self._clock.now_us() - TRUST_US
        lanes.add_wired(wired)
        presses = list(self._decided(wires_us, stale_us))
        heard_us = [max(self._heard_us(seat), stale_us) for seat in self._awaited]
        until_us = min([wires_us, *heard_us])
        if lanes.first_us is not None:
            until_us = min(until_us, lanes.first_us)
        lanes.watermark_us = max(lanes.watermark_us, until_us)
        return presses, lanes.watermark_us

    def _decided(self, wires_us: int, stale_us: int) -> Iterator[Press]:
        while (first_us := self._lanes.first_us) is not None and wires_us >= self._needs_us(WIRES):
            behind = (self._heard_us(seat) < self._needs_us(seat) for seat in self._awaited)
            if first_us > stale_us and any(behind):
                return
            yield from self._lanes.take(self._racers)

    def _heard_us(self, seat: int) -> int:
        return self._phones[seat].until_us

    def _needs_us(self, lane: int) -> int:
        rival = lane != WIRES or not self._racers.keys() <= self._phones.keys()
        return self._lanes.needs_us(lane, self._racers, rival=rival)

    def _ask_for(self, needs_us: Mapping[int, int], now_us: int) -> int | None:
        """Pings phones once a ping can vouch for the time needed. Returns when to call again."""
        unasked = {
            seat: max(need_us, asked_us + ASK_EVERY_US)
            for seat, need_us in needs_us.items()
            if (asked_us := self._phones[seat].asked_us) < need_us
        }
        seats = tuple(seat for seat, at_us in unasked.items() if at_us <= now_us)
        for phone in map(self._phones.__getitem__, seats):
            phone.asked_us = now_us
            if phone.silent_us is None:
                phone.silent_us = now_us
        if seats:
            self._ask(seats)
        return min((at_us for at_us in unasked.values() if at_us > now_us), default=None)

    def _watch_silence(self, now_us: int) -> int | None:
        """Names the silent phones, and gives up on them in the end. Returns when to look again."""
        due_us, self._awaited, silent = None, [], set()
        for seat, phone in self._phones.items():
            if seat not in self._racers:
                continue
            if phone.silent_us is not None:
                name_us, give_up_us = phone.silent_us + TRUST_US, phone.silent_us + GIVE_UP_US
                if now_us >= name_us:
                    silent.add(seat)
                if now_us >= give_up_us:
                    continue
                due_us = earliest(due_us, name_us if now_us < name_us else give_up_us)
            self._awaited.append(seat)
        for seat in {*silent, *self._named}:
            due_us = earliest(due_us, self._show_silence(seat, now_us, silent=seat in silent))
        return due_us

    def _show_silence(self, seat: int, now_us: int, *, silent: bool) -> int | None:
        """Shows or takes down a silent seat's name. Returns when to look again, if it must stay."""
        if silent and seat not in self._named:
            name = self._racers[seat]
            self._named[seat] = name, now_us + NAMED_US
            cure = "Unlock it, or bring it nearer to the Wi-Fi"
            self._faults.report("silent", name, f"The phone of seat {seat} is silent. {cure}.")
        elif not silent and seat in self._named:
            name, until_us = self._named[seat]
            if now_us < until_us:
                return until_us
            del self._named[seat]
            self._faults.clear("silent", name)
        return None


def _width_us(config: Config) -> int:
    """The width of a dead heat with a phone. As between wires, the coarser input sets it."""
    lines = (line for control, own in config.button_map.items() if control.seat for line in own)
    wires_us = (kind_of(line).resolution_us(config.inputs) for line in lines)
    return max([config.inputs.phone_dead_heat_us, *wires_us])
