"""A card player who tries out the moves that look best, and whose easy level goes by looks alone."""

from typing import Any

from bonaparte_tui.engine.tactics import Level, Thinking
from bonaparte_tui.games.cards.deal_tactics import DealTactics, G

MOVES_TRIED = 8


class TrialTactics(DealTactics[G]):
    def choose(self, state: G, thinking: Thinking) -> Any:
        if thinking.level is Level.EASY:
            return None
        moves = sorted(state.actions(), key=lambda move: -self.liking(state, move))
        return self.best_by_trial(state, moves[:MOVES_TRIED], thinking)
