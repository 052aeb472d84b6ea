"""Which dice to throw again. The rest of a turn is always worked out exactly."""

import random
from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from math import exp, sqrt
from typing import TypeVar

from bonaparte_tui.games.dice.combinations import Faces
from bonaparte_tui.games.dice.desk import STOP
from bonaparte_tui.games.dice.duel import Duel, Odds, Worth
from bonaparte_tui.games.dice.marathon import (
    BONUS,
    BONUS_FROM,
    FREE,
    ROWS,
    UPPER,
    Column,
    Marathon,
    row_points,
    subtotal,
)
from bonaparte_tui.games.dice.odds import throws
from bonaparte_tui.games.dice.rethrow_plan import RethrowPlan
from bonaparte_tui.games.dice.rethrows import (
    AGAIN,
    DOWN,
    THROWS,
    UP,
    BestHand,
    Morocco,
    Rethrowing,
    ThreePairs,
    rethrows,
)
from bonaparte_tui.games.dice.rounds import BUST
from bonaparte_tui.games.dice.tactics import Reckoner, round_odds

R = TypeVar("R", bound=Rethrowing)


class RethrowTactics(Reckoner[R, str]):
    @abstractmethod
    def endings(self, state: R) -> Callable[[Faces], Mapping[str, float]]:
        """What each way to end the turn is worth with a given hand."""

    def worth(self, state: R) -> Mapping[str, float]:
        endings, left = self.endings(state), THROWS - state.throws
        worth = dict(endings(state.hand))
        if left:
            plan = RethrowPlan(state.dice_count, lambda hand: max(endings(hand).values()), left)
            # Of two equal ways the shorter is taken.
            worth |= {move: plan.expected(kept, left) - 1e-9 for move, kept in rethrows(state.hand).items()}
        return worth

    def impulse(self, state: R, rng: random.Random) -> str:
        """Collects whatever face it has most of."""
        face, count = Counter(state.dice).most_common(1)[0]
        moves = [move for move, kept in rethrows(state.hand).items() if kept == (face,) * count]
        return moves[0] if moves and state.throws < THROWS else self.grab(state)

    def grab(self, state: R) -> str:
        return STOP


_POINTS: dict[tuple[type, bool], dict[Faces, int]] = {}


def _points(state: BestHand) -> dict[Faces, int]:
    """Every hand's points, worked out once for each way of counting."""
    key = type(state), state.lowest_wins
    if key not in _POINTS:
        _POINTS[key] = {hand: state.rate(hand).points for hand, _ in throws(state.dice_count)}
    return _POINTS[key]


_DUELS: dict[tuple[type, bool], Duel] = {}
REACH_IN_TURNS = 4  # a lead of so many of the best turns is as good as safe


def _duel(state: BestHand) -> Duel:
    key = type(state), state.lowest_wins
    if key not in _DUELS:
        count, points, sign = state.dice_count, _points(state), -1 if state.lowest_wins else 1

        def turn(worth: Worth) -> Odds:
            odds: Odds = RethrowPlan(count, lambda hand: worth(sign * points[hand]), THROWS).expected((), THROWS)
            return odds

        most = max(points.values())
        _DUELS[key] = Duel(turn, most, REACH_IN_TURNS * most)
    return _DUELS[key]


class PointsTactics(RethrowTactics[BestHand]):
    def endings(self, state: BestHand) -> Callable[[Faces], Mapping[str, float]]:
        points, worth = _points(state), cache(lambda points: _duel(state).worth(state, points))
        return lambda hand: {STOP: worth(points[hand])}


class AtlantaTactics(PointsTactics):
    def worth(self, state: BestHand) -> Mapping[str, float]:
        if UP not in state.actions():
            return super().worth(state)
        odds = {}
        for call in (UP, DOWN):
            called = state.copy()
            called.lowest_wins = call == DOWN
            odds[call] = max(super().worth(called).values())
        return odds

    def impulse(self, state: BestHand, rng: random.Random) -> str:
        """Throws only its worst die again, or is content too soon."""
        if UP in state.actions():
            return rng.choice((UP, DOWN))
        good = (1, 2) if state.lowest_wins else (1, 6)
        poor = [face for face in state.hand if face not in good]
        return f"{poor[-1]} {AGAIN}" if poor and rng.random() < 0.8 else STOP


_REACH: dict[tuple[type, int], float] = {}


class RoundTactics(RethrowTactics[Morocco | ThreePairs]):
    def endings(self, state: Morocco | ThreePairs) -> Callable[[Faces], Mapping[str, float]]:
        ranks = _points(state)
        ladder = sorted(set(ranks.values()))

        def reach(rank: int) -> float:
            least = next((step for step in ladder if step >= rank), rank)
            if (key := (type(state), least)) not in _REACH:
                _REACH[key] = RethrowPlan(state.dice_count, lambda hand: ranks[hand] >= least, THROWS).expected(
                    (), THROWS
                )
            return _REACH[key]

        to_beat, later = max(state.ranks, default=BUST), state.players - state.to_move - 1
        odds = {rank: round_odds(rank, to_beat, later, reach) for rank in ladder}
        return lambda hand: {STOP: odds[ranks[hand]]}


# What each row of the Marathon brings if it is kept for later: as the last free row, and with the whole sheet free.
ALONE = (2.5, 5.1, 7.6, 10.1, 12.6, 15.2, 10.8, 16.3, 11.2, 7.9, 5.5, 9.2, 28.0, 1.0)
AMONG_ALL = (2.4, 5.6, 9.0, 12.4, 15.8, 19.2, 10.8, 19.2, 14.8, 15.5, 11.5, 21.0, 28.0, 5.0)


def _bonus_odds(points: int, free: tuple[int, ...]) -> float:
    """With the rows of these faces still to fill, each with a little over three dice on average."""
    if points >= BONUS_FROM or not free:
        return float(points >= BONUS_FROM)
    spread = 0.75 * sqrt(sum(face * face for face in free))
    return 1 / (1 + exp(1.7 * (BONUS_FROM - 0.5 - points - 3.25 * sum(free)) / spread))


class MarathonTactics(RethrowTactics[Marathon]):
    def endings(self, state: Marathon) -> Callable[[Faces], Mapping[str, float]]:
        column = state.rows[state.to_move]
        free = [place for place, points in enumerate(column) if points == FREE]
        gain = cache(lambda place, points: _gain(column, place, points))
        return lambda hand: {ROWS[place]: gain(place, row_points(hand)[place]) for place in free}

    def grab(self, state: Marathon) -> str:
        return max(state.endings(), key=lambda row: row_points(state.hand)[ROWS.index(row)])


def _gain(column: Column, place: int, points: int) -> float:
    """The points, less what the row would bring later, with the bonus as far as it is then likely."""
    choice = sqrt((column.count(FREE) - 1) / (len(ROWS) - 1))
    later = ALONE[place] + (AMONG_ALL[place] - ALONE[place]) * choice
    faces = tuple(face for face in range(1, 7) if column[face - 1] == FREE and face - 1 != place)
    return points - later + BONUS * _bonus_odds(subtotal(column) + points * (place < len(UPPER)), faces)
