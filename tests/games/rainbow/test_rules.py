from dataclasses import replace
from random import Random

import pytest

from firmware_host.engine.colours import HUES
from firmware_host.engine.evening import Evening
from firmware_host.engine.events import FalseStart, GameWon
from firmware_host.engine.memory import Memory
from firmware_host.engine.settings import ControlSettings
from firmware_host.games.rainbow.cards import RainbowCard
from firmware_host.games.rainbow.deck import generate_pots
from firmware_host.games.rainbow.events import CardClosed
from firmware_host.games.rainbow.rules import Rainbow
from firmware_host.games.rainbow.settings import RainbowSettings
from firmware_host.games.rainbow.state import set_table
from firmware_host.games.sketch.settings import SketchSettings
from tests.engine.rig import Rig

S = 1_000_000
RED, ORANGE, YELLOW, GREEN, BLUE, INDIGO, VIOLET = range(1, 8)


def card(*extras, **repainted):
    return RainbowCard(tuple(repainted.get(hue, hue) for hue in HUES), extras)


# On Zero it asks for green, and on Duo for blue.
POT = card(green="blue")
PAS_MAL = card()
PAGAILLE = card(red="brown")
TWICE_WRONG = card(green="blue", red="violet")


def table(*deck, seats=3, level=2, scores=None, discard=0, **settings):
    settings = RainbowSettings(level=level, **settings)
    state = set_table(range(1, seats + 1), settings, seed=1)
    scores = dict(enumerate(scores, 1)) if scores else state.scores
    game = Rainbow(replace(state, side="zero", deck=deck, scores=scores, discard=discard), settings)
    game.flip(0)
    return game


def play(game, *slaps):
    """Slaps 1 ms apart from 1 s on, and then lets the card close."""
    for n, (seat, target) in enumerate(slaps):
        game.slap(S + n * 1000, seat, target)
    game.advance(30 * S)
    return game.summary()


class TestTable:
    def test_pots_start_in_rainbow_order_with_an_empty_discard_and_56_cards(self):
        state = set_table((1, 2), RainbowSettings(), seed=5)
        assert (state.circle, state.discard, len(state.deck)) == (HUES, 0, 56)

    def test_the_side_is_picked_at_random(self):
        assert {set_table((1, 2), RainbowSettings(), n).side for n in range(20)} == {"zero", "duo"}

    def test_turning_the_card_goes_round_the_table_from_whoever_starts(self):
        game = Rainbow(set_table((4, 1, 3), RainbowSettings(), 1), RainbowSettings())
        actives = []
        for n in range(4):
            actives.append(game.state.active)
            game.flip(n * 20 * S)
            game.advance((n * 20 + 15) * S)
        assert actives == [4, 1, 3, 4]

    def test_a_flip_while_a_card_is_open_is_ignored(self):
        assert table(POT, POT).flip(S) == []


class TestWhatACardAsksFor:
    def test_zero_asks_for_the_one_absent_colour(self):
        assert POT.call(1, "zero") == "green"

    def test_duo_asks_for_the_one_repeated_colour(self):
        assert POT.call(1, "duo") == "blue"
        assert card(green="blue", red="blue").call(1, "duo") == "blue"

    @pytest.mark.parametrize("side", ["zero", "duo"])
    def test_any_other_card_is_unplayable(self, side):
        assert TWICE_WRONG.call(2, side) == PAS_MAL.call(1, side) == "unplayable"

    def test_brown_is_pagaille_from_level_2(self):
        assert [PAGAILLE.call(level, "zero") for level in (1, 2)] == ["red", "pagaille"]

    def test_all_seven_colours_are_pas_mal_from_level_2(self):
        assert PAS_MAL.call(2, "duo") == "pas_mal"

    def test_pagaille_beats_pas_mal(self):
        assert card("brown").call(3, "zero") == "pagaille"

    def test_extras_are_in_view_from_level_3(self):
        completed = card("green", green="blue")
        assert [completed.call(n, "zero") for n in (2, 3, 4)] == ["green", "pas_mal", "pas_mal"]

    def test_extras_never_make_a_duo(self):
        assert card("red", green="blue").call(3, "duo") == "blue"


class TestLevel4:
    @pytest.mark.parametrize("seed", range(30))
    def test_a_backs_three_colours_differ_and_each_goes_once_round_the_circle(self, seed):
        pots = generate_pots(HUES, Random(seed))
        assert all(len({pot.background, pot.word, pot.ink}) == 3 for pot in pots)
        for back in ("background", "word", "ink"):
            assert {pot.colour(back) for pot in pots} == set(HUES)

    @pytest.mark.parametrize("back", ["background", "word", "ink"])
    def test_the_chosen_back_counts(self, back):
        game = table(POT, level=4, back=back)
        position = [pot.colour(back) for pot in game.state.pots].index("green") + 1
        assert play(game, (2, position))["scores"] == [0, 1, 0]

    def test_the_back_changes_only_between_cards(self):
        game = table(POT, POT, level=4)
        game.choose_back("ink")
        assert game.state.back == "background"
        play(game)
        game.choose_back("ink")
        assert game.state.back == "ink"

    def test_below_level_4_the_backs_do_not_count(self):
        assert table(POT, level=3, back="ink").state.circle == HUES


