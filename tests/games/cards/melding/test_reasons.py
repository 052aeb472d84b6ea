"""What a motive claims is held against what happens when the move is played."""

from bonaparte_tui.games.cards.melding.common.melds import faces, melds_from
from bonaparte_tui.games.cards.melding.continental_rummy.contracts import naturals_in, usable
from bonaparte_tui.games.cards.melding.kanasta.score import BONUSES, kind_of
from tests.support.claims import check_claims


def test_rummy():
    checks = {
        "goes_out": lambda c: c.wins and not c.hand,
        "sheds": lambda c: (
            (c.before.penalty(c.before.hand), c.after.penalty(c.hand)) == (c.said["before"], c.said["count"])
        ),
        "opens": lambda c: not c.after.opening_lacks(c.after.counted),
        "toward": lambda c: not c.after.has_opened and c.after.endings()[0] not in c.after.moves(),
        "only_stock": lambda c: len(c.before.moves()) == 1,
        "throws_twin": lambda c: c.move.cards[0] in faces(c.hand),
        "throws_melded": lambda c: any(
            c.move.cards[0] in meld.cards for meld in melds_from(c.before.rules, c.before.pool)
        ),
        "throws_lone": lambda c: c.before.penalty(c.before.hand) - c.after.penalty(c.hand) == c.said["count"],
        "swap": lambda c: c.after.rules.wilds_in(c.after.pool),
    }
    check_claims("rummy loupeziva-rummy videnska-rummy americka-rummy oklahoma-rummy skladany-zolik", checks, steps=250)


def test_continental():
    checks = {
        "discard_changes": lambda c: (
            c.said["before"] > c.said["count"] == max(usable(naturals_in(c.hand), one) for one in c.after.contracts)
        ),
        "take_changes": lambda c: (
            c.said["count"] == max(usable(naturals_in(c.hand), one) for one in c.after.contracts) > c.said["before"]
        ),
    }
    check_claims("continental-rummy", checks, seeds=1)


def test_canasta():
    checks = {
        "completes": lambda c: BONUSES[kind_of(c.after.melds[c.move.onto].cards)] == c.said["count"],
        "builds": lambda c: (
            len(c.after.melds[-1 if c.move.onto is None else c.move.onto].cards) + c.said["missing"] == 7
        ),
        "opens": lambda c: c.after.has_opened,
        "toward": lambda c: not c.after.has_opened and c.after.laid_worth == c.said["count"],
        "take": lambda c: not c.after.pile,
        "blocks": lambda c: c.after.result or c.after.pile_refusal(),
        "safe": lambda c: c.after.result or c.after.pile_refusal(),
    }
    check_claims("kanasta", checks, seeds=3, steps=300)
