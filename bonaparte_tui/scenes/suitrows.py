"""A card table whose middle is a row for each suit, in the order of rank."""

from dataclasses import dataclass

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.kit.cards import Card, Rank, Suit
from bonaparte_tui.scenes.cardtable import CardTable
from bonaparte_tui.scenes.faces import faces_text


@dataclass(frozen=True, slots=True)
class SuitRows(CardTable):
    """`piles` has the stock, if there is one."""

    laid: frozenset[Card] = frozenset()
    opener: Rank | None = None  # where an empty row must start

    def lines(self, words: Wording) -> list[str]:
        rows = [
            f"{suit.letter}: {faces_text(sorted(card for card in self.laid if card.suit is suit))}" for suit in Suit
        ]
        return rows + CardTable.lines(self, words)
