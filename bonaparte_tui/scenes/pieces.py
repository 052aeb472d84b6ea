"""The men that stand on boards."""

from dataclasses import dataclass
from enum import StrEnum

from bonaparte_tui.engine.scene import Colour

COLOUR_LETTERS = dict(zip(Colour, "wbrugypo", strict=True))


class Kind(StrEnum):
    MAN = "man"  # a flat disc
    CROWNED = "crowned"  # two discs, a draughts king
    PEG = "peg"  # a halma or ludo man, in its colour's own shape


@dataclass(frozen=True, slots=True)
class Piece:
    colour: Colour
    kind: Kind = Kind.MAN

    @property
    def letter(self) -> str:
        """For plain text: the colour's letter, a capital when crowned."""
        letter = COLOUR_LETTERS[self.colour]
        return letter.upper() if self.kind is Kind.CROWNED else letter
