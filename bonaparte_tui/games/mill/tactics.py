"""What a bot values in mill."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import ClassVar

from bonaparte_tui.engine.tactics import Level, Search, Tactics
from bonaparte_tui.games.mill.dice import ROLL
from bonaparte_tui.games.mill.rules import Move
from bonaparte_tui.games.mill.state import Mill
from bonaparte_tui.games.mill.towers import LETTERS, Towers
from bonaparte_tui.kit.points import points_in

MAN = 100
STEP = 7  # for each way in which a man can move
MILL = 14
PAIR = 8  # two in a line whose third point is empty
OPEN_MILL = 22  # a pair that can be completed by the next move


class MillTactics(Tactics[Mill, Move]):
    search = Search.ALPHA_BETA
    depths: ClassVar[Mapping[Level, int]] = {Level.EASY: 2, Level.MEDIUM: 3, Level.HARD: 64}

    def evaluate(self, state: Mill, seat: int) -> float:
        return _worth(state, seat) - _worth(state, 1 - seat)

    def forcing(self, state: Mill) -> list[Move]:
        return list(takewhile(lambda move: move.victim is not None, state.actions()))


def _worth(state: Mill, side: int) -> int:
    own, enemy, empty, reach = state.men[side], state.men[1 - side], state.empty, state.rules.reach
    worth = MAN * state.count(side)
    for point in points_in(own):
        worth += STEP * (reach[point] & empty).bit_count()
    goes_anywhere = state.in_hand[side] or state.flies(side)
    for mill in state.rules.mills:
        if not enemy & mill:
            gap = mill & empty
            if not gap:
                worth += MILL
            elif not gap & gap - 1:
                worth += OPEN_MILL if goes_anywhere or reach[gap.bit_length() - 1] & own & ~mill else PAIR
    return worth


class DiceTactics(MillTactics):
    """A lucky throw is rare, so the search takes each throw as it happens to fall."""

    def unsettled(self, state: Mill) -> bool:
        return ROLL in state.actions()[:1]


class FirstMillTactics(MillTactics):
    depths: ClassVar[Mapping[Level, int]] = {Level.EASY: 1, Level.MEDIUM: 3, Level.HARD: 64}
    blur: ClassVar[Mapping[Level, float]] = {Level.EASY: 15.0, Level.MEDIUM: 4.0, Level.HARD: 0.0}

    def forcing(self, state: Mill) -> list[Move]:
        own, closes_mill = state.men[state.to_move], state.rules.closes_mill
        return [
            move for move in state.actions() if move.start is not None and closes_mill(own ^ 1 << move.start, move.end)
        ]


# For the side that owns "w": a man on top can move, and a free pair at the bottom is one man from the win.
# A man that covers an enemy pair is pinned to it, which makes "bbw" a burden.
TOWER_WORTH = {"w": 20, "ww": 70, "bw": 30, "bbw": -60, "bww": 25, "wbw": 25}
_SWAPPED = str.maketrans(LETTERS, LETTERS[::-1])
_FOR_WHITE = TOWER_WORTH | {tower.translate(_SWAPPED): -worth for tower, worth in TOWER_WORTH.items()}


class TowerTactics(Tactics[Towers, Move]):
    search = Search.ALPHA_BETA
    depths: ClassVar[Mapping[Level, int]] = {Level.EASY: 1, Level.MEDIUM: 3, Level.HARD: 64}

    def candidates(self, state: Towers) -> Sequence[Move]:
        """Moves onto the higher towers first."""
        return sorted(state.actions(), key=lambda move: -len(state.towers.get(move.end, "")))

    def evaluate(self, state: Towers, seat: int) -> float:
        lead = sum(map(_FOR_WHITE.__getitem__, state.towers.values()))
        return -lead if seat else lead

    def forcing(self, state: Towers) -> Sequence[Move]:
        pair = LETTERS[state.to_move] * 2
        if pair not in state.towers.values():
            return ()
        return [move for move in state.actions() if state.towers.get(move.end) == pair][:1]
