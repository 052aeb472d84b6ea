"""The option `take`: a race to take so many pieces."""

import pytest

from bonaparte_tui import Match
from tests.support.matches import bot_move, play

SHUFFLE = ["c1-d2", "b8-a7", "d2-c1", "a7-b8"] * 2


@pytest.mark.parametrize(
    ("game", "take", "position", "move", "scores"),
    [
        ("skokan", 6, "W:Wa1,c1,e1,c3:Bd4,b8,h8", "c3xe5", [6, 4]),
        ("diagonalni-dama", 6, "W:Wc1,e1,g1,h2,h4,f2,e3:Bd4,a7,b8,d8,f8,a5,c7", "e3xc5", [6, 5]),
        ("blokada", 6, "W:Wa1,c1,e1,g1,h2,a3,f2,f6:Bh8,f8,d8,b8,a7,c7,a5", "f6-g7", [6, 4]),
        ("jezdecka-dama", 12, "W:Wa1,b1,c1,d1,b2:Bc4,a8,f8,g8,h8", "b2xc4-d6", [12, 11]),
        ("velka-dama", 4, "W:Wa1,c1,e1,g1,i1,k1,m1,o1,b2,d2,f2,h2,j2,l2,e5:B"
         "f6,b16,d16,f16,h16,j16,l16,n16,p16,a15,c15,e15,g15", "e5xg7", [4, 1]),
    ],
)  # fmt: skip
def test_the_capture_that_reaches_the_goal_wins_and_the_whole_game_goes_on(game, take, position, move, scores):
    outcome = play(Match(game, options={"take": take}, position=position), move).outcome()
    assert (list(outcome.winners), list(outcome.scores)) == ([0], scores)
    assert play(Match(game, position=position), move).outcome() is None


def test_one_piece_short_of_the_goal_play_goes_on():
    assert play(Match("skokan", options={"take": 6}, position="W:Wa1,c1,e1,c3:Bd4,b8,d8,h8"), "c3xe5").outcome() is None


@pytest.mark.parametrize(
    ("take", "black", "winners"), [(6, "d8,h8", [0]), (6, "d8,f8,h8", []), (6, "d8,f8,h8,e7", [1]), (8, "d8,h8", [])]
)
def test_a_repetition_goes_to_whoever_has_taken_more_and_draws_the_whole_game(take, black, winners):
    match = Match("skokan", options={"take": take}, position=f"W:WKc1,a1,e1,g1:BKb8,{black}")
    assert list(play(match, *SHUFFLE).outcome().winners) == winners


@pytest.mark.parametrize(("black", "repeats"), [("d8,f8,h8,e7", True), ("d8,h8", False)])
def test_a_bot_repeats_the_position_when_it_is_ahead_and_not_when_it_is_behind(black, repeats):
    match = play(Match("skokan", options={"take": 6}, position=f"W:WKc1,a1,e1,g1:BKb8,{black}"), *SHUFFLE[:-1])
    assert (bot_move(match, effort=300) == SHUFFLE[-1]) == repeats
