"""What a motive claims is held against what happens when the move is played."""

from collections import Counter

from tests.support.claims import check_claims


def test_passes_and_calls():
    checks = {
        "signals": lambda c: 4 in Counter(card.rank for card in c.hand).values(),
        "wins": lambda c: len(c.after.decks[c.me]) - len(c.before.decks[c.me]) >= c.said["count"],
        "single": lambda c: len(c.after.decks[c.me]) - len(c.before.decks[c.me]) <= 1,
        "risky": lambda c: c.said["percent"] == round(100 - 100 * c.before.steady_hand(c.move)) > c.said["least"],
    }
    check_claims("vole-lehni kent dama-kral-eso zoo domek-z-karet", checks)