class TestPotCards:
    def test_the_earliest_right_slap_wins_and_a_later_one_costs_nothing(self):
        state = play(table(POT, scores=[1, 0, 0]), (2, GREEN), (1, GREEN))
        assert (state["scores"], state["side"]) == ([1, 1, 0], "zero")

    def test_a_seat_has_one_answer(self):
        state = play(table(POT, scores=[2, 0, 0]), (1, RED), (1, GREEN), (1, BLUE))
        assert state["scores"] == [1, 0, 0]

    def test_an_error_sends_a_won_card_to_the_discard(self):
        state = play(table(POT, scores=[2, 0, 0]), (1, RED), (2, GREEN))
        assert (state["scores"], state["discard"]) == ([1, 1, 0], 1)

    def test_the_centre_is_an_error_from_level_2(self):
        assert play(table(POT, scores=[1, 0, 0]), (1, "centre"))["scores"] == [0, 0, 0]

    def test_the_centre_is_ignored_at_level_1(self):
        assert play(table(POT, level=1), (1, "centre"), (1, GREEN))["scores"] == [1, 0, 0]

    def test_any_pot_is_an_error_on_an_unplayable_card(self):
        state = play(table(TWICE_WRONG, scores=[1, 0, 0]), (1, GREEN))
        assert (state["scores"], state["discard"]) == ([0, 0, 0], 2)

    def test_the_card_closes_300_ms_after_the_first_right_slap(self):
        game = table(POT, POT, scores=[0, 1, 1])
        game.slap(S, 1, GREEN)
        game.slap(S + 299_999, 2, RED)
        game.slap(S + 300_000, 3, RED)
        assert game.summary()["scores"] == [1, 0, 1]

    def test_the_card_closes_at_once_when_every_seat_has_answered(self):
        game = table(POT, POT, seats=2)
        game.slap(S, 1, RED)
        assert isinstance(game.slap(2 * S, 2, BLUE)[-1], CardClosed)

    def test_with_no_right_slap_it_closes_at_10_s_or_4_s_if_unplayable(self):
        assert (table(POT).deadline_us, table(TWICE_WRONG).deadline_us) == (10 * S, 4 * S)

    def test_a_card_that_nobody_won_is_discarded_and_turns_the_side(self):
        state = play(table(POT))
        assert (state["discard"], state["side"]) == (1, "duo")

    def test_an_error_turns_the_side_even_with_no_card_to_lose(self):
        state = play(table(POT), (1, RED), (2, GREEN))
        assert (state["side"], state["discard"]) == ("duo", 0)

    def test_two_errors_cancel(self):
        assert play(table(POT), (1, RED), (3, RED), (2, GREEN))["side"] == "zero"

    def test_a_setting_limits_the_side_to_one_turn(self):
        game = table(POT, side_turns="once")
        assert play(game, (1, RED), (3, RED), (2, GREEN))["side"] == "duo"


class TestSwaps:
    def test_the_winner_swaps_the_slapped_pot_once(self):
        game = table(POT, POT)
        play(game, (1, GREEN))
        assert game.swap(31 * S, GREEN) == []
        game.swap(31 * S, RED)
        game.swap(32 * S, VIOLET)
        assert game.state.circle == ("green", "orange", "yellow", "red", *HUES[4:])

    def test_the_next_card_ends_the_chance_to_swap(self):
        game = table(POT, POT)
        play(game, (1, GREEN))
        game.flip(31 * S)
        assert game.swap(32 * S, RED) == []

    def test_no_swap_follows_the_last_card(self):
        game = table(POT)
        play(game, (1, GREEN))
        assert game.swap(31 * S, RED) == []

    def test_no_swap_follows_a_centre_card(self):
        game = table(PAS_MAL, POT)
        play(game, (1, "centre"))
        assert game.swap(31 * S, RED) == []

    def test_a_setting_forbids_swaps(self):
        game = table(POT, POT, swaps=False)
        play(game, (1, GREEN))
        assert game.swap(31 * S, RED) == []


