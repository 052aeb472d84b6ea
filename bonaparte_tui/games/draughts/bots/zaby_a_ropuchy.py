"""How bots play Frogs and Toads, a race so narrow that it is all blocking. Hard knows the solution."""

from collections.abc import Mapping
from math import comb
from pathlib import Path
from typing import ClassVar

from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.common.bots.exchanges import bad_end
from bonaparte_tui.games.common.bots.progress import progress
from bonaparte_tui.games.common.crossing import Crossing, Move
from bonaparte_tui.search.alpha_beta import AlphaBetaTactics
from bonaparte_tui.search.analysis import Analysis, Choice
from bonaparte_tui.search.solved import Solution, rank_of
from bonaparte_tui.search.thinking import Thinking

TRIOS = comb(8, 3)


def _index(state: Crossing) -> int:
    frogs, toads = map(rank_of, state.men)
    return (((state.move_number - 1) * 2 + state.to_move) * TRIOS + frogs) * TRIOS + toads


SOLUTION = Solution(Path(__file__).parent.parent / "data/zaby_a_ropuchy.solved", _index)


class Hopping(AlphaBetaTactics[Crossing, Move]):
    # Going by the steps left is enough to draw, so medium has to miscount now and then, by about one.
    blur: ClassVar[Mapping[Level, float]] = {Level.EASY: 45.0, Level.MEDIUM: 25.0, Level.HARD: 0.0}

    def analyse(self, state: Crossing, thinking: Thinking) -> Analysis[Move]:
        if thinking.level is Level.HARD:
            return SOLUTION.analyse(state, self.candidates(state), thinking)
        return super().analyse(state, thinking)

    def evaluate(self, state: Crossing, seat: int) -> float:
        lanes = state.course.lanes
        left = [sum(lane.distances[man] for man in men) for lane, men in zip(lanes, state.men, strict=True)]
        return 30.0 * (left[1 - seat] - left[seat]) + 40 * (state.at_home(seat) - state.at_home(1 - seat))

    def motive(self, state: Crossing, choice: Choice[Move]) -> Message:
        return bad_end(state, choice) or progress(state, choice.move)
