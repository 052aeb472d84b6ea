"""How bots play Eight against Sixteen."""

from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.common.bots.values import revalued
from bonaparte_tui.games.draughts.bots.evaluation import MAN, DraughtsTactics
from bonaparte_tui.games.draughts.common.rules import BLACK, CROWN, Move
from bonaparte_tui.games.draughts.common.state import Draughts
from bonaparte_tui.search.analysis import Analysis
from bonaparte_tui.search.thinking import Thinking

OPENING_LEAD = -800  # White's, by an evaluation that rates Black's men so highly


class Uneven(DraughtsTactics):
    lead_per_logit = 400.0

    def analyse(self, state: Draughts, thinking: Thinking) -> Analysis[Move]:
        if state.side == 0 or thinking.level is not Level.HARD or self.plays_a_leg:
            par = -OPENING_LEAD if state.side else OPENING_LEAD
            return revalued(super().analyse(state, thinking), lambda score: self.expected_result(score - par))
        from bonaparte_tui.games.draughts.bots.uneven_plans import weighed  # the only user of numpy here

        return weighed(state, thinking)

    def whites_lead(self, state: Draughts) -> float:
        """Black must take sixteen men and keep two, so each of its own is worth about three."""
        return super().whites_lead(state) - 2 * MAN * (state.count(1) + state.board.count(BLACK | CROWN))

    def unsettled(self, state: Draughts) -> bool:
        return state.must_capture
