"""Where to put a die, for the best odds of winning the match."""

import random
from collections.abc import Mapping
from functools import cache, reduce
from typing import Any

import numpy as np

from bonaparte_tui.games.dice.duel import POINT, Duel, Odds, Worth, against_all, before, decided
from bonaparte_tui.games.dice.odds import SIDES
from bonaparte_tui.games.dice.placing import PLACES, GameOfSixes, General
from bonaparte_tui.games.dice.tactics import Reckoner

OUTRIGHT = 666
ROWS_REACH = 5 * sum(SIDES) + 1  # no greater lead can be made up in the Game of Sixes


def _by_impulse(free: list[str], face: int, rng: random.Random) -> str:
    """The place that pays most now, for anything but a very low throw."""
    free = sorted(free, key=lambda place: PLACES.get(place) or int(place))
    return free[-1] if face > rng.randint(0, 2) else free[0]


def _completed(number: int, free: frozenset[int], worth: Worth) -> Any:
    """What a number is worth whose `free` places are still to be thrown for."""
    if not free:
        return 1.0 + POINT * number if number == OUTRIGHT else worth(number)
    ways = ([_completed(number + face * place, free - {place}, worth) for place in free] for face in SIDES)
    return sum(reduce(np.maximum, each) for each in ways) / 6


_GENERAL = Duel(lambda worth: _completed(0, frozenset(PLACES.values()), worth), most=OUTRIGHT, reach=2500)


class GeneralTactics(Reckoner[General, str]):
    def worth(self, state: General) -> Mapping[str, float]:
        number, free = int("".join(map(str, state.digits))), frozenset(PLACES[place] for place in state.free())
        worth = cache(lambda points: _GENERAL.worth(state, points))
        return {
            place: _completed(number + state.dice[0] * PLACES[place], free - {PLACES[place]}, worth)
            for place in state.free()
        }

    def impulse(self, state: General, rng: random.Random) -> str:
        return _by_impulse(state.free(), state.dice[0], rng)


@cache
def _with_rows(own: frozenset[int], other: frozenset[int]) -> Odds:
    """For the player to throw, by the rows that each has free."""
    if not own:
        return decided(ROWS_REACH)
    worth = {row: before(_with_rows(other, own - {row}), 6 * row) for row in own}
    odds: Odds = np.array([[worth[row](row * face) for face in SIDES] for row in own]).max(axis=0).mean(axis=0)
    return odds


class GameOfSixesTactics(Reckoner[GameOfSixes, str]):
    def worth(self, state: GameOfSixes) -> Mapping[str, float]:
        free = [frozenset(row for row, face in enumerate(faces, 1) if not face) for faces in state.rows]

        def worth(row: int) -> float:
            left = free[state.to_move] - {row}
            return against_all(state, row * state.dice[0], lambda rival: _with_rows(free[rival], left))

        return {row: worth(int(row)) for row in state.free()}

    def impulse(self, state: GameOfSixes, rng: random.Random) -> str:
        return _by_impulse(state.free(), state.dice[0], rng)
