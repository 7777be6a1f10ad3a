from hypothesis import given
from hypothesis import strategies as st

from firmware_host.games.sketch.cards import CATEGORIES, Word
from firmware_host.games.sketch.packs import PACKS
from firmware_host.games.sketch.packs.cards import Entry, make_cards


def texts(path):
    return [" ".join(word.text for word in card.words) for card in PACKS.read(path).pack.cards]


# Owners keep printed booklets, so the layouts below must never change.
def test_a_row_is_a_card_and_blanks_take_words_of_their_category(save):
    path = save("red,orange,yellow,green,blue\nr1,o1,y1,g1,b1\nr2,,y2,g2,\nr3,o3,,g3,")
    assert texts(path) == ["r1 o1 y1 g1 b1", "r2 o1 y2 g2 b1", "r3 o3 y1 g3 b1"]


def test_a_plain_list_is_dealt_five_to_a_card(save):
    assert texts(save("\n".join("abcdefg"))) == ["a b c d e", "f g a b c"]


def test_a_missing_category_borrows_from_the_others(save):
    path = save("word,category\nr1,red\nr2,red\ny1,yellow\ny2,yellow\nb1,blue\nb2,blue")
    assert texts(path) == ["r1 r2 y1 y2 b1", "r2 y1 y2 b1 b2"]


def test_one_word_makes_a_card(save):
    assert texts(save("cat")) == ["cat cat cat cat cat"]


PLACES = st.tuples(st.sampled_from([*CATEGORIES, None]), st.none() | st.integers(1, 6))


@given(st.lists(PLACES, min_size=1, max_size=40))
def test_no_word_is_lost_or_leaves_its_category(places):
    entries = [Entry(Word(f"w{n}"), category, row) for n, (category, row) in enumerate(places)]
    cards = make_cards(entries)
    assert [card.number for card in cards] == list(range(1, len(cards) + 1))
    assert len({card.key for card in cards}) == len(cards)
    assert {word for card in cards for word in card.words} == {entry.word for entry in entries}
    for category in CATEGORIES:
        own = {entry.word for entry in entries if entry.category == category}
        spare = {entry.word for entry in entries if entry.category is None}
        dealt = {card.word(category) for card in cards}
        assert own <= dealt
        assert not own or dealt <= own | spare
