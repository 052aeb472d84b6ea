"""The table of the fishing games: cards that lie open to be taken."""

from dataclasses import dataclass
from typing import NamedTuple

from bonaparte_tui.engine.message import Message, Wording
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.cardtable import CardTable, Fan
from bonaparte_tui.scenes.faces import faces_text


class Lying(NamedTuple):
    card: Card
    value: str = ""  # where the corner does not tell it
    owner: int | None = None  # of the pile that it tops
    caught: bool = False  # about to be carried off


@dataclass(frozen=True, slots=True)
class Pool:
    fans: tuple[Fan, ...]
    lying: tuple[Lying, ...]
    caption: Message | None
    hand: tuple[Card, ...]
    values: tuple[str, ...]  # of the hand

    def lines(self, words: Wording) -> list[str]:
        lines = CardTable(self.fans).lines(words)
        lines.append(words("fishing.plain", cards=faces_text(one.card for one in self.lying if one.owner is None)))
        lines += [
            words("fishing.plain_top", seat=one.owner, card=str(one.card))
            for one in self.lying
            if one.owner is not None
        ]
        return lines + [words("cards.plain_hand", cards=faces_text(self.hand))] * bool(self.hand)
