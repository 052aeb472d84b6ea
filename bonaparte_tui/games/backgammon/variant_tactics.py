"""What counts in the games that are not won by the usual race."""

from functools import lru_cache
from math import exp, log

from bonaparte_tui.engine.tactics import Thinking
from bonaparte_tui.games.backgammon.evaluation import winning_odds
from bonaparte_tui.games.backgammon.mughrabieh import GOAL, START, movers
from bonaparte_tui.games.backgammon.rules import BAR, MEN, OFF, Board, Side, pips
from bonaparte_tui.games.backgammon.state import Action, Backgammon
from bonaparte_tui.games.backgammon.tactics import BackgammonTactics
from bonaparte_tui.games.backgammon.trictrac import AFRESH, BRIDGE, GO_ON, TARGET, Trictrac, holds_bridge

# Mughrabieh is counted in pips.
SPREAD = 60.0
WASTED = 2.0  # in finishing a man
SHUT_IN = 70.0  # a side whose men can use no number at all
WALL = 1.2  # a point held, for each enemy that has yet to pass it

# Trictrac is counted in the logarithm of the odds.
POINT_SCORED = 0.25
BRIDGE_IN_REACH, BRIDGE_MAN, BRIDGE_HELD = 1.5, 0.16, 1.5
SPARE_PIP = 0.015  # what lets a bridge stand for another turn
RACE_SHARE = 0.4


def _odds(lead: float) -> float:
    return 1 / (1 + exp(-lead))


def _hindrance(own: Side, other: Side) -> float:
    """What a Mughrabieh side stands to lose to the points that the other holds."""
    free = movers(own)
    stuck = sum(die for die in range(1, 7) if all(point - die > GOAL and other[BAR - point + die] for point in free))
    behind, walls = 0, 0.0
    for point in range(START, GOAL, -1):
        if other[BAR - point] and point < START:
            walls += behind * (1 if point >= START - 6 else 0.3)
        behind += own[point]
    return SHUT_IN * (stuck / 21) ** 2 + WALL * walls


class MughrabiehTactics(BackgammonTactics):
    def odds(self, state: Backgammon, seat: int, board: Board) -> float:
        own, other = board
        if own[GOAL] == MEN:
            return 1.0
        lead = pips(other) - pips(own) + WASTED * (own[GOAL] - other[GOAL])
        return _odds((lead + _hindrance(other, own) - _hindrance(own, other)) / SPREAD)


@lru_cache(maxsize=8192)
def _bridge(side: Side) -> float:
    """Twelve men have to stay behind the middle, and the pips of the others are the time for which they can."""
    missing = max(2 * (BRIDGE.stop - point) - sum(side[point:]) for point in BRIDGE)
    if missing > 0:
        return BRIDGE_IN_REACH / 3 / missing**2 if not side[OFF] else 0.0
    placed = sum(min(side[point], 2) + (side[point] > 1) / 2 for point in BRIDGE)
    spare = pips(side) - 2 * sum(BRIDGE)
    return BRIDGE_IN_REACH + BRIDGE_MAN * placed + BRIDGE_HELD * holds_bridge(side) + SPARE_PIP * min(spare, 60)


class TrictracTactics(BackgammonTactics):
    def choose(self, state: Backgammon, thinking: Thinking) -> Action:
        assert isinstance(state, Trictrac)
        if not state.choosing:
            return super().choose(state, thinking)
        lead = self._lead(state, state.roller, state.board) + POINT_SCORED * TARGET
        return GO_ON if lead > 0 else AFRESH

    def odds(self, state: Backgammon, seat: int, board: Board) -> float:
        assert isinstance(state, Trictrac)
        if self._points(state, seat, board[0]) + 2 * holds_bridge(board[0]) >= TARGET:
            return 1.0
        return _odds(self._lead(state, seat, board))

    def _points(self, state: Trictrac, seat: int, side: Side) -> int:
        return state.points[seat] + side[OFF] - state.sides[seat][OFF]

    def _lead(self, state: Trictrac, seat: int, board: Board) -> float:
        own, other = board
        race = min(max(winning_odds(state.rules, own, other), 1e-9), 1 - 1e-9)
        points = self._points(state, seat, own) - self._points(state, 1 - seat, other)
        return POINT_SCORED * points + _bridge(own) - _bridge(other) + RACE_SHARE * log(race / (1 - race))
