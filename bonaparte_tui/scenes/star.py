"""The star of Chinese checkers. Each hole's pick is its name."""

from collections.abc import Mapping
from dataclasses import dataclass

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.engine.scene import Colour
from bonaparte_tui.kit import star
from bonaparte_tui.scenes.pieces import Piece


@dataclass(frozen=True, slots=True)
class Star:
    pieces: Mapping[str, Piece]
    yards: Mapping[str, Colour]
    targets: Mapping[str, Colour]

    def lines(self, words: Wording) -> list[str]:
        lines = []
        for number, row in enumerate(star.ROWS, 1):
            pieces = (self.pieces.get(star.NAMES[star.NUMBERS[hole]]) for hole in row)
            indent = " " * (row[0].across + 3 * star.ARM)
            lines.append(f"{number:>2} {indent}" + " ".join(piece.letter if piece else "." for piece in pieces))
        return lines[::-1]
