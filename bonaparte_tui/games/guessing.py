"""Dealing unseen cards or tiles anew so that they agree with what play has shown."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bonaparte_tui.engine.chance import Chance

T = TypeVar("T")


def deal_into(cards: Sequence[T], fits: Callable[[int, T], bool], chance: Chance) -> list[T]:
    """A random card for each of `len(cards)` slots, such that every card fits its slot. Some such deal must exist.

    Each slot takes the first free card that fits; where none is left, earlier slots are asked to take another.
    Pass `cards` sorted, so that the result owes nothing to where they really lie.
    """
    shuffled = chance.shuffled(cards)
    holders: dict[int, int] = {}  # by a card's place in `shuffled`
    free = list(range(len(shuffled)))

    def fill(slot: int, asked: set[int]) -> bool:
        for place in free:
            if fits(slot, shuffled[place]):
                free.remove(place)
                holders[place] = slot
                return True
        for place, holder in list(holders.items()):
            if place not in asked and fits(slot, shuffled[place]):
                asked.add(place)
                if fill(holder, asked):
                    holders[place] = slot
                    return True
        return False

    for slot in chance.order(len(shuffled)):
        if not fill(slot, set()):
            raise AssertionError("no deal agrees with what is said to be known")
    return [shuffled[place] for place in sorted(holders, key=holders.__getitem__)]
