"""Who may read Sketch's word, and when."""

from firmware_host.engine.deadlines import earliest
from firmware_host.engine.events import Event
from firmware_host.engine.sand import US_PER_MS, Sand
from firmware_host.games.sketch.events import RevealEnded, RevealStarted
from firmware_host.games.sketch.settings import SketchSettings


class Reveal:
    def __init__(self, settings: SketchSettings, *, read: bool = False) -> None:
        self._settings = settings
        self.way = settings.reveal
        # Look away: the countdown runs once while eyes close, and once with the word up.
        self.countdown: Sand | None = None
        self.on_screen = False
        # Phones: until when each team's page shows the word. None until every word is picked.
        self.phones: dict[int, int | None] = {}
        # Whether a drawer has had the chance to read the word. With a booklet, they always have.
        self.read = read or settings.reveal == "booklet"

    @property
    def deadline_us(self) -> int | None:
        countdown_us = self.countdown.empty_at_us if self.countdown else None
        return earliest(countdown_us, *self.phones.values())

    def ask(self, at_us: int, seat: int) -> list[Event]:
        """Starts to show the word. A phone must ask too, as the last drawer may still hold it."""
        if self.way == "phone":
            self.read = True
            self.phones[seat] = None
        elif self.way == "look_away" and not self.countdown:
            self.countdown = Sand.full(self._settings.look_away_ms).started(at_us)
            return [RevealStarted(at_us)]
        return []

    def note_picked(self, at_us: int) -> None:
        """Starts the reading time on each phone that has asked, now that every word is picked."""
        until_us = at_us + self._settings.reveal_ms * US_PER_MS
        self.phones = {seat: until or until_us for seat, until in self.phones.items()}

    def expire(self, now_us: int) -> list[Event]:
        self.phones = {s: until for s, until in self.phones.items() if not until or until > now_us}
        if not self.countdown or self.countdown.left_us(now_us):
            return []
        if self.on_screen:
            return self.end(now_us)
        self.countdown = Sand.full(self._settings.reveal_ms).started(now_us)
        self.on_screen = self.read = True
        return []

    def end(self, at_us: int) -> list[Event]:
        eyes_closed = self.countdown is not None
        self.countdown, self.on_screen, self.phones = None, False, {}
        return [RevealEnded(at_us)] if eyes_closed else []
