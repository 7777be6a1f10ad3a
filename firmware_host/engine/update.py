"""What the engine gives the outputs after each change."""

from dataclasses import field

from firmware_host.engine.actions.offers import Offers
from firmware_host.engine.events import Event
from firmware_host.engine.frozen import quick_frozen
from firmware_host.engine.view.view import View


@quick_frozen
class Update:
    view: View
    events: tuple[Event, ...] = ()
    # Set while any phone is known. It holds keys and secrets, so it is for the phones alone.
    offers: Offers | None = field(default=None, repr=False)
