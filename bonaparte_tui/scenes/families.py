"""A hand of the German pack laid out by rank, with a gap for each card that may be asked for."""

from dataclasses import dataclass

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.kit.cards import Rank
from bonaparte_tui.scenes.cardtable import CardTable
from bonaparte_tui.scenes.packs import seat_pick


@dataclass(frozen=True, slots=True)
class Families(CardTable):
    """A gap is picked by its card's text, and a fan by `seat_pick`."""

    done: tuple[Rank, ...] = ()

    def lines(self, words: Wording) -> list[str]:
        seats = ", ".join(f"{seat_pick(fan.seat)} = {words.name(fan.seat)}" for fan in self.fans)
        return [seats, *CardTable.lines(self, words)]
