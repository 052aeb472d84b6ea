"""How bots better a hand."""

from typing import Any

from bonaparte_tui.engine.tactics import Level, Thinking
from bonaparte_tui.games.cards.deal_tactics import DealTactics
from bonaparte_tui.games.cards.exchange.swapping import ALL, STOP, Swap, Swapping
from bonaparte_tui.games.cards.showdown import suit_points
from bonaparte_tui.games.cards.table import DRAW
from bonaparte_tui.kit.cards import Card

SHORT_LIST = 4
SAFE_TO_STOP = 34
EASY_BLUR = 9


class SwappingTactics(DealTactics[Swapping]):
    def choose(self, state: Swapping, thinking: Thinking) -> Any:
        if thinking.level is Level.EASY:
            # It overlooks some of its chances, but never makes its hand worse.
            moves = [move for move in state.moves() if self.liking(state, move) >= 0] or state.moves()
            return max(moves, key=lambda move: self.liking(state, move) + EASY_BLUR * thinking.rng.random())
        moves = sorted(state.moves(), key=lambda move: -self.liking(state, move))
        return self.best_by_trial(state, moves[:SHORT_LIST], thinking)

    def liking(self, state: Swapping, move: Any) -> float:
        """About twice the points that a move gains. Changing nothing is liked better than a swap for nothing."""
        hand = state.hands[state.to_move]
        if isinstance(move, Swap):
            after = [move.taken if card == move.given else card for card in hand]
        elif isinstance(move, Card):
            after = [card for card in hand if card != move]
            return 2 * (state.score(after) - state.score(hand)) + sorted(suit_points(after))[-2] / 5
        elif move == ALL:
            after = state.tops
        elif move == STOP:
            return 6 if state.score(hand) >= SAFE_TO_STOP else 2
        else:
            return 3 if move == DRAW else 0
        return 2 * (state.score(after) - state.score(hand)) - 1

    def share(self, state: Swapping, seat: int) -> float:
        return state.score(state.hands[seat]) / 44
