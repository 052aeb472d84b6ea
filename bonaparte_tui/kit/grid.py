"""Rectangular boards. Squares are numbered rank by rank from a1, which is 0."""

from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase
from typing import TypeAlias

Direction: TypeAlias = tuple[int, int]  # files to the right, ranks up
DIAGONALS: tuple[Direction, ...] = ((-1, 1), (1, 1), (-1, -1), (1, -1))
ORTHOGONALS: tuple[Direction, ...] = ((0, 1), (-1, 0), (1, 0), (0, -1))
ALL_DIRECTIONS = DIAGONALS + ORTHOGONALS


def square_name(file: int, rank: int) -> str:
    return f"{ascii_lowercase[file]}{rank + 1}"


class Grid:
    def __init__(self, files: int, ranks: int) -> None:
        self.files = files
        self.ranks = ranks
        self.squares = range(files * ranks)
        self.names = [square_name(self.file(square), self.rank(square)) for square in self.squares]
        self.by_name = {name: square for square, name in enumerate(self.names)}

    def file(self, square: int) -> int:
        return square % self.files

    def rank(self, square: int) -> int:
        return square // self.files

    def is_dark(self, square: int) -> bool:
        return (self.file(square) + self.rank(square)) % 2 == 0

    def king_steps(self, one: int, other: int) -> int:
        """How far apart two squares are for a piece that steps in all eight directions."""
        return max(abs(self.file(one) - self.file(other)), abs(self.rank(one) - self.rank(other)))

    def step(self, square: int, direction: Direction) -> int | None:
        file, rank = self.file(square) + direction[0], self.rank(square) + direction[1]
        return rank * self.files + file if 0 <= file < self.files and 0 <= rank < self.ranks else None

    def neighbours(self, square: int, directions: Iterable[Direction]) -> list[int]:
        return [near for direction in directions if (near := self.step(square, direction)) is not None]

    def ray(self, square: int, direction: Direction) -> tuple[int, ...]:
        """The squares from `square` to the edge, without itself."""
        following = self.step(square, direction)
        return () if following is None else (following, *self.ray(following, direction))


@cache
def grid(files: int, ranks: int) -> Grid:
    return Grid(files, ranks)
