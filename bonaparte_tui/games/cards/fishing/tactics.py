"""The bots' rules of thumb in the fishing games."""

from typing import Any

from bonaparte_tui.games.cards.fishing.fishing import Cast, Fishing
from bonaparte_tui.games.cards.fishing.variants import BIG_CASINO, LITTLE_CASINO
from bonaparte_tui.games.cards.trial_tactics import TrialTactics

HIGHEST_IN_HURRICANE = 10


class FishingTactics(TrialTactics[Fishing]):
    def liking(self, state: Fishing, move: Any) -> float:
        if not isinstance(move, Cast):
            return 0
        if not move.catch:
            # A high card is the harder one to work into a sum.
            return max(state.values[move.card], default=10) / 20
        return 1 + sum(1 if state.owner_of(card) is None else 2 for card in move.catch)

    def share(self, state: Fishing, seat: int) -> float:
        return state.share_of_points(seat)


class HurricaneTactics(FishingTactics):
    def liking(self, state: Fishing, move: Any) -> float:
        if not isinstance(move, Cast):
            return 0
        left = [card for card in state.lying if card not in move.catch] if move.catch else [*state.lying, move.card]
        can_be_swept = sum(state.values[card][0] for card in left) <= HIGHEST_IN_HURRICANE
        return super().liking(state, move) + (6 if not left else -2.5 * can_be_swept)


class CallabraTactics(FishingTactics):
    def liking(self, state: Fishing, move: Any) -> float:
        if not isinstance(move, Cast):
            return 0
        prizes = sum(card in (LITTLE_CASINO, BIG_CASINO) for card in (move.card, *move.catch))
        return super().liking(state, move) + prizes * (6 if move.catch else -4)
