"""The bots' rules of thumb in the games of a running total."""

from collections.abc import Sequence
from typing import Any

from bonaparte_tui.games.cards.totals.jubilee import Jubilee, gain
from bonaparte_tui.games.cards.totals.limits import Cesspit, Hundred, UpToLimit
from bonaparte_tui.games.cards.trial_tactics import TrialTactics
from bonaparte_tui.kit.cards import Card

RUIN = -20
POINTS_OF_A_ROUT = 200


class LimitTactics(TrialTactics[UpToLimit]):
    """High cards go first, while there is room for them."""

    def liking(self, state: UpToLimit, move: Any) -> float:
        if not isinstance(move, Card):
            return 0
        total = state.total + state.value(move)
        if total > state.limit:
            return RUIN
        return -RUIN if isinstance(state, Hundred) and total == state.limit else state.value(move) / 4

    def rewards(self, state: UpToLimit, start: UpToLimit) -> Sequence[float] | None:
        if isinstance(state, Cesspit) and not state.result and not any(state.hands):
            return [1 - 1 / state.players] * state.players
        if isinstance(state, Hundred) and state.result:
            return [(start.tally[seat] - state.tally[seat] + 1) / 2 for seat in range(state.players)]
        return super().rewards(state, start)


class JubileeTactics(TrialTactics[Jubilee]):
    def liking(self, state: Jubilee, move: Any) -> float:
        if not isinstance(move, Card):
            return 0
        # Jokers and hearts are what gets a player out of a corner.
        kept = 1.0 if move.is_joker else 0.5 if move.suit.is_red else 0.0
        return gain(state.total, state.total + state.value(move)) / 4 - kept

    def share(self, state: Jubilee, seat: int) -> float:
        lead = state.points[seat] - max(points for other, points in enumerate(state.points) if other != seat)
        return min(max(0.5 + lead / POINTS_OF_A_ROUT, 0), 1)
