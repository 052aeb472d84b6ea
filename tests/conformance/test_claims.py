"""The odds, the points and the men taken that motives claim, held against the rules along matches of weak players.

Odds are counted by playing out every throw or every unseen card. A family's own tests have its other claims.
"""

from statistics import fmean

import pytest

from bonaparte_tui.games.dice.oko import BUST
from bonaparte_tui.search.analysis import after
from tests.support.claims import UNTRIED, check_claims


def has_won(seat):
    return lambda end: end.outcome() and seat in end.outcome().winners


def may_go_over(c):
    """The last seat's total is wiped with the round."""
    if c.me == c.before.players - 1:
        return UNTRIED
    return c.said["percent"] == c.odds(lambda end: end.ranks[c.me :] == (BUST,), "roll")


def banks(c):
    return c.gained("scores") == c.said["points"]


def comes_to_nothing(c):
    """More dice fall in too many ways to try."""
    return UNTRIED if c.said["count"] > 4 else c.said["percent"] == c.odds(lambda end: end.to_move != c.me)


def rethrows(c):
    """The last throw is not left lying."""
    rate, sign = c.before.rate, -1 if c.before.lowest_wins else 1

    def odds(way):
        return c.odds(lambda end: way * (rate(end.hand).points - rate(c.before.hand).points) > 0)

    return UNTRIED if c.before.throws > 1 else (c.said["better"], c.said["worse"]) == (odds(sign), odds(-sign))


def men_out(state, seat):
    return sum(man >= 0 for other, men in enumerate(state.men) if other != seat for man in men)


def can_take(c):
    def takes(end):
        moves = end.actions() if end.to_move == c.me and "roll" not in end.actions() else ()
        return any(men_out(after(end, move), c.me) < men_out(c.before, c.me) for move in moves)

    return c.said["faces"] == c.faces(takes)


def is_stuck(c):
    return c.said["faces"] == c.faces(lambda end: "roll" in end.actions() and not (end.to_move == c.me and end.dice))


def sends_back(c):
    pairs = zip(c.before.men, c.after.men, strict=True)
    return any(
        c.said["count"] in then and sum(man < 0 for man in now) > sum(man < 0 for man in then) for then, now in pairs
    )


def clears_the_table(c):
    def sweeps(card):
        state = c.answered(card)
        return any(len(move.catch) == len(c.after.lying) for move in state.moves())

    return UNTRIED if c.after.result else c.said["percent"] == c.percent(sweeps)


def scores_with(c, card):
    state = c.answered(card)
    return after(state, card).points[state.to_move] > state.points[state.to_move]


def matches_unseen(c):
    """Every card that has never been face up is tried."""
    unseen = [place for place in c.before.cards if place not in c.before.shown_in]
    found = (c.before.cards[place].rank is c.before.sought for place in unseen)
    return c.said["percent"] == round(100 * fmean(found)) if unseen else UNTRIED


def finds_pair(c):
    """Over every card that has never been face up; a second card is the first one's partner if that is known."""

    def share(state):
        unseen = [place for place in state.actions() if place not in state.shown_in]
        return fmean(pairs(after(state, place)) for place in unseen)

    def pairs(state):
        if not state.mid_turn:
            return len(state.cards) < len(c.before.cards)
        known = (place for place in state.actions() if place in state.shown_in)
        return any(pairs(after(state, place)) for place in known) or share(state)

    if len(c.before.cards) - len(c.before.shown_in) > 14:
        return UNTRIED
    return c.said["percent"] == round(100 * share(c.before))


def points_won(c):
    return c.after.deal_points()[c.me] - c.before.deal_points()[c.me]


