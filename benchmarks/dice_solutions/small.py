"""The games whose every state can be listed."""

from collections.abc import Callable, Hashable
from functools import cache
from itertools import permutations
from typing import Any

import numpy as np

from dice_solutions.common import Solution, hands


class WholeTree(Solution):
    """Follows the real game to its end. States of one `key` play alike."""

    def __init__(self, key: Callable[[Any], Hashable]) -> None:
        self.key = key
        self.known: dict[Hashable, dict[str, float]] = {}

    def worth(self, state: Any) -> dict[str, float]:
        if (key := self.key(state)) not in self.known:
            self.known[key] = {action: self.by_the_rules(state, action) for action in state.actions()}
        return self.known[key]


class MagicTrick(Solution):
    """The announced number gives the dice away, so the best magician is always right."""

    for_points = True

    def worth(self, state: Any) -> dict[str, float]:
        right = "".join(map(str, state.covered.faces))
        return {action: self.value(state, state.to_move) - (action not in (right, "ask")) for action in state.actions()}

    def value(self, state: Any, seat: int) -> float:
        return state.scores[seat] + state.rounds - state.round + (seat >= state.to_move)


@cache
def _sixes(own: frozenset[int], other: frozenset[int], lead: int) -> float:
    if not own:
        return (np.sign(lead) + 1) / 2
    return sum(max(1 - _sixes(other, own - {row}, -lead - row * face) for row in own) for face in range(1, 7)) / 6


class GameOfSixes(Solution):
    def worth(self, state: Any) -> dict[str, float]:
        seats = state.to_move, 1 - state.to_move
        own, other = (frozenset(row for row, face in enumerate(state.rows[seat], 1) if not face) for seat in seats)
        lead = state.scores[seats[0]] - state.scores[seats[1]]
        if not state.dice:
            return {"roll": _sixes(own, other, lead)}
        return {str(row): 1 - _sixes(other, own - {row}, -lead - row * state.dice[0]) for row in own}


class ThousandWins(Solution):
    OVER = 1001

    def __init__(self) -> None:
        totals = np.arange(self.OVER + 1)
        ranks = totals % self.OVER
        # By the turns left, the total of the player to throw, and the other's.
        self.tables = [(np.sign(ranks[:, None] - ranks) + 1) / 2]
        for _ in range(6):
            after, table = np.ascontiguousarray(1 - self.tables[-1].T), 0.0
            for hand, odds in hands(3).items():
                numbers = {int("".join(map(str, order))) for order in permutations(hand)}
                table += odds * np.max([after[np.minimum(totals + number, self.OVER)] for number in numbers], axis=0)
            self.tables.append(table)

    def worth(self, state: Any) -> dict[str, float]:
        own, other = (min(state.scores[seat], self.OVER) for seat in (state.to_move, 1 - state.to_move))
        left = 2 * (4 - state.round) - state.to_move
        if not state.dice:
            return {"roll": self.tables[left][own, other]}
        return {each: 1 - self.tables[left - 1][other, min(own + int(each), self.OVER)] for each in state.actions()}
