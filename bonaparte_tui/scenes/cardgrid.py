"""Single cards in rows and columns."""

from dataclasses import dataclass

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.faces import faces_text


@dataclass(frozen=True, slots=True)
class Place:
    column: int
    row: int
    pick: str
    card: Card | None = None
    backs: int = 0  # how many cards lie here face down
    sign: str = ""  # on an empty place
    settled: bool = False  # the card has nothing more to do
    clashing: bool = False
    occupied: bool = False  # the player stands here

    def __str__(self) -> str:
        if self.backs:
            return "##" if self.backs == 1 else f"#{self.backs}"
        return "*" * self.occupied + faces_text([self.card] if self.card else []) + "!" * self.clashing


@dataclass(frozen=True, slots=True)
class Sum:
    """Written where a card could lie; `line` keeps two in one place apart. `is_right` is None until it is complete."""

    column: int
    row: int
    text: str
    is_right: bool | None
    line: int = 0


@dataclass(frozen=True, slots=True)
class CardGrid:
    places: tuple[Place, ...]
    columns: int
    rows: int
    aside: int | None = None  # the first column that is not part of the figure
    sums: tuple[Sum, ...] = ()
    has_stubs: bool = False  # the first column only heads the rows, so it may be narrow

    def lines(self, words: Wording) -> list[str]:
        texts = {(place.column, place.row): str(place) for place in self.places}
        for total in self.sums:
            texts[total.column, total.row] = texts.get((total.column, total.row), "") + total.text
        width = 1 + max(map(len, texts.values()))
        letters = "".join(chr(ord("a") + column).ljust(width) for column in range(self.aside or self.columns))
        rows = (
            f"{row + 1} " + "".join(texts.get((column, row), "").ljust(width) for column in range(self.columns))
            for row in range(self.rows)
        )
        return [line.rstrip() for line in (f"  {letters}", *rows)]
