"""How much skill there is in Doublets and Children's Backgammon, whose only choices are in bearing off.

python benchmarks/bearing_off.py [--seeds N]

The sides never meet, so each bear-off is solved by itself, for the fewest throws on average. That solution then plays
each level, twice for each seed with the seats changed.
"""

import argparse
import random
from functools import cache
from itertools import combinations
from statistics import fmean

from intervals import mean

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.backgammon.common.rules import HOME, Rules
from bonaparte_tui.games.backgammon.common.state import DONE
from bonaparte_tui.search.levels import decide
from bonaparte_tui.search.thinking import Thinking

Home = tuple[int, ...]  # the men on points 1 to 6
FACES = range(1, HOME + 1)


class Solution:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.steps, self.best, self.throws = cache(self._steps), cache(self._best), cache(self._throws)

    def _steps(self, home: Home, die: int) -> list[Home]:
        held = [point for point in FACES if home[point - 1]]
        starts = [point for point in held if point >= die] or ([] if self.rules.exact_bearing_off else held[-1:])
        return [
            tuple(men - (point == start) + (point == start - die) for point, men in enumerate(home, 1))
            for start in starts
        ]

    def _best(self, home: Home, die: int, times: int) -> float:
        ends = self.steps(home, die) if times else []
        return min(self.best(end, die, times - 1) for end in ends) if ends else self.throws(home)

    def _throws(self, home: Home) -> float:
        if not any(home):
            return 0.0
        useful = [self.best(home, die, 4) for die in FACES if self.steps(home, die)]  # of the 36 throws
        for low, high in combinations(FACES, 2):
            both = [
                self.best(half, second, 1)
                for first, second in ((high, low), (low, high))
                for half in self.steps(home, first)
                if self.steps(half, second) or not any(half)
            ]
            if both and self.rules.may_stop_after_higher:
                both += map(self.throws, self.steps(home, high))
            if ends := both or list(map(self.throws, self.steps(home, high) or self.steps(home, low))):
                useful += [min(ends)] * 2
        return (36 + sum(useful)) / len(useful)


solution_for = cache(Solution)


def solved_move(state):
    plays, throws = state.rules.plays(state.board, state.dice), solution_for(state.rules).throws
    if DONE in state.actions():
        plays[state.board] = None
    return plays[min(plays, key=lambda end: throws(end[0][1 : HOME + 1]))] or DONE


def wins(game: Game, level: Level, seed: int, seat: int) -> bool:
    match, rng = LiveMatch(game, game.setup(2), RecordedChance(seed)), random.Random(seed)
    while not (outcome := match.state.outcome()):
        state = match.state
        is_ours = state.to_move == seat and state.dice
        match.play(solved_move(state) if is_ours else decide(game, state, Thinking(level, rng, effort=0)))
    return seat in outcome.winners


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", type=int, default=1000)
    seeds = range(1, parser.parse_args().seeds + 1)
    for game in map(find_game, ("doublet", "detske-vrhcaby")):
        for level in (Level.EASY, Level.MEDIUM):
            shares = [100 * fmean(wins(game, level, seed, seat) for seat in range(2)) for seed in seeds]
            print(f"{game.id}: the solution scores {mean(shares).rounded(1)} per cent against {level}", flush=True)


if __name__ == "__main__":
    main()
