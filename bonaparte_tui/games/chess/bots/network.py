"""The network that judges a quiet chess position for the side to move. `scripts/train_chess.py` trains it.

Its first layer is a sum over the men, so a move changes it by three rows, and all moves are judged in one go.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bonaparte_tui.games.chess.common.men import CODES, KIND, KINDS, LOOKS, Move

Floats: TypeAlias = NDArray[np.float32]

WEIGHTS = Path(__file__).parent.parent / "data/sachy.npz"
FEATURES = 64 * len(LOOKS)  # a man on a square, White's men first
FEATURE_OF = np.full(len(CODES), FEATURES)  # by code, for a1. Empty squares come after the features
FEATURE_OF[list(LOOKS)] = range(0, FEATURES, 64)
OTHER_VIEW = (np.arange(FEATURES) + 64 * len(KINDS)) % FEATURES ^ 56  # with the colours and the ranks turned round

_ROW_OF: list[int] = FEATURE_OF.tolist()
_SQUARES, _ONES = np.arange(64), np.ones(64, np.float32)


def from_both_views(men: Floats) -> Floats:
    return np.hstack([men, men[OTHER_VIEW]])


class Network:
    """It gives the logit of the mover's winning chances. `parts` holds a matrix and then a bias for each layer."""

    def __init__(self, parts: list[Floats]) -> None:
        men, men_bias, joint, self._joint_bias, last, last_bias = parts
        self._rows = np.pad(from_both_views(men), ((0, 64), (0, 0)))
        self._men_bias = np.tile(men_bias, 2)
        self._joint = joint, np.roll(joint, len(men_bias), axis=0)  # the mover's view comes first
        self._last, self._last_bias = last[:, 0].copy(), float(last_bias[0])
        # Numpy compares with an array of zeros sooner than with a number.
        self._floors = np.zeros_like(self._rows[0]), np.zeros_like(self._joint_bias)

    def standing(self, board: bytearray, mover: int) -> float:
        return float(self._logits(self._sums(board), mover)) + self._last_bias

    def gains(self, board: bytearray, mover: int, moves: Sequence[Move]) -> Floats:
        """What each move adds. The rook's part in castling and the pawn that is taken en passant are overlooked."""
        take, row, before = self._rows.take, _ROW_OF, self._sums(board)
        sums = take([row[board[start] & ~KIND | kind if kind else board[start]] + end for start, end, kind in moves], 0)
        sums -= take([row[board[start]] + start for start, _, _ in moves], 0)
        sums -= take([row[board[end]] + end for _, end, _ in moves], 0)
        sums += before
        return -2 * self._last_bias - float(self._logits(before, mover)) - self._logits(sums, 1 - mover)

    def _sums(self, board: bytearray) -> Floats:
        men = FEATURE_OF.take(np.frombuffer(board, np.uint8)) + _SQUARES
        sums: Floats = _ONES.dot(self._rows.take(men, 0)) + self._men_bias
        return sums

    def _logits(self, sums: Floats, mover: int) -> Floats:
        joined = np.maximum(sums, self._floors[0], out=sums).dot(self._joint[mover])
        joined += self._joint_bias
        logits: Floats = np.maximum(joined, self._floors[1], out=joined).dot(self._last)
        return logits


@cache
def trained() -> Network:
    with np.load(WEIGHTS) as stored:
        return Network([stored[name].astype(np.float32) for name in stored.files])
