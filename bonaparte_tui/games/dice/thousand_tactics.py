"""When to bank in Tisícovka: the rest of the turn is worked out for its points, or at the end for the win."""

import random
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from bonaparte_tui.games.dice.combinations import DICE, UNIT, keeps, worth
from bonaparte_tui.games.dice.odds import SIDES, throws
from bonaparte_tui.games.dice.setting_aside import Move
from bonaparte_tui.games.dice.table import BANK, ROLL
from bonaparte_tui.games.dice.tactics import Reckoner
from bonaparte_tui.games.dice.thousand import LAST_DIE, Thousand, premium, whole_throw, wipes_out

HORIZON = 700  # a turn is taken to be banked once it is this far beyond what it needs
LONGEST_STREAK = 2  # that a plan tells from longer ones
Way = tuple[int, int, bool]  # the dice to go on with, the points, and whether throwing on is forced
LAST_DIE_GAINS = Counter(LAST_DIE.get(first, 0) + LAST_DIE.get(second, 0) for first in SIDES for second in SIDES)


@cache
def _offers(count: int) -> list[tuple[tuple[Way, ...] | None, float]]:
    """The ways to go on that a throw offers, or None for four twos, with the odds."""
    offers: Counter[tuple[Way, ...] | None] = Counter()
    for throw, orders in throws(count):
        if wipes_out(throw):
            offers[None] += orders
        elif whole := whole_throw(throw):
            offers[((DICE, whole[1], whole[2]),)] += orders
        else:
            best = {count - len(kept) or DICE: worth(kept) * Thousand.unit // UNIT for kept in reversed(keeps(throw))}
            offers[tuple((left, points, False) for left, points in sorted(best.items()))] += orders
    return [(offer, orders / 6**count) for offer, orders in offers.items()]


@lru_cache(maxsize=64)
def _plan(at_risk: int, needed: int) -> Callable[[int, int, int], float]:
    """What throwing is worth, by dice, points and streak. A turn of fewer points than `needed` is worth nothing."""

    @cache
    def best(count: int, points: int, streak: int) -> float:
        if points >= (needed or HORIZON) + HORIZON // 4:
            return _banked(points, needed)
        return max(_banked(points, needed), rolled(count, points, streak))

    @cache
    def rolled(count: int, points: int, streak: int) -> float:
        if count == 1:
            after, extra = min(streak + 1, LONGEST_STREAK), premium(streak + 1)
            return (
                sum(ways * best(DICE, points + gain + extra, after) for gain, ways in LAST_DIE_GAINS.items() if gain)
                / 36
            )
        total = 0.0
        for offer, odds in _offers(count):
            value = -float(at_risk) if offer is None else 0.0
            for left, gain, is_forced in offer or ():
                value = max(value, (rolled if is_forced and points < HORIZON else best)(left, points + gain, streak))
            total += odds * value
        return total

    return rolled


def _banked(points: int, needed: int) -> float:
    return float(points >= needed) + points / 1e4 * (points >= needed) if needed else points


class ThousandTactics(Reckoner[Thousand, Move]):
    def worth(self, state: Thousand) -> Mapping[Move, float]:
        score = state.scores[state.to_move]
        needed = max(state.scores) - score + state.unit if state.closer else 0
        rolled = _plan(0, min(needed, HORIZON)) if needed else _plan(score // 400 * 400 + 200, 0)

        def value(move: Move) -> float:
            points = state.points + state.worth(move.kept)
            if move.then == BANK:
                return _banked(points, needed) + 2 * state.wins_by_banking(points)
            return rolled(state.dice_after(move.kept), points, min(state.streak, LONGEST_STREAK))

        return {move: value(move) for move in state.actions()}

    def impulse(self, state: Thousand, rng: random.Random) -> Move:
        """Takes all that scores, and looks at the points but not at the dice left."""
        richest = state.actions()[0].kept
        points = state.points + state.worth(richest)
        enough = max(state.scores) - state.scores[state.to_move] + 1 if state.closer else rng.choice((10, 20, 60, 120))
        return Move(richest, BANK if points >= enough else ROLL)
