"""What a motive claims is held against what happens when the move is played."""

from bonaparte_tui.search.analysis import after
from tests.support.claims import check_claims


def test_limits():
    checks = {
        "over": lambda c: c.after.result and not c.wins,
        "all_over": lambda c: all(after(c.before, move).total > c.said["limit"] for move in c.before.moves()),
        "exact": lambda c: c.wins,
        "presses": lambda c: (
            c.said["percent"] == c.percent(lambda card: after(c.answered(card), card).total > c.said["limit"])
        ),
        "offers": lambda c: (
            c.said["percent"] == c.percent(lambda card: after(c.answered(card), card).total == c.said["limit"])
        ),
    }
    check_claims("zumpa sto", checks)


def test_jubilees():
    checks = {
        "lands": lambda c: c.after.points[c.me] - c.before.points[c.me] == c.said["count"],
        "oversteps": lambda c: c.before.points[c.me] - c.after.points[c.me] == c.said["count"],
        "offers": lambda c: c.after.total == c.said["total"],
    }
    check_claims("jubileum", checks)
