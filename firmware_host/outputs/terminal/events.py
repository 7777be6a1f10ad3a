"""Events as JSON Lines."""

import json
from collections.abc import Iterable, Mapping

from firmware_host.engine.events import Event
from firmware_host.engine.update import Update


def print_events(events: Iterable[Event]) -> None:
    if lines := [json.dumps(event.as_json()) for event in events]:
        print("\n".join(lines), flush=True)


def print_state(summary: Mapping[str, object]) -> None:
    print(json.dumps({"state": summary}), flush=True)


class EventPrinter:
    def show(self, update: Update) -> None:
        print_events(update.events)

    def close(self) -> None:
        pass
