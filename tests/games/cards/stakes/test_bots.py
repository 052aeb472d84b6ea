import pytest

from bonaparte_tui.games.cards.stakes.bots.baccarat_odds import drawing, showing
from tests.games.cards.stakes.positions import dealt
from tests.support.matches import bot_move, play, wins


@pytest.mark.slow
@pytest.mark.parametrize("game", ["oko-bere", "makao", "ferbl", "baccarat"])
def test_hard_beats_random(game):
    hard, random = wins(game, ["hard", "random"], 20, effort=30)
    assert hard > 2 * random


def test_a_baccarat_show_against_two_fresh_cards_has_the_odds_of_the_pack():
    """Of 169 pairs of ranks, 25 make nought and 16 each other total."""
    assert showing(0, (2,)) == pytest.approx(25 / 2 / 169)
    assert showing(6, (2,)) == pytest.approx((25 + 5 * 16 + 16 / 2) / 169)
    assert showing(9, (2, 2)) == pytest.approx((153**2 + 2 * 153 * 16 / 2 + 16**2 / 3) / 169**2)


def test_in_baccarat_a_rival_who_drew_is_taken_to_be_weaker():
    assert showing(5, (3,)) > showing(5, (2,))
    assert showing(2, (2,)) < drawing(2, 2, (2,)) < showing(8, (2,))


@pytest.mark.parametrize(("hand", "answer"), [("KH QH JH 8S", "fold"), ("AH AS AD 8S", "pay")])
def test_in_ferbl_hard_pays_a_great_raise_only_with_a_hand_that_beats_a_good_one(hand, answer):
    stack = " ".join(card for pair in zip(hand.split(), ["7C", "8C", "9C", "7D"], strict=True) for card in pair)
    match = play(dealt("ferbl", stack), "pay", "pay", "pay", "pay", "5")
    assert bot_move(match, effort=500) == answer
