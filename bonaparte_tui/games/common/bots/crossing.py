"""How bots run the crossing races: each kind of race has its own idea of what a move gains."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import ClassVar

from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.common.bots.assignment import Assignment
from bonaparte_tui.games.common.bots.planner import FINISH, STYLES, Planner, is_closing, steps_to
from bonaparte_tui.games.common.bots.progress import progress
from bonaparte_tui.games.common.bots.values import against
from bonaparte_tui.games.common.course import Lane
from bonaparte_tui.games.common.crossing import Crossing, Move
from bonaparte_tui.search.analysis import Analysis, Choice, Figures, Proof, after
from bonaparte_tui.search.tactics import Tactics
from bonaparte_tui.search.thinking import Thinking

STEP = 10  # an assignment counts in whole numbers
FAR = 20
A_MOVE = 10.0  # about what a good move gains
LEAST_SPREAD, SPREAD = 3.5, 0.09  # the lead that is worth a logit, and more for each step that is still to go
STRANDED = int(3 * FINISH * STEP)  # no hope of a later finish is worth a man that can never get home


class CrossingTactics(Tactics[Crossing, Move]):
    planner: ClassVar[type[Planner]] = Planner
    stays_in_target: ClassVar[bool] = True  # stepping out of a solid target is a way to dither
    gap_in_steps: ClassVar[float] = 0.45  # what a point between two moves' worths comes to; fitted, like the spread

    def analyse(self, state: Crossing, thinking: Thinking) -> Analysis[Move]:
        modest = state.copy()
        modest.course = replace(state.course, target_holds=self.stays_in_target)
        modest = modest if modest.moves(state.to_move) else state
        worths = self.planner(modest, thinking).worths(state, modest)
        seat, top = state.to_move, max(worths.values())
        to_go = {
            side: sum(state.course.lanes[side].distances[man] for man in state.men[side]) for side in state.on_board
        }
        rivals = [to_go[side] for side in to_go if side not in state.partners(seat)]
        lead, spread = min(rivals, default=to_go[seat]) - to_go[seat], LEAST_SPREAD + SPREAD * to_go[seat]

        def value(worth: float) -> float:
            # A finish that is just out of sight is late by a move, and only a man that is stranded costs more.
            behind = top - worth if top - worth > 2 * FINISH else self.gap_in_steps * min(top - worth, A_MOVE)
            return against(len(rivals) // len(state.partners(seat)), (lead - behind) / spread)

        def choice(move: Move, worth: float) -> Choice[Move]:
            if thinking.is_thorough and (outcome := after(state, move).outcome()) and seat in outcome.winners:
                return Choice(move, 1.0, top + 1, Proof(1))
            return Choice(move, value(worth), worth, Figures({"lead": lead}))

        return Analysis(choice(*each) for each in worths.items())

    def misjudging(self, state: Crossing, analysis: Analysis[Move], level: Level) -> float:
        return STYLES[level].blur / (3 if self.planner.careful or is_closing(state) else 1)

    def motive(self, state: Crossing, choice: Choice[Move]) -> Message:
        return progress(state, choice.move)


@cache
def _fares(lane: Lane) -> list[list[int]]:
    """By place, the cost of the way to each place of the target. Long ways count extra, so nobody is left behind."""
    ways = [steps_to(lane, goal) for goal in sorted(lane.target)]
    return [[STEP * steps + steps**2 if steps < FAR else STRANDED for steps in row] for row in zip(*ways, strict=True)]


class Assigner(Planner):
    """Each man is given a place of its own: for targets with no corner to aim at, and men that cannot turn back."""

    def __init__(self, state: Crossing, thinking: Thinking) -> None:
        super().__init__(state, thinking)
        plain = self.place_costs(state, self.seat)
        self.extras = [cost - base for cost, base in zip(self.costs, plain, strict=True)]

    def place_costs(self, state: Crossing, seat: int) -> list[float]:
        return [float(steps) for steps in state.course.lanes[seat].distances]

    def gains(self, state: Crossing) -> Iterator[tuple[float, Move]]:
        assignment = Assignment(_fares(self.lane), state.men[self.seat])
        holes = [place for place in self.lane.target if not state.board[place]]
        for start, end in state.moves(self.seat):
            gain = assignment.saving(start, end) / STEP + self.extras[start] - self.extras[end]
            finishes = holes == [end] and self._after(state, (start, end)).has_filled(self.seat)
            yield FINISH if finishes else gain, (start, end)


class Assigning(CrossingTactics):
    planner = Assigner
    stays_in_target = False
    gap_in_steps = 0.33
