from collections import Counter

import pytest

from bonaparte_tui import IllegalMove, Match
from bonaparte_tui.games.cards.totals.jubilee import gain
from bonaparte_tui.kit.cards import DOUBLE_PACK, FRENCH_PACK, GERMAN_PACK
from tests.conformance import checks
from tests.games.cards.deals import cards, dealt
from tests.support.matches import bot_move, play, state_of, wins


def at_total(game, total, hand, **options):
    match = Match(game, 3, 1, options)
    state = state_of(match)
    state.total, state.hands[0], state.pile = total, cards(match, hand), cards(match, "8C")
    return match


def test_the_packs():
    assert (len(GERMAN_PACK), len(FRENCH_PACK), len(set(DOUBLE_PACK))) == (32, 52, 108)
    assert Counter(Counter(map(str, DOUBLE_PACK)).values()) == {2: 52, 4: 1}


def test_at_58_a_seven_makes_48_and_a_queen_loses():
    assert state_of(play(at_total("zumpa", 58, "7H QH JH"), "7H")).total == 48
    assert play(at_total("zumpa", 58, "7H QH JH"), "JH").outcome() is None
    assert play(at_total("zumpa", 58, "7H QH JH"), "QH").outcome().winners == (1, 2)


def test_a_deal_that_nobody_loses_adds_up_to_36_and_is_dealt_again_ten_times():
    match, totals = Match("zumpa", 3, 1), []
    while match.outcome() is None:
        state = state_of(match)
        if match.moves() == ["redeal"]:
            totals.append(state.total)
            match.play("redeal")
        else:
            match.play(str(min(state.actions(), key=state.value)))
    assert (totals, match.outcome().winners) == ([36] * 10, ())


@pytest.mark.parametrize(("card", "before", "after"), [("AH", 5, 2), ("AH", 2, 0), ("10H", 5, 5)])
def test_exactly_100_takes_up_to_three_penalties_off(card, before, after):
    match = at_total("sto", 89, "AH 10H")
    state_of(match).tally = [before, 1, 1]
    assert state_of(play(match, card)).tally == [after, 1, 1]


def test_going_over_100_is_a_penalty_and_the_fewest_win():
    match = at_total("sto", 99, "JH", limit=3)
    state_of(match).tally = [2, 1, 2]
    assert play(match, "JH").outcome() == ((1,), (3, 1, 2))


def test_the_jubilee_pack():
    pack = state_of(Match("jubileum")).pack
    assert Counter(str(card)[-1] for card in pack) == {"S": 26, "C": 18, "H": 13, "K": 4}


@pytest.mark.parametrize(("card", "points"), [("4S", 10), ("5S", -10), ("3S", 0)])
def test_landing_on_25_scores_and_passing_it_costs(card, points):
    assert state_of(play(at_total("jubileum", 21, "3S 4S 5S"), card)).points == [points, 0, 0]


@pytest.mark.parametrize(
    ("before", "after", "points"),
    [(40, 50, 30), (55, 50, 30), (55, 45, -30), (70, 75, 10), (50, 60, 0), (50, 40, 0), (50, 50, 0), (5, 0, 0)],
)
def test_jubilees_count_both_ways_but_not_at_rest(before, after, points):
    assert gain(before, after) == points


def test_the_total_stays_above_zero():
    match = at_total("jubileum", 5, "5H 6H JK")
    assert match.moves() == ["5H", "JK"]
    with pytest.raises(IllegalMove, match="below zero"):
        match.play("6H")


def test_a_player_with_no_legal_card_shows_the_hand_and_discards():
    match = play(dealt("jubileum", "2H 3H 4H 5H 6H 7H 8H JK", "2S 2S 3S 3S 4S 4S 5S 5S"), "8H")
    state = state_of(match)
    assert (state.total, len(state.hands[0]), match.moves()) == (0, 8, ["2S", "3S", "4S", "5S"])
    assert not set(cards(match, "2H 7H")) & set(state.secrets(1))


@pytest.mark.parametrize(
    ("game", "hand", "total", "best"), [("jubileum", "3S 4S 5S", 46, "4S"), ("sto", "JH KH", 96, "KH")]
)
def test_the_bot_hits_the_mark(game, hand, total, best):
    assert bot_move(at_total(game, total, hand), effort=0) == best


def test_sixteen_cards_can_be_picked_from():
    match = Match("zumpa", 2, 1)._live
    for action in match.state.actions():
        checks.check_picking(match, action, checks.wordings(match.state)[0])


def test_the_bot_beats_random_play():
    hard, random = wins("jubileum", ["hard", "random"], 10, effort=30)
    assert hard > 2 * random
