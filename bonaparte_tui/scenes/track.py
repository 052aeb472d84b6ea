"""A race board: squares on a grid, joined by a path. Each square's pick is its name."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.engine.scene import Colour


class Ground(Enum):
    PLAIN = auto()
    SAFE = auto()
    TRAP = auto()
    PRISON = auto()


class Man(NamedTuple):
    colour: Colour
    is_fugitive: bool = False


@dataclass(frozen=True, slots=True)
class Square:
    """Squares that share a name, as in a reserve, are one pick, and each holds one of its men."""

    name: str
    column: int
    row: int
    tint: Colour | None = None
    sign: str = ""  # up to three characters, shown while the square is empty
    ground: Ground = Ground.PLAIN


@dataclass(frozen=True, slots=True)
class Track:
    squares: tuple[Square, ...]
    path: tuple[Square, ...]  # neighbours on the grid, joined by a line
    men: Mapping[str, tuple[Man, ...]]
    walls: tuple[str, ...] = ()  # the squares whose men bar the way
    targets: tuple[str, ...] = ()  # the squares on which the mover would take

    @property
    def columns(self) -> int:
        return 1 + max(square.column for square in self.squares)

    @property
    def rows(self) -> int:
        return 1 + max(square.row for square in self.squares)

    def lines(self, words: Wording) -> list[str]:
        lines = []
        for colour in Colour:
            places = tuple(
                "f" * man.is_fugitive + name for name, men in self.men.items() for man in men if man.colour is colour
            )
            if places:
                lines.append(words("track.men", colour=words(f"common.colour.{colour}"), places=places))
        for ground, key in ((Ground.SAFE, "track.safe_squares"), (Ground.TRAP, "track.marked_squares")):
            if places := tuple(square.name for square in self.squares if square.ground is ground):
                lines.append(words(key, places=places))
        return lines
