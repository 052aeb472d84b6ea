"""What a bot values in Fox and Geese."""

from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.cross.bots.evaluation import HuntTactics, worths
from bonaparte_tui.games.cross.common.hunt import Hunt
from bonaparte_tui.games.cross.common.rules import HERD, Move
from bonaparte_tui.kit.square_sets import points_in
from bonaparte_tui.search.alpha_beta import alpha_beta
from bonaparte_tui.search.analysis import Analysis
from bonaparte_tui.search.thinking import Thinking

IDLE = 0.4  # how much less it matters where a goose stands that the pen has no room for


class GeeseTactics(HuntTactics):
    """Medium drives the whole flock forward. Hard knows that nine geese fill the pen, and spends its moves on those."""

    reduces = True

    def analyse(self, state: Hunt, thinking: Thinking) -> Analysis[Move]:
        is_sparing = thinking.level is Level.HARD and state.to_move == HERD
        return alpha_beta(state, _Sparing() if is_sparing else self, thinking)


class _Sparing(GeeseTactics):
    def evaluate(self, state: Hunt, seat: int) -> float:
        standings = sorted(map(worths(state.rules).__getitem__, points_in(state.herd)))
        idle = IDLE * sum(standings[: -state.rules.goal.bit_count()])
        return super().evaluate(state, seat) - (idle if seat == HERD else -idle)
