"""Teach the chess network the judgements that chess_positions.py has gathered.

pip install scipy
OPENBLAS_NUM_THREADS=1 python scripts/train_chess.py positions.bin
"""

import argparse
from math import cos, pi
from pathlib import Path

import numpy as np
from gradient_descent import Adam, gradients
from scipy.sparse import csr_array

from bonaparte_tui.games.chess.bots.network import FEATURE_OF, FEATURES, OTHER_VIEW, WEIGHTS, from_both_views

RECORD = np.dtype([("board", "u1", 64), ("side", "u1"), ("score", "<i2")])
SCORE_PER_LOGIT = 1 / 0.00368  # lichess's winning chances
VIEW, HIDDEN = 128, 32  # units for each side's view of the men, and in the layer that joins them
SEED, BATCH, HELD_OUT = 1, 1024, 100_000
FIRST_RATE, LAST_RATE, DECAY = 2e-3, 2e-5, 0.04


def inputs(records: np.ndarray, rng: np.random.Generator) -> csr_array:
    """From the mover's view. Half of the boards are mirrored, since the network knows nothing of castling."""
    rows, squares = np.nonzero(boards := records["board"])
    mirror = 7 * rng.integers(2, size=len(records))
    features = FEATURE_OF[boards[rows, squares]] + (squares ^ mirror[rows])
    features = np.where(records["side"][rows], OTHER_VIEW[features], features)
    starts = np.searchsorted(rows, np.arange(len(records) + 1))
    return csr_array((np.ones(len(rows), np.float32), features, starts), (len(records), FEATURES))


def chances(logits: np.ndarray) -> np.ndarray:
    return (0.5 + 0.5 * np.tanh(logits / 2)).astype(np.float32)


def error_and_slopes(parts: list[np.ndarray], records: np.ndarray, rng: np.random.Generator) -> tuple[float, list]:
    """The mean squared error of the winning chances, and the slopes of their cross-entropy."""
    matrices = [from_both_views(parts[0]), *parts[2::2]]
    fed = [inputs(records, rng)]
    for matrix, bias in zip(matrices, [np.tile(parts[1], 2), *parts[3::2]], strict=True):
        sums = fed[-1] @ matrix
        sums += bias
        fed.append(sums if matrix is matrices[-1] else np.maximum(sums, 0, out=sums))
    error = chances(fed.pop()) - chances(records["score"][:, None] / SCORE_PER_LOGIT)
    men, bias, *rest = gradients(fed, matrices, error / len(records))
    return float(np.mean(error**2)), [men[:, :VIEW] + men[OTHER_VIEW, VIEW:], bias[:VIEW] + bias[VIEW:], *rest]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--epochs", type=int, default=10)
    arguments = parser.parse_args()
    rng, records = np.random.default_rng(SEED), np.fromfile(arguments.file, RECORD)
    held_out, records = records[:HELD_OUT], records[HELD_OUT:]
    parts = []
    for fan_in, width, spread in ((FEATURES, VIEW, 0.05), (2 * VIEW, HIDDEN, 0.08), (HIDDEN, 1, 0.15)):
        parts += [rng.normal(0, spread, (fan_in, width)).astype(np.float32), np.zeros(width, np.float32)]
    adam, batches = Adam(parts), len(records) // BATCH
    for epoch in range(1, arguments.epochs + 1):
        errors = []
        for batch in rng.permutation(len(records))[: batches * BATCH].reshape(batches, BATCH):
            rate = LAST_RATE + FIRST_RATE * (1 + cos(pi * adam.steps / (batches * arguments.epochs))) / 2
            error, slopes = error_and_slopes(parts, records.take(batch), rng)
            adam.step(slopes, rate)
            for matrix in parts[::2]:
                matrix *= 1 - DECAY * rate
            errors.append(error)
        unseen = np.mean([error_and_slopes(parts, some, rng)[0] for some in np.array_split(held_out, 50)])
        print(f"Epoch {epoch}: squared error {np.mean(errors):.5f}, in games held out {unseen:.5f}", flush=True)
        np.savez_compressed(WEIGHTS, *(part.astype(np.float16) for part in parts))


if __name__ == "__main__":
    main()
