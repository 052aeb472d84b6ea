"""What a motive claims is held against what happens when the move is played."""

from tests.support.claims import check_claims


def test_wagers_and_draws():
    checks = {
        "call": lambda c: c.said["needed"] == round(100 * c.said["count"] / (c.before.at_stake + c.said["count"])),
        "needless_fold": lambda c: "check" in c.before.moves(),
        "keeps": lambda c: c.after.strength_of(c.hand).height >= c.before.strength_of(c.before.hands[c.me]).height,
        "draws_one": lambda c: (
            c.said["percent"]
            == c.percent(
                lambda card: (
                    c.before.strength_of(c.drawing(card).hands[c.me]).height
                    > c.before.strength_of(c.before.hands[c.me]).height
                )
            )
        ),
    }
    check_claims("poker joker-poker high-low-poker stud-poker", checks)
