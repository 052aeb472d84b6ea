"""What a motive claims is held against what happens when the move is played."""

from tests.support.claims import check_claims


def test_totals_and_tokens():
    checks = {
        "nears": lambda c: c.after.board.total(c.me) == 25 - c.said["count"],
        "bust": lambda c: c.me in c.after.board.out,
        "token": lambda c: c.after.victories[c.me] > c.before.victories[c.me],
        "shifts": lambda c: c.after.board.total(c.said["seat"]) == c.said["total"] != c.said["before"],
        "hides": lambda c: c.after.board.total(c.me) == c.before.board.total(c.me),
    }
    check_claims("krysa-bere", checks, seeds=4)
