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
