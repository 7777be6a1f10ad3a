"""Why a press did nothing. A hand that was merely late is told nothing."""

from collections.abc import Callable

from firmware_host.engine.actions.activity import buzzer_of, pot_of
from firmware_host.engine.presses import Press
from firmware_host.engine.view.text import Text, phrase
from firmware_host.games.rainbow.floor import Floor
from firmware_host.games.rainbow.state import OpenCard, RainbowState

BUZZ_FIRST = phrase("Buzz first")
NOW_A_POT = phrase("Now press a pot")
NO_NEED_TO_BUZZ = phrase("No need to buzz: slap the pot")
NO_CENTRE = phrase("No centre at level 1: slap a pot")
ON_ITS_WAY = phrase("The card is on its way")
JOIN_NOW = phrase("Buzz to join the game")
JOIN_AFTER_CARD = phrase("Buzz after this card to join")


def during_card(press: Press, state: RainbowState, card: OpenCard, floor: Floor) -> Text | None:
    seat = press.seat
    if press.button == "yes":
        return phrase("This card is still in play")
    if seat and state.locked(seat, press.ranked_us):
        return phrase("Too soon! You’re frozen for a moment")
    if any(answer.seat == seat and not answer.right for answer in card.answers):
        return phrase("One answer for each card")
    if card.winner:
        return phrase("Buzz to follow") if seat is None and card.centre_found else None
    if seat is None:
        return NO_CENTRE if floor.holder else BUZZ_FIRST
    if floor.waiting(seat):
        return NOW_A_POT if seat == floor.holder else phrase("You’re in the queue")
    return NO_NEED_TO_BUZZ if press.button == "buzzer" else NO_CENTRE


def between_cards(press: Press, state: RainbowState, name_of: Callable[[int], str]) -> Text:
    if buzzer_of(press):
        return phrase("{name} turns the next card", name=name_of(state.active))
    if not (state.swap and pot_of(press)):
        return phrase("Turn a card first")
    if press.seat in (None, state.swap[0]):
        return phrase("To swap, press another pot")
    return phrase("Only {name} may swap pots", name=name_of(state.swap[0]))
