"""Playing cards that lie face down in rows."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_lowercase

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.kit.grid import square_name


@dataclass(frozen=True, slots=True)
class Concentration:
    files: int
    ranks: int
    lying: frozenset[str]  # the places that still hold a card
    face_up: Mapping[str, Card]  # those that were just won are among them

    def lines(self, words: Wording) -> list[str]:
        lines = [
            f"{rank + 1} " + " ".join(f"{self._sign(square_name(file, rank)):>3}" for file in range(self.files))
            for rank in reversed(range(self.ranks))
        ]
        return [*lines, "    " + "   ".join(ascii_lowercase[: self.files])]

    def _sign(self, place: str) -> str:
        return str(self.face_up.get(place) or ("##" if place in self.lying else "."))
