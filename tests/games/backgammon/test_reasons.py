import pytest

from bonaparte_tui.games.backgammon.backgammon import TOURNAMENT
from bonaparte_tui.games.backgammon.bots.reasons import shots
from bonaparte_tui.games.backgammon.common.rules import BAR, OFF, pips, side_of
from tests.support.foretold import assert_claims_hold, motive
from tests.support.matches import rigged


@pytest.mark.parametrize(("away", "throws"), [(1, 11), (2, 12), (4, 15), (6, 17), (7, 6), (8, 6), (11, 2), (12, 3)])
def test_the_shots_at_a_lone_blot_are_those_of_the_books(away, throws):
    assert shots(TOURNAMENT, (side_of({1 + away: 1}), side_of({24: 1}))) == throws


def test_a_play_does_what_its_reason_says():
    def men(state, seat, place):
        return state.sides[seat][place]

    checks = {
        "hits": lambda old, new, said: men(new, 1 - old.roller, BAR) - old.board[1][BAR] == said.count,
        "makes": lambda old, new, said: men(new, old.roller, said.point) > 1 >= old.board[0][said.point],
        "breaks": lambda old, new, said: men(new, old.roller, said.point) <= 1 < old.board[0][said.point],
        "enters": lambda old, new, said: old.board[0][BAR] - men(new, old.roller, BAR) == said.count,
        "bears_off": lambda old, new, said: men(new, old.roller, OFF) - old.board[0][OFF] == said.count,
        "race": lambda old, new, said: pips(new.sides[old.roller]) == said.own,
    }
    assert_claims_hold("backgammon", checks, steps=330, options={"rules": "standard"})


def test_throws_for_entering_and_for_towers_are_counted():
    assert "36 throws of 36" in motive(rigged("lurch"), "roll")
    assert "3 or 5, which 20 throws of 36" in motive(rigged("doublet", position="stages=2/1 left=3,5/6"), "roll")


def test_the_throws_that_hit_or_enter_are_those_that_the_rules_allow():
    def throws(state, board, happens):
        dice = ((high, low) for high in range(1, 7) for low in range(1, 7))
        turns = ((high,) * 4 if high == low else (max(high, low), min(high, low)) for high, low in dice)
        return sum(any(map(happens, state.rules.plays(board, each))) for each in turns)

    def hitting(old, new, said):
        own, other = new.sides[old.roller], new.sides[1 - old.roller]
        return said.count == throws(old, (other, own), lambda end: end[1][BAR] > own[BAR])

    def entering(old, new, said):
        return said.count == throws(old, old.board, lambda end: end[0][BAR] < old.board[0][BAR])

    assert_claims_hold("backgammon", {"shots": hitting, "from_bar": entering}, steps=40, options={"rules": "standard"})
