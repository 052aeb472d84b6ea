"""When to bank. The hard level works out the rest of its turn exactly, for an estimate of its odds of winning."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import combinations_with_replacement
from math import exp, factorial, prod, sqrt
from typing import NamedTuple

from bonaparte_tui.engine.tactics import Level, OutOfTime, Tactics, Thinking
from bonaparte_tui.games.dice.combinations import DICE, UNIT, keeps, near_miss, worth
from bonaparte_tui.games.dice.ones_and_fives import BANK, CHASE, Move, OnesAndFives
from bonaparte_tui.games.dice.table import ROLL

AVERAGE_TURN = 550
TURN_VARIANCE = 1.4  # in average turns, squared
WITHIN_REACH = 300  # a rival who needs less will most likely get it in the next turn
ENOUGH = {1: 250, 2: 250, 3: 400, 4: 900, 5: 2500, 6: 10_000}  # a rule of thumb, by the dice left to throw


class Offer(NamedTuple):
    """What a throw offers: the most points for each number of dice to go on with, and the prize of a chase."""

    keeps: tuple[tuple[int, int], ...]
    prize: int


@cache
def _offers(count: int) -> list[tuple[Offer, float]]:
    ways: Counter[Offer] = Counter()
    for throw in combinations_with_replacement(range(1, 7), count):
        best = {count - len(kept) or DICE: worth(kept) for kept in reversed(keeps(throw))}
        miss = near_miss(throw)
        orders = factorial(count) // prod(map(factorial, Counter(throw).values()))
        ways[Offer(tuple(sorted(best.items())), miss[0].points if miss else 0)] += orders
    return [(offer, orders / 6**count) for offer, orders in ways.items()]


class TurnPlan:
    """The worth of every way to go on, from `least` points set aside up to the `needed` that win."""

    def __init__(self, banked: Callable[[int], float], least: int, needed: int, thinking: Thinking) -> None:
        self.banked = banked
        self.lost = banked(0)
        self.rolled: dict[tuple[int, int], float] = {}
        self._best: dict[tuple[int, int], float] = {}
        self._won = banked(needed)
        for points in range(needed - UNIT, least - 1, -UNIT):
            thinking.spend()
            safe = banked(points)
            for count in range(1, DICE + 1):
                rolled = sum(odds * self._taken(offer, points) for offer, odds in _offers(count))
                self.rolled[count, points], self._best[count, points] = rolled, max(rolled, safe)

    def _taken(self, offer: Offer, points: int) -> float:
        value = self.chased(points + offer.prize) if offer.prize else self.lost
        for count, gain in offer.keeps:
            value = max(value, self._best.get((count, points + gain), self._won))
        return value

    def chased(self, points: int) -> float:
        return (self._best.get((DICE, points), self._won) + 5 * self.lost) / 6


def _winning_odds(needed: int, rival_needs: int) -> float:
    """With the rival to throw next, as a race of turns whose lengths are spread about normally."""
    if needed <= 0:
        return 1.0
    turns, rival_turns = needed / AVERAGE_TURN, rival_needs / AVERAGE_TURN
    race = 1 / (1 + exp(1.7 * (turns + 0.5 - rival_turns) / sqrt(TURN_VARIANCE * (turns + rival_turns + 0.5))))
    return race * (1 - exp(-((rival_needs / WITHIN_REACH) ** 2)))


class OnesAndFivesTactics(Tactics[OnesAndFives, Move]):
    def choose(self, state: OnesAndFives, thinking: Thinking) -> Move:
        needed = state.target - state.scores[state.to_move]
        richest = state.actions()[0].kept
        points = state.points + worth(richest)
        if points >= needed:
            return Move(richest, BANK)
        if thinking.level is Level.HARD:
            with suppress(OutOfTime):
                return self._planned(state, needed, thinking)
        enough = ENOUGH[state.dice_after(richest)]
        if thinking.level is Level.EASY:
            # A beginner looks at the points and not at the dice left, and loves a long shot.
            enough = thinking.rng.choice((100, 200, 350, 600, 1000))
            if near_miss(state.dice) and thinking.rng.random() < 0.3:
                return Move((), CHASE)
        return Move(richest, BANK if points >= enough else ROLL)

    def _planned(self, state: OnesAndFives, needed: int, thinking: Thinking) -> Move:
        rival_needs = state.target - max(score for seat, score in enumerate(state.scores) if seat != state.to_move)
        plan = TurnPlan(lambda points: _winning_odds(needed - points, rival_needs), state.points, needed, thinking)

        def value(move: Move) -> float:
            if move.then == CHASE and (miss := near_miss(state.dice)):
                return plan.chased(state.points + miss[0].points)
            points = state.points + worth(move.kept)
            return plan.banked(points) if move.then == BANK else plan.rolled[state.dice_after(move.kept), points]

        return max(state.actions(), key=value)
