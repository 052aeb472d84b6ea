"""The six-pointed star of 121 holes. They are numbered row by row from the bottom tip, which is 0.

A hole's name is its place in its row as a letter, from the left, and then the row's number: a1, a2, b2, a3.
"""

from string import ascii_lowercase
from typing import NamedTuple

ARM = 4  # rows in a point


class Hole(NamedTuple):
    """Measured from the centre. Neighbours in a row are two `across` apart."""

    across: int
    up: int

    def towards(self, point: int) -> int:
        """How many rows it lies from the centre towards a point; points are counted clockwise from the bottom."""
        rising, falling = (self.up + self.across) // 2, (self.up - self.across) // 2
        return (-self.up, -rising, falling, self.up, rising, -falling)[point]


def _is_on_board(hole: Hole) -> bool:
    """The star is two triangles laid over each other."""
    return any(all(hole.towards(point) <= ARM for point in range(first, 6, 2)) for first in range(2))


def _row(up: int) -> list[Hole]:
    holes = (Hole(across, up) for across in range(-3 * ARM, 3 * ARM + 1) if (across + up) % 2 == 0)
    return list(filter(_is_on_board, holes))


ROWS = [_row(up) for up in range(-2 * ARM, 2 * ARM + 1)]
HOLES = [hole for row in ROWS for hole in row]
NAMES = [f"{ascii_lowercase[place]}{number}" for number, row in enumerate(ROWS, 1) for place in range(len(row))]
NUMBERS = {hole: number for number, hole in enumerate(HOLES)}
DIRECTIONS = ((-1, 1), (1, 1), (-2, 0), (2, 0), (-1, -1), (1, -1))


def step(number: int, direction: tuple[int, int]) -> int | None:
    across, up = HOLES[number]
    return NUMBERS.get(Hole(across + direction[0], up + direction[1]))


def point_holes(point: int, rows: int) -> tuple[int, ...]:
    """The triangle of so many rows from a point's tip."""
    sides = ((point - 1) % 6, (point + 1) % 6)
    return tuple(
        number
        for number, hole in enumerate(HOLES)
        if hole.towards(point) > 2 * ARM - rows and all(hole.towards(side) <= ARM for side in sides)
    )
