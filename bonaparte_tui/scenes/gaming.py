"""A gaming table: each seat has a place for its cards and chips, and between them lies what they play for."""

from dataclasses import dataclass

from bonaparte_tui.engine.message import Message, Value, Wording
from bonaparte_tui.scenes.faces import Face, faces_text


@dataclass(frozen=True, slots=True)
class Place:
    seat: int
    faces: tuple[Face, ...] = ()
    note: Value = ""  # what the hand is worth, or what the seat has done
    purse: int | None = None
    stake: int = 0
    gain: int | None = None  # once the deal is settled
    is_bank: bool = False
    is_out: bool = False
    is_lit: bool = False  # to move, or a winner


@dataclass(frozen=True, slots=True)
class Spot:
    """Cards, a field with a `sign` to bet on, or else the bare `chips` of a pot."""

    label: Value
    faces: tuple[Face, ...] = ()
    pick: str | None = None
    chips: int | None = None
    sign: Value | None = None
    is_lit: bool = False

    @property
    def is_loose_card(self) -> bool:
        """Nobody's, and picked by its own text."""
        return not self.label and self.chips is None and [str(face) for face in self.faces] == [self.pick]

    @property
    def is_pot(self) -> bool:
        return self.chips is not None and self.sign is None and not self.faces


@dataclass(frozen=True, slots=True)
class Cell:
    pick: str
    face: Face
    is_spent: bool = False


@dataclass(frozen=True, slots=True)
class GamingTable:
    """`places` go round the table from the one at the bottom. `grid` has four rows, and stands in for `spots`."""

    places: tuple[Place, ...]
    spots: tuple[Spot, ...] = ()
    grid: tuple[Cell, ...] = ()
    banner: Message | None = None
    has_hands: bool = True
    picks_cards: bool = False  # whether the first place's cards are picked, by their text
    holds_cards: bool = False  # whether they are the viewer's to arrange, even while they cannot be picked

    def lines(self, words: Wording) -> list[str]:
        lines = [_place_text(place, words) for place in self.places]
        for number, spot in enumerate(self.spots):
            if spot.is_loose_card:
                continue
            parts = [faces_text(spot.faces) if spot.faces else words.of(spot.sign or "")]
            parts += [words("stakes.chips", count=spot.chips)] if spot.chips is not None else []
            lines.append(f"{words.of(spot.label) or spot.pick or number}: {', '.join(filter(None, parts)) or '-'}")
        if loose := [spot.faces[0] for spot in self.spots if spot.is_loose_card]:
            lines.append(words("stakes.plain_table", cards=faces_text(loose)))
        across = len(self.grid) // 4
        for row in range(4 * bool(self.grid)):
            cells = self.grid[row * across : (row + 1) * across]
            lines.append(" ".join(f"{'-' if cell.is_spent else cell.pick:>3}" for cell in cells))
        return [*lines, words.of(self.banner)] if self.banner else lines


def _place_text(place: Place, words: Wording) -> str:
    parts = [
        words("stakes.bank") if place.is_bank else "",
        faces_text(place.faces) if place.faces else "",
        words.of(place.note),
        words("stakes.plain_stake", count=place.stake) if place.stake else "",
        "" if place.gain is None else f"{place.gain:+}",
    ]
    return f"{words.name(place.seat)}: {', '.join(filter(None, parts)) or '-'}"
