"""What a motive claims is held against what happens when the move is played."""

from tests.support.claims import check_claims


def test_draws_against_the_bank():
    checks = {
        "draws": lambda c: (
            c.said["percent"] == c.percent(lambda card: c.before.total(c.drawing(card).hands[c.me]) > c.before.limit)
        ),
        "draws_safe": lambda c: c.before.total(c.hand) <= c.before.limit,
    }
    check_claims("oko-bere makao", checks, steps=60)


def test_pots_and_lots():
    checks = {
        "draws": lambda c: (
            c.said["percent"] == c.percent(lambda card: c.before.total(c.drawing(card).hands[c.me]) > c.said["total"])
        ),
        "tries": lambda c: c.said["percent"] == c.percent(lambda card: card not in c.drawing(card).pile),
        "ahead": lambda c: c.before.chips.purses[c.me] - sorted(c.before.purses_before)[-2] == c.said["gap"],
        "pay": lambda c: c.after.result or c.after.chips.pot - c.before.chips.pot == c.said["count"],
    }
    check_claims("baccarat prebijena savle trojice ferbl mrtvy loto hromadky", checks, seeds=1, steps=25)
