"""What a motive claims is held against what happens when the move is played."""

from bonaparte_tui.games.cards.cribbage.cribbage.counting import in_play, points
from tests.support.claims import check_claims


def test_pegging():
    checks = {
        "pegs": lambda c: (
            c.after.result or c.after.pegs[c.me][0] - c.before.pegs[c.me][0] in (c.said["count"], c.said["count"] + 1)
        ),
        "offers": lambda c: c.after.result or not c.after.run or c.after.count == c.said["count"],
        "no_reply": lambda c: c.after.result or not c.after.run or c.after.to_move == c.me,
        "their_crib": lambda c: points(in_play(c.move, any_fifteens=False)) == 2 and c.me != c.after.dealer,
    }
    check_claims("cribbage", checks, seeds=3)
