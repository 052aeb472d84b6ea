"""A patience whose piles make a figure, such as a pyramid or a ring."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bonaparte_tui.engine.message import Message, Wording
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.faces import faces_text


@dataclass(frozen=True, slots=True)
class Pile:
    """`x` and `y` count cards, and may fall between two. A pile that has cards but no `top` shows a back."""

    x: float
    y: float
    pick: str
    count: int
    top: Card | None = None
    name: Message | str = ""  # in plain text, where piles without one are listed row by row
    sign: str = ""  # on the empty place
    caption: str = ""
    counted: bool = False
    dimmed: bool = False

    def __str__(self) -> str:
        shown = faces_text([self.top] if self.count else [])
        return f"{shown}({self.count})" if self.counted and self.count else shown


@dataclass(frozen=True, slots=True)
class Figure:
    """The size is that of the whole game, so that nothing shifts as piles go."""

    across: int
    down: int
    piles: tuple[Pile, ...]
    aliases: Mapping[str, str] = field(default_factory=dict)  # things that just now stand for another pick

    def in_reading_order(self) -> list[Pile]:
        return sorted(self.piles, key=lambda pile: (pile.y, pile.x))

    def lines(self, words: Wording) -> list[str]:
        rows: dict[float, str] = {}
        for pile in self.in_reading_order():
            if not pile.name:
                rows[pile.y] = f"{rows.get(pile.y, '').ljust(int(6 * pile.x) - 1)} {pile}"
        return [*rows.values(), *(f"{words.of(pile.name)}: {pile}" for pile in self.piles if pile.name)]
