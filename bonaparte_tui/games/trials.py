"""Choosing a move by playing each one out on the same guesses, so that the luck of the deal mostly cancels."""

import random
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from math import sqrt
from typing import Any, TypeVar

from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.tactics import Level, OutOfTime, S, Tactics, Thinking

M = TypeVar("M", bound=Hashable)
GUESSES = {Level.MEDIUM: 12, Level.HARD: 3000}
FIRST_REVIEW = 16  # guesses; each later review comes after half as many again
CLEARLY = 2.0  # standard errors behind the leader, at which a move is tried no more
LEAST_SPREAD = 0.5  # in deals won: a few guesses that agree may yet have missed a rare turn of events
ALIKE_AFTER = 120  # guesses in which two moves have never differed
PATIENCE = 0.6  # the share of its time that a bot gives to an exact answer


def best_of_trials(
    head_starts: Mapping[M, float],
    trial: Callable[[Sequence[M]], Iterable[float]],
    thinking: Thinking,
    guesses: Mapping[Level, int] = GUESSES,
) -> M:
    """`trial` makes one guess and values the moves on it. Values and head starts are in deals won, roughly."""
    moves, review = list(head_starts), FIRST_REVIEW
    results = {move: [head_start] for move, head_start in head_starts.items()}
    with suppress(OutOfTime):
        for count in range(guesses[thinking.level]):
            if count == review:
                leader = max(moves, key=lambda move: sum(results[move]))
                moves = [move for move in moves if move == leader or _may_catch_up(results[move], results[leader])]
                review += review // 2
            if len(moves) == 1:
                break
            for _ in moves:
                thinking.spend()
            for move, value in zip(moves, list(trial(moves)), strict=True):
                results[move].append(value)
    return max(moves, key=lambda move: sum(results[move]))


def trial_by_rules(
    tactics: Tactics[S, Any], guess: Callable[[], S], thinking: Thinking
) -> Callable[[Sequence[Any]], list[float]]:
    """A trial that follows the `habit` of `tactics` up to its `rewards`, with the same luck after each move."""

    def played_out(start: S, move: Any, seed: int) -> float:
        state, rng = start.copy(), random.Random(seed)
        referee = Referee(LooseChance(rng))
        state.apply(move, referee)
        while (rewards := tactics.rewards(state, start)) is None:
            thinking.spend()
            state.apply(tactics.habit(state, state.actions(), rng), referee)
        return rewards[start.to_move]

    def trial(moves: Sequence[Any]) -> list[float]:
        start, seed = guess(), thinking.rng.getrandbits(32)
        return [played_out(start, move, seed) for move in moves]

    return trial


def spend_patiently(thinking: Thinking, patience: float = PATIENCE) -> None:
    """Like `Thinking.spend`, for an exact search that must leave time for trials in case it fails."""
    thinking.spend()
    if thinking.used() > patience:
        raise OutOfTime


def _may_catch_up(own: Sequence[float], leading: Sequence[float]) -> bool:
    head_start, *gaps = (ahead - behind for ahead, behind in zip(leading, own, strict=True))
    if len(gaps) >= ALIKE_AFTER and not any(gaps):
        return False
    total = sum(gaps)
    squares = sum(gap * gap for gap in gaps) - total * total / len(gaps)
    return head_start + total < CLEARLY * sqrt(squares + LEAST_SPREAD**2)
