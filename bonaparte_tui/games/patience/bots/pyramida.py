"""Which base to choose."""

from collections.abc import Hashable, Mapping
from typing import Any, ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.patience.bots.building import BuildingTactics, buries
from bonaparte_tui.games.patience.bots.hints import Slip
from bonaparte_tui.games.patience.common.building import Building
from bonaparte_tui.games.patience.common.talon import DEAL
from bonaparte_tui.games.patience.pyramida import Pyramid
from bonaparte_tui.search.analysis import Choice

SOON = 4


class PyramidTactics(BuildingTactics):
    costs: ClassVar[Mapping[str, float]] = {"deeper base": 0.011, "buries": 0.21}

    def slip(self, state: Building, move: Any, best: Any) -> Slip | None:
        if isinstance(state, Pyramid) and state.base is None:
            return Slip("deeper base", self.worth(state, best) - self.worth(state, move))
        return Slip("buries") if move == DEAL and buries(state) else None

    def key(self, state: Building) -> Hashable:
        assert isinstance(state, Pyramid)
        return super().key(state), state.base and state.base.rank

    def worth(self, state: Building, move: Any) -> int:
        """The best base is the one that wants the pyramid's cards soonest."""
        if isinstance(state, Pyramid) and state.base is None:
            return -sum(state.depth(card, move.card) for card in state.tops())
        return super().worth(state, move)

    def reason(self, state: Building, choice: Choice[Any]) -> Message:
        if not isinstance(state, Pyramid) or state.base:
            return super().reason(state, choice)
        count = sum(state.depth(card, choice.move.card) < SOON for card in state.tops())
        return msg("pyramida.why.base", rank=choice.move.card.corner, count=count)
