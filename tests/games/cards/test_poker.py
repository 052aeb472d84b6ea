import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, pairwise
from math import comb, prod

import pytest

from bonaparte_tui import IllegalMove
from bonaparte_tui.games.cards.poker.ladder import strength
from bonaparte_tui.games.cards.poker.reading import kept
from bonaparte_tui.kit.cards import FRENCH_PACK, JOKERS, RANKS, Card, Suit, card_named
from tests.support.matches import bot_move, play, rigged, state_of, wins

PUBLISHED = {
    "STRAIGHT_FLUSH": 40, "FOUR": 624, "FULL_HOUSE": 3744, "FLUSH": 5108, "STRAIGHT": 10_200,
    "THREE": 54_912, "TWO_PAIRS": 123_552, "PAIR": 1_098_240, "HIGH_CARD": 1_302_540,
}  # fmt: skip
FROM_THE_BOX = PUBLISHED | {
    "FIGURES": 432, "CORNER_STRAIGHT": 3060, "SKIP_STRAIGHT": 6120, "TWO_PAIRS": 123_120, "HIGH_CARD": 1_293_360,
}  # fmt: skip
both_ladders = pytest.mark.parametrize(("standard", "frequencies"), [(True, PUBLISHED), (False, FROM_THE_BOX)])


def hand(text, standard=False):
    return strength([card_named(name, FRENCH_PACK + JOKERS) for name in text.split()], standard=standard)


@both_ladders
def test_the_frequencies_of_all_hands_by_their_ranks(standard, frequencies):
    kinds = Counter()
    for ranks in combinations_with_replacement(RANKS, 5):
        ways, flushes = prod(comb(4, count) for count in Counter(ranks).values()), 4 * (len(set(ranks)) == 5)
        mixed = [Card(Suit(place % 4), rank) for place, rank in enumerate(ranks)]
        kinds[strength(mixed, standard=standard).kind.name] += ways - flushes
        kinds[strength([Card(Suit.CLUBS, rank) for rank in ranks], standard=standard).kind.name] += flushes
    assert +kinds == frequencies


@pytest.mark.slow
@both_ladders
def test_the_frequencies_of_all_hands_one_by_one(standard, frequencies):
    assert Counter(strength(five, standard=standard).kind.name for five in combinations(FRENCH_PACK, 5)) == frequencies


def test_the_ladder_from_the_box():
    rising = [
        "AH KD 9S 5C 3H", "2H 2D 9S 5C 3H", "AH AD KS KC 3H", "JH JD QS QC KH", "2H 2D 2S 5C 3H", "QH KD AS 2C 3H",
        "AH 3D 5S 7C 9H", "6H 8D 10S QC AH", "AH 2D 3S 4C 5H", "2H 3D 4S 5C 6H", "2H 4H 5H 6H 9H", "2H 2D 2S 3C 3H",
        "AH AD AS AC KH", "2H 2D 2S 2C JK", "AC 2C 3C 4C 5C",
    ]  # fmt: skip
    assert [lower for lower, higher in pairwise(rising) if hand(lower) >= hand(higher)] == []


def test_ties():
    assert hand("AH KD 9S 5C 3H") > hand("AS KH 9H 5H 3D") > hand("AD KS 9D 5D 3C")
    assert hand("AH KD 9S 5C 3H", standard=True) == hand("AS KH 9H 5H 3D", standard=True)
    assert hand("KC KD 9C 5C 3C") > hand("KH JK 9H 5D 3S")
    assert hand("2H 2D 2S 2C JK", standard=True) > hand("AC KC QC JC 10C", standard=True)


def test_the_best_five_of_seven_count():
    assert hand("2H 2D 5H 9H JH KH 2S").kind.name == "FLUSH"


def table(game, *hands, **options):
    stack = " ".join(card for cards in zip(*map(str.split, hands), strict=True) for card in cards)
    return rigged(game, players=len(hands), stacks=[stack], options=options)


