"""The men that stand on boards."""

from enum import StrEnum
from typing import NamedTuple

from bonaparte_tui.engine.scene import Colour

COLOUR_LETTERS = dict(zip(Colour, "wbrugypo", strict=True))


class Kind(StrEnum):
    MAN = "man"  # a flat disc
    CROWNED = "crowned"  # two discs, a draughts king
    PEG = "peg"  # a halma or ludo man, in its colour's own shape
    PAWN = "pawn"
    KNIGHT = "knight"
    BISHOP = "bishop"
    ROOK = "rook"
    QUEEN = "queen"
    KING = "king"


CHESS_LETTERS = {Kind.PAWN: "P", Kind.KNIGHT: "N", Kind.BISHOP: "B", Kind.ROOK: "R", Kind.QUEEN: "Q", Kind.KING: "K"}


class Piece(NamedTuple):
    colour: Colour
    kind: Kind = Kind.MAN

    @property
    def letter(self) -> str:
        """For plain text: the colour's letter, a capital when crowned. Chessmen are as in FEN."""
        if letter := CHESS_LETTERS.get(self.kind):
            return letter if self.colour is Colour.WHITE else letter.lower()
        letter = COLOUR_LETTERS[self.colour]
        return letter.upper() if self.kind is Kind.CROWNED else letter
