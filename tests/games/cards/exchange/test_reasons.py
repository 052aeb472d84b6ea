"""What a motive claims is held against what happens when the move is played."""

from tests.support.claims import check_claims


def test_points():
    checks = {
        "raises": lambda c: c.said["before"] < c.said["count"] == c.after.score(c.hand),
        "lowers": lambda c: c.said["before"] > c.said["count"] == c.after.score(c.hand),
        "keeps_less": lambda c: c.said["best"] > c.said["count"] == c.after.score(c.hand),
        "goal": lambda c: c.wins,
        "ends": lambda c: c.after.result and c.after.score(c.hand) == c.said["count"],
    }
    check_claims("vymena plavani spinave-plavani", checks, seeds=4)
