import sqlite3
from contextlib import closing
from random import Random

import pytest

from firmware_host.engine.dealer import Dealer, Pack
from firmware_host.engine.memory import CardRenewed, CardUsed, Memory
from firmware_host.engine.update import Update
from firmware_host.games.sketch.cards import CATEGORIES, Word
from firmware_host.games.sketch.deck import ShuffledDeck
from firmware_host.games.sketch.events import WordsSet
from firmware_host.games.sketch.names import ANYTHING
from firmware_host.games.sketch.packs.cards import Entry, make_cards
from firmware_host.store.schema import MIGRATIONS, migrate
from tests.catalogue import Narrator
from tests.engine.rig import Rig


def pack(plain=0, **sizes):
    entries = [Entry(Word(f"plain {n}"), None) for n in range(plain)]
    entries += [Entry(Word(f"{c} {n}"), c) for c, size in sizes.items() for n in range(size)]
    return Pack("en", "Ours", make_cards(entries))


class Table:
    def __init__(self, pack, used=()):
        self.notes = []
        dealer = Dealer({"en": frozenset(used)}, Random(1), self.notes.append)
        self.deck = ShuffledDeck(dealer, [pack], lambda _: pack)

    def play(self, *colours):
        words = []
        for colour in colours:
            dealt = self.deck.deal(colour, 1)
            picked = (dealt.categories or dealt.offered)[0]
            self.deck.use(dealt.card.word(picked), dealt.pack)
            words.append(dealt.card.word(picked).text)
        return words

    def stored(self):
        used = set()
        for note in self.notes:
            {CardUsed: used.add, CardRenewed: used.discard}[type(note)](note.key)
        return used


@pytest.mark.parametrize("size", [1, 2, 4, 7, 40])
@pytest.mark.parametrize("squares", [("red",), (None,), (*CATEGORIES, None)])
def test_a_plain_list_is_used_up_before_any_word_returns(size, squares):
    rng = Random(size)
    words = Table(pack(size)).play(*(rng.choice(squares) for _ in range(3 * size)))
    assert all(len(set(words[start : start + size])) == size for start in (0, size, 2 * size))


def test_a_colour_that_runs_out_starts_again_alone():
    words = Table(pack(blue=2, orange=20)).play(*["blue", "orange"] * 20)
    assert len(set(words[1::2])) == 20
    assert all({*words[start : start + 4 : 2]} == {"blue 0", "blue 1"} for start in range(0, 40, 4))


def test_a_colour_takes_words_with_no_category_before_it_starts_again():
    words = Table(pack(9, blue=2, red=3)).play(*["blue"] * 11)
    assert len(set(words)) == 11
    assert not any(word.startswith("red") for word in words)


def test_a_colour_with_no_words_takes_any():
    assert len(set(Table(pack(blue=3, orange=9)).play(*["green"] * 12))) == 12


def test_used_words_outlast_a_restart():
    before = Table(pack(12))
    played = before.play(*["red"] * 17)[12:]
    assert len({*played, *Table(pack(12), before.stored()).play(*["blue"] * 7)}) == 12


def test_the_cards_that_the_first_release_used_still_count():
    ours = pack(15)
    first, second = (card.key for card in ours.cards[:2])
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(f"{MIGRATIONS[0]}; PRAGMA user_version = 1")
        rows = [("en", first), ("en", second), ("en", "either|or"), ("en", first.split("|")[0])]
        database.executemany("INSERT INTO used_cards VALUES (?, ?)", rows)
        database.commit()
        migrate(database, range(1, len(MIGRATIONS)))
        used = {key for (key,) in database.execute("SELECT key FROM used_cards WHERE pack = 'en'")}
    assert used == {"either|or", *(word.text for card in ours.cards[:2] for word in card.words)}
    assert set(Table(ours, used).play(*["red"] * 5)) == {word.text for word in ours.cards[2].words}


def rounds(ours, count, **options):
    """Yields the rig in each round, once its words are set. The first team wins every third."""
    rig = Rig(Memory(), options={"board": "long", **options}, packs={"sketch": (ours,)})
    rig.start("sketch", 1, 2, 3, 4)
    for number in range(count):
        rig.open_round()
        for pot in (1, 2, 3, 4, 5):
            if rig.scene.phase == "choosing":
                rig.press(pot)
        yield rig
        rig.turn_sand()
        if number % 3:
            rig.wait(60_000)
        else:
            rig.buzz(rig.scene.turn)
            rig.press("yes")


@pytest.mark.parametrize("challenge_die", [False, True])
def test_in_a_game_forty_words_last_and_each_is_where_the_booklet_has_it(challenge_die):
    ours, words = pack(40), []
    for rig in rounds(ours, 40, reveal="booklet", challenge_die=challenge_die):
        scene = rig.scene
        printed = [ours.cards[scene.card_number - 1].word(each).text for each in scene.categories]
        assert printed[0] == rig.state["word"]
        square = scene.board[dict(scene.pawns)[scene.turn]]
        assert square == "joker" or scene.challenge == (square in ("red", "finish"))
        words += printed
    assert len(set(words[:40])) == 40


def test_a_word_with_no_category_is_announced_under_none(capsys):
    rig = next(rounds(pack(40), 1))
    Narrator("sketch").show(Update(rig.view, tuple(rig.said(WordsSet))))
    assert "Category" not in capsys.readouterr().out
    rig.buzz(rig.scene.turn)
    rig.wait(4000)
    rig.look()
    assert [word.meaning for word in rig.scene.secret.words] == [ANYTHING]