ACES, KINGS, NOTHING = "AH AD 9S 5C 3H", "KH KD 9D 5D 3D", "7S 6S 4D 3C 2H"


def purses(match):
    return state_of(match).chips.purses


def test_an_all_in_wins_only_the_pot_that_it_covers():
    match = table("poker", ACES, KINGS, NOTHING)
    state = state_of(match)
    state.chips, state.purses_before = replace(state.chips, purses=(3, 99, 99)), (4, 100, 100)
    play(match, "check", "raise:10", "call", "call", "draw", "draw", "draw", "check", "check")
    assert purses(match) == (12, 89 + 14, 89)


def test_a_round_has_a_bet_and_three_raises():
    match = play(table("poker", ACES, KINGS), *["raise:1"] * 4)
    with pytest.raises(IllegalMove, match="three raises"):
        match.play("raise:1")


def test_when_all_check_the_pot_stays_and_all_ante_again():
    assert state_of(play(table("poker", ACES, KINGS), "check", "check", "deal")).chips.pot == 4


def test_high_and_low_share_and_the_odd_chip_goes_high():
    match = play(
        table("high-low-poker", ACES, KINGS, NOTHING), "raise:2", "call", "call", *["draw"] * 3, *["check"] * 3
    )
    assert purses(match) == (97 + 5, 97, 97 + 4)


def test_only_jacks_or_better_open():
    match = table("jack-pot", "10H 10D 9S 5C 3H", "JH JD 9D 5D 3D")
    assert match.moves() == ["check", "fold"]
    assert "raise:1" in play(match, "check", "raise:1").moves()


def test_the_best_open_cards_speak_first_and_the_hole_card_stays_hidden():
    match = table("stud-poker", "AH 2D 2S", "3C KD 4S")
    assert (match.to_move, "AH" in match.view(1), "KD" in match.view(0)) == (1, False, True)
    assert play(match, "check", "check").to_move == 0


@pytest.mark.parametrize("streets", [2, 5])
def test_seven_card_stud_ends_with_four_cards_up(streets):
    match = play(rigged("seven-cards-stud", players=2, options={"streets": streets}), *["check"] * 2 * streets)
    assert (match.moves(), list(map(len, state_of(match).hands))) == (["deal"], [7, 7])
    assert list(map(len, state_of(match).open_cards)) == [4, 4]


def test_six_players_can_all_change_five_cards():
    match = play(rigged("poker", players=6), "raise:1", *["call"] * 5)
    for _ in range(6):
        match.play(match.moves()[-1])
    assert len({card for held in state_of(match).hands for card in held}) == 30


@pytest.mark.parametrize("game", ["poker", "stud-poker", "high-low-poker"])
def test_the_bot_beats_random_play(game):
    assert wins(game, ["hard", "random"], games=8, effort=60)[0] >= 6


@pytest.mark.parametrize("standard", [True, False])
def test_seven_cards_are_as_strong_as_their_best_five(standard):
    rng = random.Random(1)
    for _ in range(300):
        cards = rng.sample(FRENCH_PACK, 7)
        assert strength(cards, standard=standard) == max(
            strength(five, standard=standard) for five in combinations(cards, 5)
        )


def test_a_sound_player_draws_to_an_open_straight():
    cards = [card_named(name, FRENCH_PACK) for name in ("KD", "5H", "6S", "7C", "8H")]
    assert kept(state_of(rigged("poker", players=2)), cards) == cards[1:]


def test_hard_believes_a_great_bet_unless_the_rival_is_always_betting():
    match = play(rigged("poker", stacks=["2H 9H 5S 9S JC 8D 4D 3C KH QS"], players=2), "raise:10")
    state = state_of(match)
    assert state.strength_of(state.hands[state.to_move]).kind.name == "PAIR"
    assert bot_move(match, effort=500) == "fold"
    state.times_asked[0] = state.times_raised[0] = 40
    assert bot_move(match, effort=500) != "fold"
