import pytest

from bonaparte_tui import Match
from bonaparte_tui.engine.scene import Colour
from tests.support.matches import bot_move, log_of, play, state_of

TWO = {"legs": 2}
WHITE_TAKES_LAST, CAPTURE = "W:Wd3:Be4", "d3xf5"


def eight_against_sixteen(progress):
    return Match("osm-proti-sestnacti", options=TWO, position=f"{WHITE_TAKES_LAST} | {progress}")


def test_after_the_first_leg_the_same_seats_play_the_other_sides():
    match = play(eight_against_sixteen("1 10"), CAPTURE)
    assert (match.outcome(), match.moves(), bot_move(match)) == (None, ["swap"], "swap")
    match.play("swap")
    assert match.position().startswith(Match("osm-proti-sestnacti").position())
    assert match.to_move == 1
    assert [each.colour for each in state_of(match).scene(0).standings] == [Colour.BLACK, Colour.WHITE]
    assert state_of(match).scene(0).layout.flipped
    match.play(bot_move(match, effort=50))
    assert log_of(match)[-1].startswith("Seat 1")
    assert match.to_move == 0


@pytest.mark.parametrize(
    ("first_leg", "winners", "scores"),
    [
        ("0 0 5", [0], [1, 1]),
        ("0 0 7", [1], [1, 1]),
        ("0 0 6", [], [1, 1]),
        ("1 0 3", [1], [0, 2]),
        ("= 0 3", [1], [0.5, 1.5]),
    ],
)
def test_points_decide_and_then_the_quicker_win(first_leg, winners, scores):
    """Seat 1 wins the second leg with White's sixth move."""
    outcome = play(eight_against_sixteen(f"2 10 {first_leg}"), CAPTURE).outcome()
    assert (list(outcome.winners), list(outcome.scores)) == (winners, scores)


@pytest.mark.parametrize(("men_left_before", "winners"), [(1, [0]), (2, []), (3, [1])])
def test_in_odd_draughts_whoever_was_left_with_fewer_white_men_wins(men_left_before, winners):
    """Seat 1 had the king first. Now it is White, and runs out of moves with two men."""
    position = f"W:Wa1,c1:BKa7:M1 | 2 22 1 {men_left_before} 12"
    match = play(Match("divna-dama", options=TWO, position=position), "a1-b2", "a7-b8")
    assert list(match.outcome().winners) == winners


@pytest.mark.parametrize("progress", ["", "2 10", "3 0", "1 -1", "1 0 2 0 0"])
def test_a_position_must_say_how_the_legs_stand(progress):
    with pytest.raises(ValueError, match="position"):
        eight_against_sixteen(progress)


@pytest.mark.parametrize(
    ("first_leg", "leap", "winners"), [("0 0 20", "d4f5", []), ("0 0 20", "d4b3", [0]), ("1 0 7", "d4b3", [1])]
)
def test_two_kings_that_last_draw_and_of_two_checks_the_sooner_wins(first_leg, leap, winners):
    """Seat 0 has the knight for its twentieth and last leap; to b3 it gives check."""
    match = Match("jezdec-proti-krali", options=TWO, position=f"8/8/8/8/3n4/8/8/K7 b - - 0 20 | 2 39 {first_leg}")
    assert list(play(match, leap).outcome().winners) == winners


@pytest.mark.parametrize(("moves_before", "winners"), [(19, [0]), (21, [1])])
def test_in_knights_mill_the_sooner_of_two_wins_decides(moves_before, winners):
    """Seat 1 is White, and with its twentieth move leaves Black two men."""
    match = Match("jezdecky-mlyn", options=TWO, position=f"W:Wa1,c3,c5,g7:Bb2,d6,f4 | 2 38 0 0 {moves_before}")
    assert list(play(match, "a1-c4xb2").outcome().winners) == winners
