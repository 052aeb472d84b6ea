"""A pile of cards and what they add up to."""

from dataclasses import dataclass

from bonaparte_tui.engine.message import Message, Wording
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.cardtable import CardTable, Fan, Pile


@dataclass(frozen=True, slots=True)
class Total:
    fans: tuple[Fan, ...]
    latest: tuple[Card, ...]
    total: int
    caption: Message
    alarming: bool
    hand: tuple[Card, ...]
    values: tuple[str, ...]  # of the hand

    def lines(self, words: Wording) -> list[str]:
        pile = Pile(words("totals.plain", total=self.total, caption=self.caption), self.latest)
        return CardTable(self.fans, (pile,), hand=self.hand).lines(words)
