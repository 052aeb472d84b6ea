"""The arithmetic of chance that the dice bots share."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import combinations_with_replacement
from math import exp, factorial, prod, sqrt
from typing import NamedTuple

from bonaparte_tui.games.dice.combinations import Faces

SIDES = range(1, 7)


@cache
def throws(count: int) -> list[tuple[Faces, int]]:
    """Every sorted throw of so many dice, with the number of orders in which it can fall."""
    return [
        (throw, factorial(count) // prod(map(factorial, Counter(throw).values())))
        for throw in combinations_with_replacement(SIDES, count)
    ]


class Pace(NamedTuple):
    """How a game's turns bring in points."""

    average: int
    variance: float  # in average turns, squared
    within_reach: int  # a rival who needs less will most likely get it in the next turn

    def winning_odds(self, needed: int, rival_needs: int) -> float:
        """With the rival to throw next, as a race of turns whose lengths are spread about normally."""
        if needed <= 0:
            return 1.0
        turns, rival_turns = needed / self.average, rival_needs / self.average
        race = 1 / (1 + exp(1.7 * (turns + 0.5 - rival_turns) / sqrt(self.variance * (turns + rival_turns + 0.5))))
        return race * (1 - exp(-((rival_needs / self.within_reach) ** 2)))


class _Hands:
    """All sorted hands of up to `count` dice, the smallest first, linked to those with one die more and fewer."""

    def __init__(self, count: int) -> None:
        self.hands = [hand for size in range(count + 1) for hand, _ in throws(size)]
        self.index = {hand: place for place, hand in enumerate(self.hands)}
        partial = self.hands[: -len(throws(count))]
        self.larger = [[self.index[tuple(sorted((*hand, face)))] for face in SIDES] for hand in partial]
        self.smaller = [
            list({self.index[hand[:at] + hand[at + 1 :]] for at in range(len(hand))}) for hand in self.hands
        ]


_hands = cache(_Hands)


class RethrowPlan:
    """The exact expectation of `value` for any dice that are kept, with any number of throws left."""

    def __init__(self, count: int, value: Callable[[Faces], float], throws_left: int) -> None:
        hands = _hands(count)
        self._index, self._expected = hands.index, list[list[float]]()
        partial = len(hands.larger)
        worth = [0.0] * partial + [value(hand) for hand in hands.hands[partial:]]
        for _ in range(throws_left):
            for place in reversed(range(partial)):
                worth[place] = sum(map(worth.__getitem__, hands.larger[place])) / 6
            self._expected.append(worth[:])
            for place in range(1, len(worth)):
                worth[place] = max(worth[place], *map(worth.__getitem__, hands.smaller[place]))

    def expected(self, kept: Faces, throws_left: int) -> float:
        return self._expected[throws_left - 1][self._index[kept]]
