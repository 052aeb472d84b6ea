"""What the search of Cotillion need not try."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, ClassVar

from bonaparte_tui.games.patience.bots.building import BuildingTactics
from bonaparte_tui.games.patience.bots.hints import Slip
from bonaparte_tui.games.patience.common.building import Building
from bonaparte_tui.games.patience.common.talon import DEAL
from bonaparte_tui.games.patience.kotilion import PACK, RUNS

# Twins are alike, so a card is known by its suit and rank.
FACE = {card: card[:2] for card in PACK}
EARLIER = {
    card: tuple((card.suit, rank) for rank in run[1 : run.index(card.rank)])
    for card in PACK
    for run in RUNS.values()
    if card.rank in run
}


class CotillionTactics(BuildingTactics):
    costs: ClassVar[Mapping[str, float]] = {"buries": 0.28, "buries with a pass to spare": 0.057}

    def slip(self, state: Building, move: Any, best: Any) -> Slip | None:
        if move != DEAL:
            return None
        return Slip("buries with a pass to spare" if state.passes - state.pass_number > 1 else "buries")

    def key(self, state: Building) -> Hashable:
        return tuple(map(FACE.__getitem__, state.waste + state.stock)), len(state.stock), state.pass_number

    def tries(self, state: Building) -> Sequence[Any]:
        """A card that fits is worth passing over only to leave its place to its twin."""
        if state.pass_number == state.passes and _is_blocked(state):
            return []
        if homeward := state.homeward():
            suit, rank = face = FACE[state.waste[-1]]
            has_twin = face in map(FACE.__getitem__, state.waste[:-1] + state.stock)
            run = next(run for run in RUNS.values() if rank in run)
            places = sum(home[-1][:2] == (suit, run[run.index(rank) - 1]) for home in state.homes)
            if not has_twin or places > 1:
                return homeward
        return super().tries(state)


def _is_blocked(state: Building) -> bool:
    """Whether a card of the last waste lies on more of those that must go before it than its twin can wait for."""
    later, under = Counter(map(FACE.__getitem__, state.stock)), Counter[Any]()
    for card in state.waste:
        waiting = later[FACE[card]] + under[FACE[card]]
        if any(under[face] > waiting for face in EARLIER[card]):
            return True
        under[FACE[card]] += 1
    return False
