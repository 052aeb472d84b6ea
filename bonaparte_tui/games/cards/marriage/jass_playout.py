"""Jass on masks. Combinations and the marriage are left out of its scores: no card played can change them."""

from bonaparte_tui.games.cards.marriage.jass import LAST_TRICK, Jass
from bonaparte_tui.games.cards.tricks.taking import TakingPlayout
from bonaparte_tui.games.masks import highest


class JassPlayout(TakingPlayout):
    for_last = LAST_TRICK

    def __init__(self, state: Jass) -> None:
        super().__init__(state, state.worth)
        self.jack = highest(self.trumps)

    def legal(self, hand: int, led: int, best: int) -> int:
        if led and hand & self.suit_of[led] & ~self.jack:
            return hand & (self.suit_of[led] | self.trumps)
        return hand
