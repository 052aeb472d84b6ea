"""A race: several seats react to one signal, as by slapping a pile."""

from typing import NamedTuple

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.message import Message


class Race(NamedTuple):
    seats: tuple[int, ...]  # who may react
    rightly: frozenset[int]  # those of them who have reason to; a bot among the others reacts only by a slip
    call: Message  # what reacting is called, such as "Lie down!"; it must not give away whether that is right
    to_the_last: bool = False  # it goes on until all but one of `rightly` have reacted, not only until anyone has
    slowness: float = 1.0  # how many times longer than a plain signal it takes to make out

    def run(self, chance: Chance) -> tuple[int, ...]:
        """Those who reacted, the quickest first. Where chance stands in, all who have reason do, and nobody else."""
        order, measured = chance.reactions(self.seats)
        return order if measured else tuple(seat for seat in order if seat in self.rightly)

    def is_decided(self, reacted: list[int]) -> bool:
        if self.to_the_last and self.rightly.issuperset(reacted):
            return bool(reacted) and len(reacted) >= len(self.rightly) - 1
        return bool(reacted)
