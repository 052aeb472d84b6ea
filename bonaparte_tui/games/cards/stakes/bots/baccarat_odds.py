"""The share of a baccarat pot to expect, with best play against rivals who show on a good total.

A rival's number of cards tells all that they did: each draw speaks of a poor total before it. Cards are drawn as if
from a full pack.
"""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

Odds: TypeAlias = tuple[float, ...]  # of each total
Rivals: TypeAlias = tuple[int, ...]  # how many cards each holds, in the order of their turns
TOTALS = range(10)
CARD: Odds = (4 / 13, *[1 / 13] * 9)
SHOWS: Odds = (0.01, 0.01, 0.01, 0.02, 0.05, 0.25, 0.8, 0.95, 0.99, 0.99)  # how likely a rival is to show
FIRST_CARDS, MOST_CARDS = 2, 5


def _given(odds: Odds, likelihoods: Sequence[float]) -> tuple[float, Odds]:
    """How likely a sign is, and the odds once it is seen."""
    joint = [one * other for one, other in zip(odds, likelihoods, strict=True)]
    return sum(joint), tuple(one / sum(joint) for one in joint)


@cache
def _totals(cards: int) -> Odds:
    before = CARD if cards == FIRST_CARDS else _given(_totals(cards - 1), [1 - shows for shows in SHOWS])[1]
    return tuple(sum(before[total - card] * CARD[card] for card in TOTALS) for total in TOTALS)


def _share(total: int, rivals: Sequence[Odds]) -> float:
    by_ties = [1.0]  # the odds that no rival is higher, and so many are level
    for odds in rivals:
        below = sum(odds[:total])
        by_ties = [same * below + fewer * odds[total] for same, fewer in zip([*by_ties, 0], [0, *by_ties], strict=True)]
    return sum(odds / (1 + ties) for ties, odds in enumerate(by_ties))


@cache
def showing(total: int, rivals: Rivals) -> float:
    return _share(total, list(map(_totals, rivals)))


@cache
def drawing(total: int, cards: int, rivals: Rivals) -> float:
    def holding(new: int) -> float:
        return showing(new, rivals) if cards + 1 == MOST_CARDS else _waiting(new, cards + 1, rivals, 0)

    return sum(CARD[card] * holding((total + card) % len(TOTALS)) for card in TOTALS)


def redealing(rivals: int, before: int) -> float:
    """`before` of the rivals then have their turn first."""
    fresh, dealt = (FIRST_CARDS,) * rivals, _totals(FIRST_CARDS)
    return sum(odds * _waiting(total, FIRST_CARDS, fresh, rivals - before) for total, odds in enumerate(dealt))


@cache
def _waiting(total: int, cards: int, rivals: Rivals, turn: int) -> float:
    if turn == len(rivals):
        return max(showing(total, rivals), drawing(total, cards, rivals))
    shows, shown = _given(_totals(rivals[turn]), SHOWS)
    if_shown = _share(total, [shown if place == turn else _totals(held) for place, held in enumerate(rivals)])
    drawn = (*rivals[:turn], rivals[turn] + 1, *rivals[turn + 1 :])
    if_drawn = showing(total, drawn) if drawn[turn] == MOST_CARDS else _waiting(total, cards, drawn, turn + 1)
    return shows * if_shown + (1 - shows) * if_drawn
