"""What a bot values in a hunt."""

from collections.abc import Mapping
from functools import cache
from typing import ClassVar

from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.common.bots.exchanges import bad_end, exchange
from bonaparte_tui.games.cross.bots.reasons import about_ground, about_prey, herd_size
from bonaparte_tui.games.cross.common.hunt import Hunt
from bonaparte_tui.games.cross.common.rules import HERD, Move, Rules
from bonaparte_tui.kit.points import CROSS, GRID
from bonaparte_tui.kit.square_sets import points_in
from bonaparte_tui.search.alpha_beta import AlphaBetaTactics
from bonaparte_tui.search.analysis import Choice

HEAD = 100
STEP_TO_GO = 7
DEEPER = 12  # for each rank into the goal, whose far end has to be filled first
SQUATTER = 70  # a hunter in the goal has to be lured out before it can be filled
HUNTER_STEP = 5
LIFTED = 350
SPARE = 3  # how many of the herd should walk up behind those that the goal has room for


@cache
def worths(rules: Rules) -> list[int]:
    """How well one of the herd stands on each point."""
    mouth = min(map(GRID.rank, points_in(rules.goal)))
    return [
        DEEPER * (1 + GRID.rank(point) - mouth) if rules.goal >> point & 1 else -STEP_TO_GO * rules.distance(1 << point)
        for point in GRID.squares
    ]


class HuntTactics(AlphaBetaTactics[Hunt, Move]):
    # A herd that looked at its own move alone would be eaten even by hunters that move at random.
    depths: ClassVar[Mapping[Level, int]] = {Level.EASY: 2, Level.MEDIUM: 3, Level.HARD: 64}
    blur: ClassVar[Mapping[Level, float]] = {Level.EASY: 14.0, Level.MEDIUM: 3.0, Level.HARD: 0.0}
    lead_per_logit = 300.0

    def evaluate(self, state: Hunt, seat: int) -> float:
        rules, empty = state.rules, state.empty
        herd = points_in(state.herd)
        # Each loss hurts more as the herd nears the number that it needs.
        margin = len(herd) - rules.goal.bit_count()
        lead = HEAD * (margin - SPARE) - 3 * HEAD / (margin + 1) + LIFTED * state.lifted
        lead += sum(map(worths(rules).__getitem__, herd)) - SQUATTER * (state.hunters & rules.goal).bit_count()
        for hunter in points_in(state.hunters):
            lead -= HUNTER_STEP * (CROSS.neighbours[hunter] & empty).bit_count()
        return lead if seat == HERD else -lead

    def unsettled(self, state: Hunt) -> bool:
        return state.can_capture or state.returning

    def motive(self, state: Hunt, choice: Choice[Move]) -> Message:
        return (
            bad_end(state, choice)
            or about_prey(state, choice.move, exchange(self, state, choice, herd_size))
            or about_ground(state, choice.move)
        )
