"""A move that throws a deal away is a grave fault, by what was known; one that changes nothing is none."""

import random

import pytest

from bonaparte_tui import Match
from bonaparte_tui.coach.grades import Grade, judge
from bonaparte_tui.engine.player import Level
from bonaparte_tui.kit.cards import FRENCH_PACK
from bonaparte_tui.search.thinking import Thinking
from bonaparte_tui.text.words import Words
from tests.support.matches import play, state_of
from tests.support.patience_figures import cards, dealt


def judged(match, move):
    live = match._live
    return judge(live.game, live.state, live.action_for(move), Thinking(Level.HARD, random.Random(0), effort=2000))


@pytest.mark.parametrize(("passes", "grade"), [(2, Grade.BLUNDER), (3, Grade.INACCURACY)])
def test_burying_a_card_that_fits_costs_less_with_a_pass_to_spare(passes, grade):
    match = play(dealt("kotilion", "4H", passes=passes), "deal")
    assert [judged(match, move).grade for move in ("deal", "home")] == [grade, Grade.GOOD]


def test_building_on_a_card_that_could_have_moved_first_is_a_blunder():
    match = dealt("rocni-obdobi", "9H 8H 7H KS JS 9S 7S KD JD 9D 7D KC")
    assert [judged(match, move).grade for move in ("7H-8H", "8H-9H")] == [Grade.BLUNDER, Grade.GOOD]


def test_a_buried_king_is_no_fault():
    match = play(dealt("trinactky", "2H 2S 2D 2C 3H 3S 3D 3C 4H 4S 4D 4C 5H 5S 5D KH"), "deal")
    assert judged(match, "deal").played.loss == 0


def test_a_jump_after_which_the_row_cannot_come_out_is_a_blunder():
    # The ace of clubs leaves AH 4C AC 3H and then 4C AC AH; that of hearts leaves AC 4C 3C AH and then all clubs.
    match, row = Match("dvojity-skok", seed=1), cards("AC AH 4C 3C 3H")
    state = state_of(match)
    state.row, state.stock = [[card] for card in row], []
    state.row[0][:0] = [card for card in FRENCH_PACK if card not in row]
    assert [judged(match, move).grade for move in ("AC", "AH")] == [Grade.BLUNDER, Grade.GOOD]
    assert Words("en").of(judged(match, "AC").played.reason).endswith("it can no longer be solved.")


def test_no_move_is_a_fault_in_a_deal_that_is_seen_to_be_lost():
    match = play(Match("kotilion", seed=1), *["deal"] * 160)
    while "home" not in match.moves():
        match.play("deal")
    assert judged(match, "deal").grade is Grade.GOOD
