"""The look ahead, with the lower doubles that follow a double."""

from dataclasses import replace

import numpy as np

from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.backgammon.blazneni import Madness
from bonaparte_tui.games.backgammon.bots.backgammon import BackgammonTactics
from bonaparte_tui.games.backgammon.bots.bulk import Rows, rows_of
from bonaparte_tui.games.backgammon.bots.network import Floats, network_for, points_at_stake
from bonaparte_tui.games.backgammon.common.rules import MEN, OFF, Board
from bonaparte_tui.games.backgammon.common.state import Backgammon
from bonaparte_tui.games.backgammon.common.stepping import Action
from bonaparte_tui.search.analysis import Analysis, Choice, after, clipped, foreseen
from bonaparte_tui.search.thinking import Thinking


class MadnessTactics(BackgammonTactics):
    """It plays the doubles from the highest down, as its network learnt to."""

    def analyse(self, state: Backgammon, thinking: Thinking) -> Analysis[Action]:
        """A lower die played ahead of its turn is weighed only for a hint or a review, by how the whole turn ends."""
        assert isinstance(state, Madness)
        early = [step for step in state.steps() if step.die in state.lower]
        if not early or not thinking.is_thorough:
            return super().analyse(state, thinking)
        found = super().analyse(
            state, replace(thinking, also=tuple(move for move in thinking.also if move not in early))
        )
        fill = max(thinking.lines - len(found.choices), 0)
        asked = [step for place, step in enumerate(early) if place < fill or step in thinking.also]
        if not asked:
            return found
        best, par = found.best, self._turn_played_out(state, found.best.move, thinking)
        losses = {step: max(par - self._turn_played_out(state, step, thinking), 0) for step in asked}
        weighed = (Choice[Action](step, clipped(best.value - loss), best.score - loss) for step, loss in losses.items())
        return Analysis([*found.choices, *weighed])

    def _turn_played_out(self, state: Backgammon, first: Action, thinking: Thinking) -> float:
        seat, glancing, state = state.roller, replace(thinking, level=Level.MEDIUM), after(state, first)
        while state.dice:
            state = foreseen(state, super().analyse(state, glancing).best)
        prospects = network_for(state.rules).prospects(rows_of([(state.sides[seat], state.sides[1 - seat])]))
        return float(prospects[0] @ points_at_stake(state.rules)) / 2

    def seen_ahead(self, state: Backgammon, end: Rows, throws: int, thinking: Thinking) -> Floats:
        """The lower doubles come before any reply, and count as the first throw ahead."""
        assert isinstance(state, Madness)
        thinking.spend_patiently()  # one look is long here, so none starts late
        if not state.lower or end[OFF] == MEN:
            return super().seen_ahead(state, end, throws, thinking)
        rules, lower = state.rules, np.array([state.thrown[0] - 1])
        ends, prospects = network_for(rules).best_plays(rules, end[None], lower, lower, points_at_stake(rules))
        return prospects.ravel() if throws == 1 else super().seen_ahead(state, ends[0], throws - 1, thinking)

    def risk(self, state: Backgammon, end: Board) -> Message | None:
        """A play that lower doubles follow leaves nothing open yet."""
        return None if isinstance(state, Madness) and state.lower else super().risk(state, end)
