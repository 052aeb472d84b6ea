"""A square board whose men stand where the lines cross. Each crossing's pick is its name."""

from collections.abc import Mapping
from dataclasses import dataclass

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.scenes.checkerboard import Checkerboard
from bonaparte_tui.scenes.pieces import Piece


@dataclass(frozen=True, slots=True)
class Lattice:
    size: int
    pieces: Mapping[str, Piece]

    def lines(self, words: Wording) -> list[str]:
        return Checkerboard(self.size, self.size, self.pieces).lines(words)
