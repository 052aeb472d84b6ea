"""A set of a board's squares or points as a bit mask, in which the one numbered 0 is the lowest bit."""

from collections.abc import Iterable
from functools import lru_cache


def mask_of(points: Iterable[int]) -> int:
    return sum(1 << point for point in set(points))


@lru_cache(maxsize=1 << 15)
def points_in(mask: int) -> tuple[int, ...]:
    points = []
    while mask:
        points.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return tuple(points)
