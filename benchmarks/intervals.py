"""95% intervals for the benchmarks' figures."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    count: int

    def percent(self) -> str:
        return f"{self.value:.0%} ({self.low:.0%}–{self.high:.0%}, n={self.count})"

    def rounded(self, places: int) -> str:
        return f"{self.value:.{places}f} ({self.low:.{places}f} to {self.high:.{places}f}, n={self.count})"


def share(points: float, games: int) -> Estimate:
    """Wilson's interval. A draw counts half a point, which makes the interval a little too wide."""
    value, pull = points / games, Z * Z / games
    middle = (value + pull / 2) / (1 + pull)
    reach = Z * sqrt(value * (1 - value) / games + pull / (4 * games)) / (1 + pull)
    return Estimate(value, max(0.0, middle - reach), min(1.0, middle + reach), games)


def mean(samples: Sequence[float]) -> Estimate:
    value = fmean(samples)
    reach = Z * stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else inf
    return Estimate(value, value - reach, value + reach, len(samples))
