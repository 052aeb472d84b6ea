"""What a motive claims is held against what happens when the move is played."""

from bonaparte_tui.kit.cards import Rank
from bonaparte_tui.search.analysis import after
from tests.support.claims import check_claims


def test_prsi():
    checks = {
        "goes_out": lambda c: c.wins,
        "seven": lambda c: c.after.cards_owed == c.said["count"],
        "ace": lambda c: c.after.must_stand,
        "names": lambda c: (
            c.said["count"]
            == sum(card.suit is c.after.suit_to_follow and card.rank is not Rank.QUEEN for card in c.hand)
        ),
        "several": lambda c: len(c.hand) == c.said["left"],
        "stuck": lambda c: len(c.before.moves()) == 1,
    }
    check_claims("prsi rychle-prsi", checks, seeds=4)


def test_covering():
    checks = {
        "goes_out": lambda c: c.wins,
        "lacked": lambda c: not c.after.covering_cards(),
        "unbeaten": lambda c: not c.after.covering_cards(),
        "keeps_answer": lambda c: c.said["count"] == sum(card.suit is c.move.suit for card in c.hand),
        "beats_dearly": lambda c: c.said["lowest"] in c.before.moves(),
    }
    check_claims("saran zmrzlik dudak tajny-dudak", checks, steps=200)


def test_rows_and_piles():
    checks = {
        "runs": lambda c: set(c.after.fitting(c.hand)) & set(c.after.moves()),
        "single": lambda c: not c.after.fitting(c.hand),
        "ends_row": lambda c: set(c.after.fitting(c.after.pack)) <= set(c.before.fitting(c.before.pack)),
        "gives": lambda c: c.after.cards_left(c.said["seat"]) == c.said["count"],
        "truth": lambda c: len(after(c.after, "cheat").hands[c.after.to_move]) - len(c.after.hand) == c.said["count"],
        "lie_safe": lambda c: "cheat" not in c.after.moves(),
    }
    check_claims("karetni-domino fantan barevne-domino stara-panna svindl", checks, steps=100)
