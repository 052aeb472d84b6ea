"""Teach hard what each file of Rakado is worth, by temporal differences in self-play. It takes under a minute.

OPENBLAS_NUM_THREADS=1 python scripts/train_rakado.py
"""

import numpy as np

from bonaparte_tui.games.halma.bots.rakado import DUELS, TAKEN
from bonaparte_tui.games.halma.common.state import SIZE
from bonaparte_tui.games.halma.rakado import SIX

SEED, TABLES, THROWS = 1, 256, 40_000
FIRST_RATE, LAST_RATE = 0.06, 0.01
TRACE = 0.97  # how much of a correction goes back to the throw before
GOAL = SIZE - 1


def odds(worths: np.ndarray, own: np.ndarray, other: np.ndarray) -> np.ndarray:
    """For the side that throws next. A row holds how far each file's man has gone."""
    is_over = (own >= GOAL).all(1) | (other >= GOAL).all(1)
    result = (1 + np.sign((own == GOAL).sum(1) - (other == GOAL).sum(1))) / 2
    return np.where(is_over, result, 1 / (1 + np.exp(-worths[own, other].sum(1))))


def played(worths: np.ndarray, own: np.ndarray, other: np.ndarray, die: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each table after the move that looks best, still from the mover's side."""
    end = own + die[:, None]
    meets = end + other == GOAL
    is_legal = (end <= GOAL) & ~(meets & (end == GOAL))
    takes = meets & is_legal
    is_legal = np.where(takes.any(1, keepdims=True), takes, is_legal)
    end, hit = np.where(is_legal, end, own), np.where(takes, TAKEN, other)
    again = worths[end, hit] - worths[own, other]
    gain = np.where((die == SIX)[:, None], again, worths[other, own] - worths[hit, end])
    chosen = np.arange(SIZE) == np.where(is_legal, gain, -np.inf).argmax(1)[:, None]
    return np.where(chosen, end, own), np.where(chosen, hit, other)


def main() -> None:
    rng, worths = np.random.default_rng(SEED), np.zeros((TAKEN + 1, TAKEN + 1))
    own, other = np.zeros((2, TABLES, SIZE), int)
    traces = np.zeros((TABLES, worths.size))
    for rate in np.geomspace(FIRST_RATE, LAST_RATE, THROWS):
        die = rng.integers(1, SIX + 1, TABLES)
        moved, hit = played(worths, own, other, die)
        again = (die == SIX)[:, None]
        next_own, next_other = np.where(again, moved, hit), np.where(again, hit, moved)
        later = odds(worths, next_own, next_other)
        error = np.where(die == SIX, later, 1 - later) - odds(worths, own, other)
        cells = own * len(worths) + other + worths.size * np.arange(TABLES)[:, None]
        traces += np.bincount(cells.ravel(), minlength=traces.size).reshape(traces.shape)
        worths += rate / TABLES * (error @ traces).reshape(worths.shape)
        goes_on = ((next_own < GOAL).any(1) & (next_other < GOAL).any(1))[:, None]
        own, other = next_own * goes_on, next_other * goes_on
        traces *= np.where(again, TRACE, -TRACE) * goes_on
    np.savetxt(DUELS, 1000 * worths, "%5d")


if __name__ == "__main__":
    main()