class TestCentreCards:
    def test_pot_slaps_cost_nothing_and_the_seat_may_still_slap_the_centre(self):
        state = play(table(PAS_MAL, scores=[1, 0, 0]), (1, RED), (1, "centre"))
        assert state["scores"] == [2, 0, 0]

    def test_it_closes_when_every_seat_has_slapped_the_centre(self):
        game = table(PAS_MAL, POT, seats=2)
        game.slap(S, 1, "centre")
        assert game.slap(S + 1, 1, "centre") == []
        assert isinstance(game.slap(S + 2, 2, "centre")[-1], CardClosed)

    def test_it_closes_2_s_after_the_first_centre_slap(self):
        game = table(PAS_MAL)
        game.slap(S, 1, "centre")
        game.slap(2 * S, 2, "centre")
        assert game.deadline_us == 3 * S

    def test_last_is_every_seat_that_did_not_slap(self):
        assert play(table(PAGAILLE, scores=[1, 1, 1]), (2, "centre"))["scores"] == [0, 2, 0]

    def test_last_is_the_slowest_when_all_slapped(self):
        game = table(PAGAILLE, scores=[1, 1, 1])
        assert play(game, (2, "centre"), (3, "centre"), (1, "centre"))["scores"] == [0, 2, 1]

    def test_pas_mal_pays_every_seat_but_the_last_from_the_discard(self):
        state = play(table(PAS_MAL, discard=5), (3, "centre"), (1, "centre"), (2, "centre"))
        assert (state["scores"], state["discard"]) == ([1, 0, 2], 3)

    def test_pas_mal_pays_the_fastest_first_while_there_are_cards(self):
        state = play(table(PAS_MAL, discard=1), (3, "centre"), (1, "centre"))
        assert (state["scores"], state["discard"]) == ([0, 0, 2], 0)

    def test_pagaille_takes_nothing_from_a_seat_with_no_card(self):
        state = play(table(PAGAILLE), (1, "centre"))
        assert (state["scores"], state["discard"]) == ([1, 0, 0], 0)

    def test_with_no_centre_slap_it_is_discarded_and_nobody_loses(self):
        state = play(table(PAGAILLE, scores=[1, 1, 1]), (1, RED))
        assert (state["scores"], state["discard"]) == ([1, 1, 1], 1)

    @pytest.mark.parametrize("slaps", [(), ((1, "centre"),), ((1, RED), (2, "centre"))])
    @pytest.mark.parametrize("centre_card", [PAS_MAL, PAGAILLE])
    def test_the_side_turns_exactly_once(self, centre_card, slaps):
        assert play(table(centre_card), *slaps)["side"] == "duo"


class TestClosing:
    def test_nothing_changes_hands_before_the_card_closes(self):
        game = table(POT, scores=[1, 0, 0])
        before = game.summary()
        game.slap(S, 1, RED)
        game.slap(S + 1, 2, GREEN)
        assert game.summary() == before

    @pytest.mark.parametrize(
        ("shown", "target", "closes_us"),
        [(POT, GREEN, 10_200_000), (PAS_MAL, "centre", 11_900_000)],
    )
    def test_the_windows_may_run_past_the_10_s_limit(self, shown, target, closes_us):
        game = table(shown)
        game.slap(9_900_000, 1, target)
        assert game.deadline_us == closes_us

    def test_a_deadline_passes_before_a_slap_at_the_same_time(self):
        events = table(POT, POT).slap(10 * S, 1, GREEN)
        assert [type(event) for event in events] == [CardClosed, FalseStart]


class TestFalseStarts:
    @pytest.fixture
    def game(self):
        game = table(TWICE_WRONG, POT)
        game.slap(5 * S, 1, RED)
        game.flip(5 * S + 100_000)
        return game

    def test_a_slap_with_no_card_open_locks_the_seat_for_500_ms(self, game):
        assert game.slap(5 * S + 499_999, 1, BLUE) == []
        assert game.slap(5 * S + 500_000, 1, BLUE)[0].wins

    def test_the_lock_holds_no_other_seat(self, game):
        assert game.slap(5 * S + 200_000, 2, BLUE)[0].wins


class TestEnd:
    def test_the_most_cards_wins_when_the_last_card_closes(self):
        game = table(POT, scores=[0, 3, 1])
        assert game.summary()["winners"] == []
        assert game.advance(10 * S)[-1] == GameWon(10 * S, (2,))

    def test_equal_leaders_share_the_win(self):
        assert play(table(POT, scores=[2, 0, 1]), (3, GREEN))["winners"] == [1, 3]


def test_family_pace_gives_more_time_and_no_swaps():
    settings = Evening(Rig(options={"pace": "family"}).equipment, Memory(), 0).settings
    rainbow = settings[RainbowSettings]
    assert (settings[ControlSettings].floor_ms, settings[SketchSettings].sand_ms) == (4_000, 90_000)
    assert (rainbow.centre_ms, rainbow.card_ms, rainbow.swaps) == (5_000, 20_000, False)
