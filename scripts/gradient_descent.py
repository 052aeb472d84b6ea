"""What the scripts that train networks share."""

from collections.abc import Sequence

import numpy as np


def gradients(fed: Sequence[np.ndarray], matrices: Sequence[np.ndarray], error: np.ndarray) -> list[np.ndarray]:
    """For each layer's matrix and then its bias. `fed` is what went into each layer; hidden ones are rectified."""
    found: list[np.ndarray] = []
    for depth in reversed(range(len(fed))):
        found[:0] = fed[depth].T @ error, error.sum(axis=0)
        if depth:
            error = error @ matrices[depth].T * (fed[depth] > 0)
    return found


class Adam:
    """Changes the `parts` in place."""

    def __init__(self, parts: Sequence[np.ndarray]) -> None:
        self.parts = parts
        self.means = [np.zeros_like(part) for part in parts]
        self.squares = [np.zeros_like(part) for part in parts]
        self.steps = 0

    def step(self, slopes: Sequence[np.ndarray], rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for part, slope, mean, square in zip(self.parts, slopes, self.means, self.squares, strict=True):
            slope += 1e-15  # keeps the averages of idle weights from sinking into slow, subnormal numbers
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-7)
