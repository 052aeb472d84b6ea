"""How bots play cards: rules of thumb for the playouts, which end with the deal."""

import random
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar

from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.tactics import Level, OutOfTime, Tactics, Thinking
from bonaparte_tui.games.cards.table import CardGame

G = TypeVar("G", bound=CardGame[Any])
MARGIN_WEIGHT = 0.3  # keeps a bot playing for points once the deal is won or lost
HABIT_WEIGHT = 0.5  # in deals won: what trials must show to overrule a point of liking
RECALL = {Level.RANDOM: 1, Level.EASY: 0.2, Level.MEDIUM: 0.6, Level.HARD: 1}  # of what play has shown
TRIALS = {Level.MEDIUM: 12, Level.HARD: 1000}


class DealTactics(Tactics[G, Any]):
    def liking(self, state: G, move: Any) -> float:
        """How good a move looks at a glance. Moves less than 1 apart are taken by turns."""
        return 0.0

    def share(self, state: G, seat: int) -> float:
        """How well a finished deal went apart from who won it, from 0 to 1."""
        return 0.0

    def remembered(self, state: G, thinking: Thinking) -> G:
        recall, rng = RECALL[thinking.level], thinking.rng
        if recall == 1 or not (state.shown or any(state.lacks)):
            return state
        state.shown = frozenset(card for card in sorted(state.shown) if rng.random() < recall)
        state.lacks = [lacks if rng.random() < recall else frozenset() for lacks in state.lacks]
        return state.resample(state.to_move, LooseChance(rng))

    def habit(self, state: G, actions: Sequence[Any], rng: random.Random) -> Any:
        if len(actions) == 1:
            return actions[0]
        return max(actions, key=lambda move: self.liking(state, move) + rng.random())

    def rewards(self, state: G, start: G) -> Sequence[float] | None:
        if state.result is None:
            return None
        winners = state.result.winners
        return [
            (1 - MARGIN_WEIGHT) * (seat in winners if winners else 0.5) + MARGIN_WEIGHT * self.share(state, seat)
            for seat in range(state.players)
        ]

    def best_by_trial(self, state: G, moves: Sequence[Any], thinking: Thinking) -> Any:
        """Plays every move out on the same guesses, so that the luck of the cards mostly cancels."""
        totals = {move: HABIT_WEIGHT * self.liking(state, move) for move in moves}
        with suppress(OutOfTime):
            for _ in range(TRIALS[thinking.level] * (len(moves) > 1)):
                guess, seed = state.resample(state.to_move, LooseChance(thinking.rng)), thinking.rng.getrandbits(32)
                totals = {move: totals[move] + self._played_out(guess, move, seed, thinking) for move in moves}
        return max(moves, key=totals.__getitem__)

    def _played_out(self, start: G, move: Any, seed: int, thinking: Thinking) -> float:
        state, rng = start.copy(), random.Random(seed)
        referee = Referee(LooseChance(rng))
        thinking.spend()
        state.apply(move, referee)
        while (rewards := self.rewards(state, start)) is None:
            thinking.spend()
            state.apply(self.habit(state, state.actions(), rng), referee)
        return rewards[start.to_move]
