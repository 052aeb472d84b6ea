"""What a motive claims is held against what happens when the move is played."""

from tests.support.claims import check_claims


def test_cards_remembered():
    checks = {
        "matches": lambda c: c.after.misses <= c.before.misses,
        "misses": lambda c: c.after.misses > c.before.misses,
        "takes": lambda c: c.after.points[c.me] - c.before.points[c.me] == c.said["count"],
    }
    check_claims("pamet", checks, steps=300)
