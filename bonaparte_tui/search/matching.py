"""How strong the level `matched` is, and how that follows its opponent's results.

A strength is a place among the game's levels. With all four it runs from 0 to 3: at 1, 2 and 3 it plays like easy,
medium and hard, and in between now like one and now like the other. Below 1 some of its moves are careless.
"""

import random
from collections.abc import Sequence

from bonaparte_tui.engine.player import Level

FIRST_STRENGTH, STRONGEST = 1.0, 3.0
FIRST_STEP, LEAST_STEP, SHRINKING = 0.45, 0.15, 0.88


def level_for_one_move(levels: Sequence[Level], strength: float, rng: random.Random) -> Level:
    return levels[min(int(strength + rng.random()), len(levels) - 1)]


def next_strength(levels: Sequence[Level], strength: float, result: float, matches_before: int) -> float:
    """`result` is the opponent's: 1 for a win, a half for a draw. The steps shrink as more is known of them."""
    step = max(FIRST_STEP * SHRINKING**matches_before, LEAST_STEP)
    return round(max(0.0, min(strength + step * (2 * result - 1), len(levels) - 1)), 3)
