"""One timed match between bots, and its points."""

import random
import time
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ladder_figures import Timing

from bonaparte_tui.bots.decide import decide
from bonaparte_tui.bots.reflexes import reaction_seconds
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.race import Race
from bonaparte_tui.engine.state import Outcome
from bonaparte_tui.engine.tactics import Level, Thinking

LOW_SCORE_IS_GOOD = frozenset({"samotar", "tempora"})  # of the solo games; they count the pegs left


class Bot(NamedTuple):
    level: Level
    seconds: float


def play(game: Game, bots: Sequence[Bot], seed: int, timing: Timing) -> LiveMatch:
    match = LiveMatch(game, game.setup(len(bots)), RecordedChance(seed))
    tactics = game.new_tactics()
    rngs = [random.Random(f"{seed}/{seat}") for seat in range(len(bots))]
    while match.state.outcome() is None:
        state = match.state
        bot, rng = bots[state.to_move], rngs[state.to_move]
        thinking = Thinking(bot.level, rng, bot.seconds, clock=time.process_time)
        action = decide(game, state, thinking)
        taken = time.process_time() - thinking.started
        if bot.level is not Level.RANDOM and len(tactics.candidates(state)) > 1:
            timing.add(bot.level, taken, bot.seconds)
        race = state.race()
        match.play(action, _reactions(race, bots, rng) if race else None)
    return match


def _reactions(race: Race, bots: Sequence[Bot], rng: random.Random) -> tuple[int, ...]:
    """Who reacts, the quickest first, with the reaction times that bots have on screen."""
    times = {seat: reaction_seconds(bots[seat].level, seat in race.rightly, rng) for seat in race.seats}
    reacted: list[int] = []
    for _, seat in sorted((seconds, seat) for seat, seconds in times.items() if seconds):
        reacted.append(seat)
        if race.is_decided(reacted):
            break
    return tuple(reacted)


def seatings(players: int) -> list[range]:
    """The upper level's seats in each match of a round: every other seat, as partners sit, or else one seat."""
    stride = players if players % 2 else 2
    return [range(first, players, stride) for first in range(stride)]


def points(outcome: Outcome, seats: range) -> float:
    """A half, plus half of how much more a seat of `seats` won than one of the rest. Like bots average a half."""
    ours = [seat in outcome.winners for seat in seats]
    theirs = [seat in outcome.winners for seat in range(len(outcome.scores)) if seat not in seats]
    return 0.5 + (fmean(ours) - fmean(theirs)) / 2


def solo_points(game: Game, upper: Outcome, lower: Outcome) -> float:
    """Two tries at one deal: a win beats a loss, and otherwise the score decides."""
    sign = -1 if game.id in LOW_SCORE_IS_GOOD else 1
    ours, theirs = ((bool(outcome.winners), sign * outcome.scores[0]) for outcome in (upper, lower))
    return 0.5 if ours == theirs else float(ours > theirs)
