"""A square of picture cards that lie face down."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_lowercase

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.kit.grid import square_name
from bonaparte_tui.kit.pictures import Picture


@dataclass(frozen=True, slots=True)
class Pairs:
    side: int
    lying: frozenset[str]  # the places that still hold a card
    face_up: Mapping[str, Picture]  # in the order of turning; a pair that was just won is among them

    def lines(self, words: Wording) -> list[str]:
        lines = [
            f"{rank + 1} " + " ".join(self._sign(square_name(file, rank)) for file in range(self.side))
            for rank in reversed(range(self.side))
        ]
        lines.append("  " + " ".join(ascii_lowercase[: self.side]))
        return lines + [f"{place}: {words.of(picture)}" for place, picture in self.face_up.items()]

    def _sign(self, place: str) -> str:
        return "*" if place in self.face_up else "#" if place in self.lying else "."
