"""Boards of points joined by lines. A point is a square of the 7×7 grid, and a set of points is a bit mask."""

from collections.abc import Iterable
from itertools import pairwise, takewhile

from bonaparte_tui.kit.grid import Direction, grid
from bonaparte_tui.kit.square_sets import mask_of, points_in

GRID = grid(7, 7)
NAMES = GRID.names


def named(names: str) -> tuple[int, ...]:
    """The points of a text such as "a1 d1 g1"."""
    return tuple(GRID.by_name[name] for name in names.split())


def names_of(points: Iterable[int]) -> tuple[str, ...]:
    return tuple(NAMES[point] for point in points)


class Network:
    """Made of straight lines, each given as its points in order."""

    def __init__(self, lines: Iterable[tuple[int, ...]]) -> None:
        self.lines = tuple(lines)
        self.mask = mask_of(point for line in self.lines for point in line)
        self.points = points_in(self.mask)
        self.by_name = {NAMES[point]: point for point in self.points}
        self.links = tuple((NAMES[one], NAMES[other]) for line in self.lines for one, other in pairwise(line))
        self.neighbours = [0] * len(NAMES)
        self.jumps: list[list[tuple[int, int]]] = [[] for _ in NAMES]  # the point jumped over, and the one behind it
        for line in (*self.lines, *(line[::-1] for line in self.lines)):
            for point, following in pairwise(line):
                self.neighbours[point] |= 1 << following
            for point, over, landing in zip(line, line[1:], line[2:], strict=False):
                self.jumps[point].append((over, landing))


_CROSS = [point for point in GRID.squares if 2 <= GRID.file(point) <= 4 or 2 <= GRID.rank(point) <= 4]


def _cross_lines(starts: Iterable[int], *directions: Direction) -> list[tuple[int, ...]]:
    lines = (
        (point, *takewhile(_CROSS.__contains__, GRID.ray(point, (across, up))))
        for point in starts
        for across, up in directions
        if GRID.step(point, (-across, -up)) not in _CROSS
    )
    return [line for line in lines if len(line) > 1]


MILL = Network(
    named(line)
    for lines in (
        ("a1 d1 g1", "b2 d2 f2", "c3 d3 e3", "a4 b4 c4", "e4 f4 g4", "c5 d5 e5", "b6 d6 f6", "a7 d7 g7"),
        ("a1 a4 a7", "b2 b4 b6", "c3 c4 c5", "d1 d2 d3", "d5 d6 d7", "e3 e4 e5", "f2 f4 f6", "g1 g4 g7"),
    )
    for line in lines
)
DIAGONAL_MILL = Network([*MILL.lines, *map(named, ("a1 b2 c3", "g1 f2 e3", "a7 b6 c5", "g7 f6 e5"))])
PLAIN_CROSS = Network(_cross_lines(_CROSS, (1, 0), (0, 1)))
CROSS = Network([*PLAIN_CROSS.lines, *_cross_lines(filter(GRID.is_dark, _CROSS), (1, 1), (-1, 1))])
