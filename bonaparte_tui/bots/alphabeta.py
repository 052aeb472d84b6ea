"""Alpha-beta with iterative deepening, a table of positions and a quiescence search.

Values are always from the searching seat's side; with more than two sides, all others are taken to be against it.
"""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from math import inf
from typing import Any, NamedTuple

from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.state import State
from bonaparte_tui.engine.tactics import WIN, Level, OutOfTime, Tactics, Thinking

DECIDED = WIN / 2
LONGEST_AFTERMATH = 8  # forced turns followed beyond the depth


class _Known(NamedTuple):
    depth: int
    low: float
    high: float
    best: Any


def alpha_beta(state: State[Any], tactics: Tactics[Any, Any], thinking: Thinking) -> dict[Any, float]:
    """The actions worth choosing among, with their values from the deepest search that there was time for."""
    search = _Search(state, tactics, thinking)
    actions = list(tactics.candidates(state))
    thinking.rng.shuffle(actions)  # equal moves then vary from match to match
    margin = 4 * tactics.blur[thinking.level]
    values = {actions[0]: 0.0}
    with suppress(OutOfTime):
        for depth in range(1, tactics.depths[thinking.level] + 1):
            deeper: dict[Any, float] = {}
            best = -inf
            for action in actions:
                value = search.after(state, action, depth, best - margin, inf, 0)
                if value > best - margin:
                    # The former best goes first, so even an unfinished round improves on the last one.
                    deeper[action], values, best = value, deeper, max(best, value)
            actions.sort(key=lambda action: -values.get(action, -inf))
            if abs(best) > DECIDED:
                break
    return values


class _Search:
    def __init__(self, root: State[Any], tactics: Tactics[Any, Any], thinking: Thinking) -> None:
        self.seat = root.to_move
        self.ours = [tactics.allied(root, self.seat, seat) for seat in range(root.players)]
        self.tactics = tactics
        self.spend = thinking.spend
        self.referee = Referee(LooseChance(thinking.rng))
        # A beginner does not think about the reply to a capture.
        self.last_depth = 0 if thinking.level is Level.EASY else -LONGEST_AFTERMATH
        self.known: dict[Hashable, _Known] = {}
        self.killers: dict[int, Any] = {}

    def after(self, state: State[Any], action: Any, depth: int, alpha: float, beta: float, ply: int) -> float:
        self.spend()
        child = state.copy()
        child.apply(action, self.referee)
        if outcome := child.outcome():
            value = self.tactics.final(outcome, self.seat)
            # Win soon and lose late.
            return value - ply if value > DECIDED else value + ply if value < -DECIDED else value
        if not child.mid_turn or self.tactics.depth_in_actions:
            depth -= 1
        if depth > 0:
            return self._full(child, depth, alpha, beta, ply + 1)
        return self._aftermath(child, depth, alpha, beta, ply + 1)

    def _full(self, state: State[Any], depth: int, alpha: float, beta: float, ply: int) -> float:
        key = state.key()
        known = self.known.get(key)
        if known and known.depth >= depth:
            if known.low >= beta or known.low == known.high:
                return known.low
            if known.high <= alpha:
                return known.high
        actions = list(self.tactics.candidates(state))
        for favourite in (self.killers.get(ply), known.best if known else None):
            if favourite in actions:
                actions.remove(favourite)
                actions.insert(0, favourite)
        value, best = self._best_of(state, actions, None, depth, alpha, beta, ply)
        if value >= beta if self.ours[state.to_move] else value <= alpha:
            self.killers[ply] = best
        # A decided value counts plies from the root, so it would be wrong elsewhere in the tree.
        kept_depth = depth if abs(value) < DECIDED else 0
        self.known[key] = _Known(kept_depth, value if value > alpha else -inf, value if value < beta else inf, best)
        return value

    def _aftermath(self, state: State[Any], depth: int, alpha: float, beta: float, ply: int) -> float:
        tactics = self.tactics
        if depth <= self.last_depth:
            return tactics.evaluate(state, self.seat)
        if tactics.unsettled(state):
            return self._best_of(state, tactics.candidates(state), None, depth, alpha, beta, ply)[0]
        standing = tactics.evaluate(state, self.seat)
        if standing >= beta if self.ours[state.to_move] else standing <= alpha:
            return standing
        return self._best_of(state, tactics.forcing(state), standing, depth, alpha, beta, ply)[0]

    def _best_of(
        self,
        state: State[Any],
        actions: Sequence[Any],
        standing: float | None,
        depth: int,
        alpha: float,
        beta: float,
        ply: int,
    ) -> tuple[float, Any]:
        """The mover's best value and action; `standing` is what it gets for doing none of `actions`."""
        best = None
        if self.ours[state.to_move]:
            value = -inf if standing is None else standing
            for action in actions:
                found = self.after(state, action, depth, max(alpha, value), beta, ply)
                if found > value:
                    value, best = found, action
                    if value >= beta:
                        break
        else:
            value = inf if standing is None else standing
            for action in actions:
                found = self.after(state, action, depth, alpha, min(beta, value), ply)
                if found < value:
                    value, best = found, action
                    if value <= alpha:
                        break
        return value, best
