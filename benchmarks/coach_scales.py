"""Whether a game's values are on the scale of its results. Two figures, each 1 where they are, and more where flat.

Medium bots play matches, or single deals. Now and then a decision is analysed, a random move is drawn, and a coin
says whether that or the best move is played.

- Cost: what those moves took from the result, over what the coach said they would. Since a coin chose, nothing else
  in the position can account for it. This is the factor for a rule of thumb's `worth`.
- Slope: the logistic regression of results on the logits of the best move's value. This divides `lead_per_logit`.
"""

import random
import time
from collections.abc import Callable, Sequence
from itertools import count
from math import log
from typing import NamedTuple

import numpy as np
from intervals import Estimate
from ladder_match import result

from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.search.levels import analyse, decide, tactics_for
from bonaparte_tui.search.thinking import Thinking
from bonaparte_tui.storage.setups import fitted

PROBED = 0.3  # of the decisions
SURE = 0.005  # values nearer than this to 0 or 1 say nothing of a scale
RESAMPLINGS = 200


class Probe(NamedTuple):
    seat: int
    logit: float | None  # of the best move's value, where that is measured
    loss: float  # of the random move, and negated if it was not played
    result: float


def probed_match(game: Game, seed: int, effort: int, *, is_whole: bool) -> list[Probe]:
    rng, found = random.Random(seed), []
    referee = Referee(LooseChance(rng))
    state = game.new_state(fitted(game, game.default_players, game.preferred), referee).in_play
    while state.outcome() is None and (is_whole or not state.is_interval):
        if len(state.actions()) == 1:
            move = state.actions()[0]
        elif rng.random() < PROBED:
            slip = rng.choice(tactics_for(game, state).candidates(state))
            analysis = analyse(game, state, Thinking(Level.HARD, rng, effort=effort, also=(slip,)))
            best, choice, sign = analysis.best, analysis.find(slip), rng.choice((1, -1))
            assert choice
            is_telling = best.evidence is not None and SURE < best.value < 1 - SURE
            logit = log(best.value / (1 - best.value)) if is_telling else None
            found.append((state.to_move, logit, sign * (best.value - choice.value)))
            move = slip if sign > 0 else best.move
        else:
            move = decide(game, state, Thinking(Level.MEDIUM, rng, effort=effort))
        state.apply(move, referee)
    winners = result(state).winners
    draw = 0.5 if state.players > 1 else 0.0
    return [Probe(*each, float(each[0] in winners) if winners else draw) for each in found]


def cost(probes: Sequence[Probe]) -> float:
    seats, losses, results = (np.array([each[field] for each in probes]) for field in (0, 2, 3))
    for seat in set(seats):
        results[seats == seat] -= results[seats == seat].mean()
    return float(-2 * losses @ results / (losses @ losses or np.nan))


def regression(probes: Sequence[Probe]) -> tuple[float, float]:
    """The slope, and the first seat's lead in logits that the values do not know of. By Newton's method."""
    rows = np.array([(each.logit, *(each.seat == seat for seat in range(8))) for each in probes], float)
    results, weights = np.array([each.result for each in probes]), np.zeros(rows.shape[1])
    for _ in range(8):
        expected = 1 / (1 + np.exp(-np.clip(rows @ weights, -30, 30)))
        curvature = rows.T * (expected * (1 - expected)) @ rows + 0.01 * np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ (results - expected) - 0.01 * weights)
    return float(weights[0]), float(weights[1])


def resampled(figure: Callable[[Sequence[Probe]], float], matches: Sequence[Sequence[Probe]]) -> Estimate:
    """Whole matches are drawn, since the probes of one share its result."""
    rng = random.Random(0)
    draws = ([each for match in rng.choices(matches, k=len(matches)) for each in match] for _ in range(RESAMPLINGS))
    low, high = np.nanpercentile(list(map(figure, draws)), (2.5, 97.5))
    return Estimate(figure([each for match in matches for each in match]), low, high, len(matches))


def report(game: Game, seconds: float, effort: int, first_seed: int, *, is_whole: bool) -> None:
    matches, end = [], time.process_time() + seconds
    for seed in count(first_seed):
        matches.append(probed_match(game, seed, effort, is_whole=is_whole))
        if time.process_time() > end:
            break
    line = f"{game.id}: cost {resampled(cost, matches).rounded(2)}"
    if measured := [kept for match in matches if (kept := [each for each in match if each.logit is not None])]:
        lead = regression([each for match in measured for each in match])[1]
        line += f", slope {resampled(lambda probes: regression(probes)[0], measured).rounded(2)}, lead {lead:.1f}"
    print(line, flush=True)
