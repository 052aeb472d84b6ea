"""When to bank. The hard level works out the rest of its turn exactly, for an estimate of its odds of winning."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from bonaparte_tui.engine.tactics import Level, OutOfTime, Tactics, Thinking
from bonaparte_tui.games.dice.combinations import DICE, UNIT, keeps, near_miss, worth
from bonaparte_tui.games.dice.odds import Pace, throws
from bonaparte_tui.games.dice.ones_and_fives import CHASE, OnesAndFives
from bonaparte_tui.games.dice.setting_aside import Move
from bonaparte_tui.games.dice.table import BANK, ROLL

PACE = Pace(average=550, variance=1.4, within_reach=300)
ENOUGH = {1: 250, 2: 250, 3: 400, 4: 900, 5: 2500, 6: 10_000}  # a rule of thumb, by the dice left to throw


class Offer(NamedTuple):
    """What a throw offers: the most points for each number of dice to go on with, and the prize of a chase."""

    keeps: tuple[tuple[int, int], ...]
    prize: int


@cache
def _offers(count: int) -> list[tuple[Offer, float]]:
    ways: Counter[Offer] = Counter()
    for throw, orders in throws(count):
        best = {count - len(kept) or DICE: worth(kept) for kept in reversed(keeps(throw))}
        miss = near_miss(throw)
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
        plan = TurnPlan(lambda points: PACE.winning_odds(needed - points, rival_needs), state.points, needed, thinking)

        def value(move: Move) -> float:
            if move.then == CHASE and (miss := near_miss(state.dice)):
                return plan.chased(state.points + miss[0].points)
            points = state.points + worth(move.kept)
            return plan.banked(points) if move.then == BANK else plan.rolled[state.dice_after(move.kept), points]

        return max(state.actions(), key=value)