CLAIMS = {
    "jule xantipa jedna-doprava stovka": {
        "wins": lambda c: c.said["percent"] == c.odds(has_won(c.me)),
        "averages": lambda c: (
            c.said["points"] == round(sum(odds * c.gained("scores", end) for odds, end in c.ends()), 1)
        ),
        "advances": lambda c: c.said["percent"] == c.odds(lambda end: c.gained("scores", end) > 0),
        "sheds": lambda c: c.said["percent"] == c.odds(lambda end: c.gained("scores", end) < 0),
    },
    "oko": dict.fromkeys(("risks", "safe", "stands", "stands_early"), may_go_over),
    "hod-smrti": dict.fromkeys(
        ("deadly", "out_of_reach"), lambda c: c.said["percent"] == c.odds(lambda end: end.outcome())
    ),
    "mala-velka": {"guess": lambda c: c.said["count"] == c.odds(lambda end: not c.gained("scores", end), out_of=216)},
    "vsechno-nebo-nic": {
        "saves": lambda c: banks(c) and c.after.scores[c.me] + c.said["left"] == c.after.goal,
        "throws_on": lambda c: (
            c.said["mean"] == round(sum(odds * max(end.points - c.said["points"], 0) for odds, end in c.ends()), 1)
        ),
    },
    "jednicky-a-petky tisicovka": {"banks": banks, "throws": comes_to_nothing},
    "maroko": {"rethrows": rethrows},
    "sestkova-hra": dict.fromkeys(("high_row", "low_row"), banks),
    "tisic-vyhrava": {"leaves": lambda c: c.after.scores[c.me] == c.said["total"] == 1000 - c.said["left"]},
    "clovece-nezlob-se": {"may_take": can_take, "may_be_stuck": is_stuck, "takes": sends_back},
    "barikada dvojice africke-clovece": {"may_take": can_take, "takes": sends_back},
    "rychly-zavod": {
        **dict.fromkeys(("climbs", "slides", "walks"), lambda c: c.after.men[c.me] == c.said["end"]),
        "may_finish": lambda c: (
            c.said["count"]
            == c.odds(
                lambda end: end.outcome() or (end.to_move == c.me and end.finish in end.actions()),
                out_of=c.said["throws"],
            )
        ),
    },
    "rakado": {
        "may_take": lambda c: (
            c.said["faces"]
            == c.faces(
                lambda end: (
                    end.side == c.before.side and any(move != "roll" and end.board[move[1]] for move in end.actions())
                )
            )
        ),
    },
    "tipsy": {"takes": lambda c: sum(map(bool, c.before.board)) + 1 - sum(map(bool, c.after.board)) == c.said["count"]},
    "anglicky-ovcinec hra-kmene-kri": {
        "takes": lambda c: (
            c.before.herd.bit_count() - c.said["men"].values["count"] == c.after.herd.bit_count() == c.said["count"]
        ),
        "exposes": lambda c: c.said["men"].values["count"] == max(len(move.taken) for move in c.after.actions()),
    },
    "divna-dama": {
        "takes": lambda c: c.before.count(0) - c.said["taken"] == c.said["count"] == c.after.count(0),
        "feeds": lambda c: (
            c.said["count"] == min(c.said["men"] - after(c.after, move).count(0) for move in c.after.actions())
        ),
    },
    "dve-kocky-a-devatenact-mysi": {"catches": lambda c: c.after.mice == c.said["count"] == c.before.mice - 1},
    "pexeso": {"new": finds_pair},
    "pamet": dict.fromkeys(("tries", "risks"), matches_unseen),
    "hurikan": dict.fromkeys(("offers", "takes_but_offers"), clears_the_table),
    "jubileum": dict.fromkeys(
        ("offers", "safe"),
        lambda c: c.after.result or c.said["percent"] == c.percent(lambda card: scores_with(c, card)),
    ),
    "loto": {
        "calls": lambda c: (
            c.said["percent"] == c.percent(lambda card: len(c.drawing(card).hands[c.me]) < len(c.before.hands[c.me]))
        )
    },
    "prsi": {"pays": lambda c: len(c.hand) - len(c.before.hands[c.me]) == c.said["count"]},
    "sestasedesat": {
        "marries": lambda c: points_won(c) == c.said["count"],
    },
}

LONG = {"clovece-nezlob-se": 500, "pexeso": 200}  # steps until their claims come up


@pytest.mark.parametrize("games", CLAIMS)
def test_what_a_motive_counts_comes_true(games):
    check_claims(games, CLAIMS[games], seeds=1 if games in LONG else 2, steps=LONG.get(games, 80))
