"""A chequered board. Each square's pick is its name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from string import ascii_lowercase

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.engine.scene import Colour
from bonaparte_tui.kit.grid import square_name
from bonaparte_tui.scenes.pieces import Piece


class Finish(Enum):
    """What a board is made for, which decides its colours."""

    DISCS = auto()
    DISCS_ANYWHERE = auto()  # white men stand on light squares too
    CHESSMEN = auto()
    PEGS = auto()


@dataclass(frozen=True, slots=True)
class Checkerboard:
    files: int
    ranks: int
    pieces: Mapping[str, Piece]
    flipped: bool = False  # seen from the far side
    doomed: frozenset[str] = frozenset()  # jumped, and to be lifted when the move ends
    finish: Finish = Finish.DISCS
    in_check: str | None = None
    taken: tuple[Piece, ...] = ()  # set aside, in the order in which to show them
    in_hand: bool = False  # those set aside are yet to be placed, so they lie at their owner's end
    numbers: Mapping[str, int] = field(default_factory=dict)  # on squares that have been visited
    yards: Mapping[str, Colour] = field(default_factory=dict)
    targets: Mapping[str, Colour] = field(default_factory=dict)
    a1_is_dark: bool = True
    colours_matter: bool = False  # to the rules, so a dark board must show them strongly

    def lines(self, words: Wording) -> list[str]:
        visited = [" ".join(f"{number}:{name}" for name, number in self.numbers.items())] if self.numbers else []
        rows = []
        for rank in reversed(range(self.ranks)):
            pieces = (self.pieces.get(square_name(file, rank)) for file in range(self.files))
            rows.append(f"{rank + 1:>2} " + " ".join(piece.letter if piece else "." for piece in pieces))
        return [*rows, "   " + " ".join(ascii_lowercase[: self.files]), *visited]
