"""One match between bots, and its points."""

import os
import random
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.player import Level, Player
from bonaparte_tui.engine.race import Race
from bonaparte_tui.engine.state import State
from bonaparte_tui.games.domino.zlodejska_partie import Thieves
from bonaparte_tui.search.levels import decide
from bonaparte_tui.search.reflexes import reaction_seconds
from bonaparte_tui.search.thinking import Thinking

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command line does

MOST_STEPS = 20_000
LOW_SCORE_IS_GOOD = frozenset({"samotar", "tempora"})  # of the solo games; they count the pegs left


class Bot(NamedTuple):
    level: Level
    seconds: float


class Whims:
    """Gives a choice the same random numbers at every table of a seed, which keeps luck out of their difference."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.met: Counter[str] = Counter()

    def at(self, state: State[Any]) -> random.Random:
        choice = f"{self.seed}:{state.to_move}:{' '.join(map(state.text, state.actions()))}"
        self.met[choice] += 1
        return random.Random(f"{choice}:{self.met[choice]}")


def play(
    game: Game, bots: Sequence[Bot], seed: int, *, by_deal: bool = False, options: Mapping[str, object] | None = None
) -> LiveMatch:
    match = LiveMatch(game, game.setup(len(bots), options), RecordedChance(seed))
    whims, own_rng = Whims(seed), random.Random(seed)
    while match.state.outcome() is None and not (by_deal and match.state.is_interval):
        if len(match.steps) > MOST_STEPS:
            raise RuntimeError(f"seed {seed} does not end")
        state = match.state
        bot, rng = bots[state.to_move], whims.at(state) if game.hidden else own_rng
        action = decide(game, state, Thinking(bot.level, rng, bot.seconds, clock=time.process_time))
        race = state.race()
        match.play(action, _reactions(race, bots, own_rng) if race else None)
    return match


def result(state: Any) -> Outcome:
    """Of a finished match, or of a card or domino game's first deal."""
    if isinstance(state, Thieves) and not state.outcome():  # no chips have been won yet
        return Outcome.by_score(state.scores, state.result().reason)
    return state.outcome() or (state.result() if callable(state.result) else state.result)


def _reactions(race: Race, bots: Sequence[Bot], rng: random.Random) -> tuple[int, ...]:
    """Who reacts, the quickest first, with the reaction times that bots have on screen."""
    times = {seat: reaction_seconds(Player(bots[seat].level), seat in race.rightly, rng) for seat in race.seats}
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


def lead(outcome: Outcome, seats: range) -> float:
    """By how much the scores of `seats` are better than the others', on average."""
    others = [score for seat, score in enumerate(outcome.scores) if seat not in seats]
    return outcome.best * (fmean(outcome.scores[seat] for seat in seats) - fmean(others))


def solo_points(game: Game, upper: Outcome, lower: Outcome) -> float:
    """Two tries at one deal: a win beats a loss, and otherwise the score decides."""
    sign = -1 if game.id in LOW_SCORE_IS_GOOD else 1
    ours, theirs = ((bool(outcome.winners), sign * outcome.scores[0]) for outcome in (upper, lower))
    return 0.5 if ours == theirs else float(ours > theirs)
