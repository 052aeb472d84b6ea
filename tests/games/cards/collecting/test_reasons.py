"""What a motive claims is held against what happens when the move is played."""

from tests.support.claims import check_claims


def test_requests():
    checks = {
        "sure": lambda c: c.move.card in c.hand,
        "completes": lambda c: len(c.after.sets_of(c.me)) == len(c.before.sets_of(c.me)) + 1,
        "lacks": lambda c: c.move.card not in c.hand and c.after.to_move != c.me,
    }
    check_claims("kvarteto", checks, seeds=3)


def test_blind_draws():
    checks = {
        "pair": lambda c: (
            c.said["percent"] == c.percent(lambda card: card.rank in [held.rank for held in c.before.hands[c.me]])
        ),
    }
    check_claims("cerny-petr ctverice valka", checks, steps=20)
