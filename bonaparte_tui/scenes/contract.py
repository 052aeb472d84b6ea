"""A card table under a banner that says who plays what, and for how much."""

from dataclasses import dataclass
from typing import NamedTuple

from bonaparte_tui.engine.message import Message, Value, Wording
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.cardtable import CardTable
from bonaparte_tui.scenes.faces import faces_text


class Rung(NamedTuple):
    label: Value
    is_passed: bool = False
    is_current: bool = False


@dataclass(frozen=True, slots=True)
class ContractTable:
    """Until the first lead there are `rungs`, such as the ladder of bids, and the felt's one pile is the talon."""

    headline: Message
    terms: tuple[Value, ...]
    felt: CardTable
    rungs: tuple[Rung, ...] | None = None
    laid_open: tuple[Card, ...] = ()  # the declarer's hand, in an open game

    def lines(self, words: Wording) -> list[str]:
        rungs = [f"[{words.of(rung.label)}]" if rung.is_current else words.of(rung.label) for rung in self.rungs or ()]
        lines = [words.of(self.headline), ", ".join(map(words.of, self.terms)), ", ".join(rungs)]
        if self.laid_open:
            lines.append(f"{words('auction.laid_open')}: {faces_text(self.laid_open)}")
        return [line for line in lines if line] + self.felt.lines(words)
