"""Deals Sketch's words, so that none returns until its colour, or its whole list, is used up.

A round uses one word of its card, so it is words that are remembered. A word is always read from
its own card and colour, and so the screen agrees with a printed booklet.
"""

from collections.abc import Callable, Iterable, Iterator, Set
from typing import Protocol

from firmware_host.engine.dealer import Dealer, Pack
from firmware_host.games.sketch.cards import CATEGORIES, Category, Word, WordCard
from firmware_host.games.sketch.state import Round


class Deck(Protocol):
    def deal(self, colour: Category | None, seat: int, but: Word | None = None) -> Round:
        """Deals a round from this team's pack, with a fresh word of this colour, and no twist.

        The word is not `but`, if the pack has another. With no colour, it is left to be picked.
        """

    def use(self, word: Word, pack: str) -> None:
        """Marks a word as played, in the pack of this name."""


class StackedDeck:
    """Deals the cards in the order given, whatever has been played."""

    def __init__(self, cards: Iterator[WordCard]) -> None:
        self._cards = cards

    def deal(self, colour: Category | None, seat: int, but: Word | None = None) -> Round:
        del seat, but
        return Round(next(self._cards), None, (colour,) if colour else ())

    def use(self, word: Word, pack: str) -> None:
        pass


class ShuffledDeck:
    """Deals at random. It asks `pack_of` at each deal, as a team may change its pack."""

    def __init__(
        self,
        dealer: Dealer,
        packs: Iterable[Pack[WordCard]],
        pack_of: Callable[[int], Pack[WordCard]],
    ) -> None:
        self._dealer = dealer
        self._packs = {pack.name: pack for pack in packs}
        self._pack_of = pack_of

    def deal(self, colour: Category | None, seat: int, but: Word | None = None) -> Round:
        pack = self._pack_of(seat)
        # The host may have uploaded it since the game began.
        self._packs[pack.name] = pack
        used = self._dealer.used(pack)
        if not (places := _fresh_places(pack, colour, used)):
            self._dealer.renew(pack, _to_start_again(pack, colour))
            others = _fresh_places(pack, colour, {*used, but.text}) if but else []
            places = others or _fresh_places(pack, colour, used)
        # The cards with most left on them go first, which gives a joker the widest choice.
        left = [len({word.text for word in card.words} - used) for card, _ in places]
        most = max(left)
        card, place = self._dealer.pick([p for p, n in zip(places, left, strict=True) if n == most])
        return Round(
            card,
            face=None,
            categories=(place,) if place else (),
            spent=_spent(card, place, used),
            in_place_of=None if place == colour else colour,
            pack=pack.name,
            booklet=pack.title,
        )

    def use(self, word: Word, pack: str) -> None:
        # A stored round's pack may have left the folder since.
        if pack in self._packs:
            self._dealer.use(self._packs[pack], word.text)


def _fresh_places(
    pack: Pack[WordCard], colour: Category | None, used: Set[str]
) -> list[tuple[WordCard, Category | None]]:
    if colour is None:
        return [(card, None) for card in pack.cards if any(w.text not in used for w in card.words)]
    if fresh := [card for card in pack.cards if card.word(colour).text not in used]:
        return [(card, colour) for card in fresh]
    # A word with no category serves any colour, and a colour with no words takes any word.
    barred = used | _with_a_category(pack) if _has_own_words(pack, colour) else used
    return [
        (card, each)
        for card in pack.cards
        for each, word in zip(CATEGORIES, card.words, strict=True)
        if word.text not in barred
    ]


def _to_start_again(pack: Pack[WordCard], colour: Category | None) -> list[str]:
    colours = (colour,) if colour and _has_own_words(pack, colour) else CATEGORIES
    return [card.word(each).text for card in pack.cards for each in colours]


def _has_own_words(pack: Pack[WordCard], colour: Category) -> bool:
    return any(colour not in card.loose for card in pack.cards)


def _with_a_category(pack: Pack[WordCard]) -> set[str]:
    return {card.word(c).text for card in pack.cards for c in CATEGORIES if c not in card.loose}


def _spent(card: WordCard, dealt: Category | None, used: Set[str]) -> tuple[Category, ...]:
    """The colours that may not be picked: played words, and a word's second copy on the card."""
    offered = {card.word(each).text: each for each in (*CATEGORIES[::-1], dealt) if each}
    fresh = {colour for text, colour in offered.items() if text not in used}
    return tuple(each for each in CATEGORIES if each not in fresh)
