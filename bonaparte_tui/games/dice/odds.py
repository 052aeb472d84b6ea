"""The arithmetic of chance that the dice bots share."""

from collections import Counter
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
    """A race's odds as a logistic curve over the roots of what both need. The figures are fitted to its solution."""

    slope: float
    own_start: float  # added to what the player needs, for the luck that even the last turn holds
    rival_start: float
    bias: float
    within_reach: float = 1.0  # a rival who needs less will most likely get it in the next turn

    def winning_odds(self, needed: int, rival_needs: int) -> float:
        """With the rival to throw next."""
        if needed <= 0:
            return 1.0
        behind = sqrt(needed + self.own_start) - sqrt(rival_needs + self.rival_start)
        return (1 - exp(-((rival_needs / self.within_reach) ** 2))) / (1 + exp(self.slope * behind + self.bias))
