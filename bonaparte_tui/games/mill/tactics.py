"""What a bot values in mill."""

from collections.abc import Mapping
from itertools import takewhile
from typing import ClassVar

from bonaparte_tui.engine.tactics import Level, Search, Tactics
from bonaparte_tui.games.mill.rules import Move
from bonaparte_tui.games.mill.state import Mill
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
