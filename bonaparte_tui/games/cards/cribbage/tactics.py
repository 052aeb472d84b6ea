"""How a bot plays cribbage: it keeps the hand that is worth most over all starters, and pegs with care."""

from collections.abc import Sequence
from typing import Any

from bonaparte_tui.engine.tactics import Level, Thinking
from bonaparte_tui.games.cards.cribbage.counting import LIMIT, in_play, in_show, order, pips, points
from bonaparte_tui.games.cards.cribbage.game import Cribbage
from bonaparte_tui.games.cards.deal_tactics import DealTactics
from bonaparte_tui.kit.cards import Card

MISJUDGING = {Level.EASY: 2.0, Level.MEDIUM: 0.6, Level.HARD: 0.0}  # in points
BIG_SWING = 20


def _crib_promise(one: Card, other: Card) -> float:
    """Roughly what two cards add to an average crib."""
    gap, fives = abs(order(one) - order(other)), (pips(one), pips(other)).count(5)
    return {0: 2.0, 1: 1.0, 2: 0.5}.get(gap, 0.0) + 2 * (pips(one) + pips(other) == 15) + 1.8 * fives


class CribbageTactics(DealTactics[Cribbage]):
    def choose(self, state: Cribbage, thinking: Thinking) -> Any:
        if state.starter:
            return None if thinking.level is Level.EASY else self.best_by_trial(state, state.moves(), thinking)
        hand = state.hands[state.to_move]
        starters = [card for card in state.pack if card not in hand]
        sign = 1 if state.to_move == state.dealer else -1

        def worth(laid_away: Any) -> float:
            held = [card for card in hand if card not in laid_away]
            shows = (points(in_show(held, starter, from_the_box=state.from_the_box)) for starter in starters)
            blur = thinking.rng.gauss(0, MISJUDGING[thinking.level])
            return sum(shows) / len(starters) + sign * _crib_promise(*laid_away) + blur

        return max(state.moves(), key=worth)

    def liking(self, state: Cribbage, move: Any) -> float:
        """Any card worth ten scores on a count of 5 or 21."""
        scored = points(in_play([*state.run, move], any_fifteens=state.from_the_box))
        return (scored - (state.count + pips(move) in (5, LIMIT - 10))) / 2

    def rewards(self, state: Cribbage, start: Cribbage) -> Sequence[float] | None:
        if state.result is None or state.is_over:
            return super().rewards(state, start)
        swing = (state.pegs[0][0] - start.pegs[0][0] - state.pegs[1][0] + start.pegs[1][0]) / BIG_SWING
        return [0.5 + swing / 2, 0.5 - swing / 2]
