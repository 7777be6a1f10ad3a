"""The message that tells a pad what to show: translated, and for one phone's eyes only.

static/types.d.ts describes it for the page. It holds no time that moves, so two equal messages mean
that there is nothing to send.
"""

from functools import partial
from typing import Any

from firmware_host.engine.actions.offers import Offers
from firmware_host.engine.view.palette import ink_on, usual_face
from firmware_host.engine.view.text import Text, phrase
from firmware_host.engine.view.view import View
from firmware_host.phone.pad.panel import Panel
from firmware_host.phone.pad.scenes import link_panel, panel_for
from firmware_host.phone.shown import action_json, cards_json, sand_json, without_blanks
from firmware_host.support.catalogue import Catalogue
from firmware_host.support.i18n import say


def pad_state(view: View, offers: Offers, key: str, catalogue: Catalogue) -> dict[str, Any]:
    number, language = offers.seating.seat_by_key[key], view.options.language
    said = partial(say, language=language)
    seat, colour, secret = view.seat(number), view.paint_of(number), offers.secret_for(key)
    is_link = key in offers.seating.register.links
    panel = (link_panel if is_link else panel_for)(view, seat, catalogue)
    call = (secret and secret.call) or panel.call
    if number in offers.readers and not secret:
        call = phrase("It is showing on your team’s other phone")
    hint = view.hint if view.hint and view.hint.seat == number else None
    tiles = (each._replace(label=said(each.label)) for each in panel.tiles)
    state = {
        "name": seat.name,
        "face": seat.face or usual_face(number),
        "colour": f"rgb{colour}",
        "ink": f"rgb{ink_on(colour)}",
        "score": seat.score,
        "rank": panel.rank,
        "ruling": panel.ruling and {"tone": panel.ruling.tone, "text": said(panel.ruling.text)},
        "hint": hint and {"id": hint.since_us, "text": said(hint.text)},
        "call": said(call),
        "waiting": "" if is_link else said(_waiting_for(offers, key, panel)),
        "layout": panel.layout,
        "tiles": [without_blanks(tile._asdict()) for tile in tiles],
        "buzzer": said(panel.buzzer),
        "armed": panel.armed,
        "cards": cards_json(secret, language),
        "sand": sand_json(view),
        "stands_in": key == offers.seating.stand_in,
        "actions": [action_json(*each, language) for each in offers.actions_for(key)],
    }
    return {"state": state}


def _waiting_for(offers: Offers, key: str, panel: Panel) -> Text | str:
    """Names whoever must move the game on, unless this phone can, or is in a race."""
    seating = offers.seating
    if seating.stand_in == key or panel.buzzer or any(tile.press for tile in panel.tiles):
        return ""
    mine = {action.key for action, _ in offers.actions_for(key)}
    steps = [each for each, _ in offers.stamped if each.place in ("verdict", "list")]
    if all(each.key in mine or each.right in ("play", "self") for each in steps):
        return ""
    if seating.stand_in:
        name = seating.name(seating.seat_by_key[seating.stand_in])
        return phrase("{name} runs the game", name=name)
    return phrase("The host runs the game")
