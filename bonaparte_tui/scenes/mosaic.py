"""Dominoes on a grid of cells, and the set that they come from."""

from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.kit.tiles import Tile


class Cell(NamedTuple):
    """Its name is its pick: `a1` is at the top left."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{ascii_lowercase[self.column]}{self.row + 1}"


class Placed(NamedTuple):
    cells: tuple[Cell, Cell]
    halves: tuple[int, int]
    repeated: bool = False

    @property
    def tile(self) -> Tile:
        return Tile.of(*self.halves)


@dataclass(frozen=True, slots=True)
class Mosaic:
    """With `squares`, the corners of blocks of four cells, whole tiles are picked up. Without, only cells are."""

    cells: tuple[tuple[Cell, int | None], ...]  # each with the number that belongs there, if that is known
    placed: tuple[Placed, ...]
    tiles: tuple[Tile, ...]
    squares: tuple[Cell, ...] = ()

    @property
    def missing(self) -> tuple[Tile, ...]:
        used = {placed.tile for placed in self.placed}
        return tuple(tile for tile in self.tiles if tile not in used)

    @property
    def size(self) -> tuple[int, int]:
        return 1 + max(cell.column for cell, _ in self.cells), 1 + max(cell.row for cell, _ in self.cells)

    def lines(self, words: Wording) -> list[str]:
        columns, rows = self.size
        text = [[" "] * (3 * columns) for _ in range(2 * rows - 1)]
        for (row, column), number in self.cells:
            text[2 * row][3 * column] = "." if number is None else str(number)
        for placed in self.placed:
            (row, column), other = sorted(placed.cells)
            if other.row == row:
                text[2 * row][3 * column + 1 : 3 * column + 3] = "!!" if placed.repeated else "=="
            else:
                text[2 * row + 1][3 * column] = "!" if placed.repeated else "|"
        lines = ["   " + "  ".join(ascii_lowercase[:columns])]
        lines += [f"{' ' if y % 2 else y // 2 + 1}  {''.join(line)}".rstrip() for y, line in enumerate(text)]
        return [*lines, words("domino.missing", tiles=self.missing)] if self.missing else lines
