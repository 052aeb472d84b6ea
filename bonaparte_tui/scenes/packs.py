"""A card table without hands: everybody has a face-down pack, and maybe a face-up pile beside it."""

from dataclasses import dataclass
from typing import Final

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.scenes.cardtable import Pile
from bonaparte_tui.scenes.faces import faces_text

TURN: Final = "turn"  # picks the pack of the player to move


def seat_pick(seat: int) -> str:
    return f"p{seat + 1}"


@dataclass(frozen=True, slots=True)
class Place:
    seat: int
    count: int
    pile: Pile | None = None  # face up, beside the pack


@dataclass(frozen=True, slots=True)
class Packs:
    places: tuple[Place, ...]
    piles: tuple[Pile, ...]  # in the middle
    mover: int | None

    def lines(self, words: Wording) -> list[str]:
        lines = [
            f"{words.name(place.seat)}: {words('cards.stock', count=place.count)}"
            + (f", {place.pile.pick}: {faces_text(place.pile.faces)}" if place.pile else "")
            for place in self.places
        ]
        middle = (f"{words.of(pile.label)} {faces_text(pile.faces)}".strip() for pile in self.piles)
        return [*lines, " | ".join(middle)]
