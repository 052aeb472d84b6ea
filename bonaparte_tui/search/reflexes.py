"""How quickly bots react in a race."""

import random
from math import log

from bonaparte_tui.engine.player import LADDER, Level, Player
from bonaparte_tui.search.matching import level_for_one_move

USUAL_SECONDS = {Level.RANDOM: 1.7, Level.EASY: 1.7, Level.MEDIUM: 1.1, Level.HARD: 0.7}
FALSE_STARTS = {Level.RANDOM: 0.2, Level.EASY: 0.06, Level.MEDIUM: 0.03, Level.HARD: 0.01}
SPREAD = 0.25  # of the time's logarithm


def reaction_seconds(bot: Player, has_reason: bool, rng: random.Random) -> float | None:
    """None if the bot keeps still."""
    level = bot.level if bot.level and bot.level in LADDER else level_for_one_move(LADDER, bot.strength or 0, rng)
    if not has_reason and rng.random() >= FALSE_STARTS[level]:
        return None
    return rng.lognormvariate(log(USUAL_SECONDS[level]), SPREAD)
