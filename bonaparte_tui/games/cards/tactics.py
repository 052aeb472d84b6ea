"""The bots' rules of thumb in Prší and Sedma."""

from typing import Any

from bonaparte_tui.engine.tactics import Level, Thinking
from bonaparte_tui.games.cards.deal_tactics import DealTactics
from bonaparte_tui.games.cards.prsi import Lay, Prsi
from bonaparte_tui.games.cards.sedma import COUNTING, Sedma
from bonaparte_tui.kit.cards import Card, Rank


class PrsiTactics(DealTactics[Prsi]):
    def choose(self, state: Prsi, thinking: Thinking) -> Any:
        """No level draws while a card fits, except that the hard one may think it worth it to keep a svršek."""
        moves = state.moves()
        lays = [move for move in moves if isinstance(move, Lay)]
        if thinking.level is Level.EASY:
            card = thinking.rng.choice(lays).card
            return self.habit(state, [lay for lay in lays if lay.card == card], thinking.rng)
        may_draw = thinking.level is Level.HARD and all(lay.named is not None for lay in lays)
        return self.best_by_trial(state, moves if may_draw else lays, thinking)

    def liking(self, state: Prsi, move: Any) -> float:
        if not isinstance(move, Lay):
            return -20
        suit = move.card.suit if move.named is None else move.named
        followers = sum(card.suit is suit and card.rank is not Rank.QUEEN for card in state.hands[state.to_move])
        return followers - 10 * (move.named is not None)

    def share(self, state: Prsi, seat: int) -> float:
        return 1 / (1 + state.out.index(seat)) if seat in state.out else 0.2 / len(state.hands[seat])


class SedmaTactics(DealTactics[Sedma]):
    def liking(self, state: Sedma, move: Any) -> float:
        if not isinstance(move, Card):
            return 0
        counts, is_seven = move.rank in COUNTING, move.rank is Rank.SEVEN
        if not state.trick:
            backing = sum(card.rank in (move.rank, Rank.SEVEN) for card in state.hands[state.to_move]) - 1
            return -4 if is_seven else 3 * backing - 2.5 if counts else backing
        is_ours = state.allied(state.to_move, state.taker)
        if not state.beats(move):
            return (2 if is_ours else -3) if counts else 0
        if is_ours:
            return -4 if is_seven else -1 if state.may_pass else 0.5
        at_stake = any(play.card.rank in COUNTING for play in state.trick)
        return (3 if at_stake else -2) if is_seven else 5 if at_stake else 1

    def share(self, state: Sedma, seat: int) -> float:
        return state.side_points(seat) / sum(state.points)
