"""A card table on which one hand is held out, face down, to be drawn from."""

from dataclasses import dataclass

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.cardtable import CardTable, Fan
from bonaparte_tui.scenes.faces import faces_text


@dataclass(frozen=True, slots=True)
class Offer(CardTable):
    """An offered card is picked by its place, from 1."""

    offered: Fan | None = None
    sets: tuple[tuple[Card, ...], ...] = ()

    def lines(self, words: Wording) -> list[str]:
        lines = CardTable.lines(self, words)
        if self.sets:
            lines.append(f"{words('collecting.laid_out')}: {', '.join(map(faces_text, self.sets))}")
        if self.offered:
            lines.append(f"{words('collecting.offers', seat=self.offered.seat)}: 1-{self.offered.count}")
        return lines
