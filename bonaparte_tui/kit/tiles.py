"""The double-six set of dominoes."""

from collections.abc import Iterable
from typing import NamedTuple

from bonaparte_tui.engine.message import Message, msg


class Tile(NamedTuple):
    high: int
    low: int

    @classmethod
    def of(cls, one: int, other: int) -> "Tile":
        return cls(max(one, other), min(one, other))

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    @property
    def weight(self) -> tuple[int, int]:
        """The heavier tile has more pips, or else the higher half."""
        return self.pips, self.high

    def message(self) -> Message:
        return msg("domino.tile", high=self.high, low=self.low)

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


class Laid(NamedTuple):
    """A tile in a chain: `inner` is the half toward the first tile."""

    inner: int
    outer: int

    @property
    def tile(self) -> Tile:
        return Tile.of(*self)


DOUBLE_SIX = tuple(Tile(high, low) for high in range(7) for low in range(high + 1))


def pips_of(tiles: Iterable[Tile]) -> int:
    return sum(tile.pips for tile in tiles)
