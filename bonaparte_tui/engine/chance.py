"""Sources of chance. A state holds none, so nothing that is handed a state can foresee a throw."""

import copy
import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Self, TypeAlias, TypeVar

from bonaparte_tui.engine.message import BadInput

T = TypeVar("T")
Draw: TypeAlias = int | list[int]
HAND_STEPS = 1000


class Chance(ABC):
    @abstractmethod
    def number(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""

    @abstractmethod
    def order(self, count: int) -> list[int]:
        """The numbers below `count` in a random order."""

    def die(self) -> int:
        return self.number(1, 6)

    def dice(self, count: int) -> tuple[int, ...]:
        """Dice that are alike. Search takes 3-5 and 5-3 for one throw: where the order counts, use `die`."""
        return tuple(self.die() for _ in range(count))

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return [items[index] for index in self.order(len(items))]

    def tremor(self) -> float:
        """How far a hand strays, from 0 to 1. A steady hand step comes off when this is below its odds."""
        return self.number(0, HAND_STEPS - 1) / HAND_STEPS


class LooseChance(Chance):
    """Quick and unrecorded, for search."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def number(self, low: int, high: int) -> int:
        return low + int(self._rng.random() * (high - low + 1))

    def order(self, count: int) -> list[int]:
        indices = list(range(count))
        self._rng.shuffle(indices)
        return indices


class RecordedChance(Chance):
    """A match's own source. Draw n depends on the seed and n alone, so it comes out the same after an undo.

    It hashes instead of using `random`, whose shuffles may change between versions of Python.
    Draws that are given beforehand, as by a record, go before the seed.
    """

    def __init__(self, seed: int, draws: Iterable[Draw] = ()) -> None:
        self.seed = seed
        self.draws = list(draws)
        self.used = 0
        self.measured_tremor: float | None = None

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.draws = self.draws[:]
        return twin

    def rewind(self, used: int) -> None:
        self.used = used
        del self.draws[used:]

    def number(self, low: int, high: int) -> int:
        if self.used == len(self.draws):
            self.draws.append(low + self._below(high - low + 1))
        draw = self.draws[self.used]
        if not isinstance(draw, int) or not low <= draw <= high:
            raise BadInput("error.record_draw", number=self.used + 1)
        self.used += 1
        return draw

    def order(self, count: int) -> list[int]:
        if self.used == len(self.draws):
            indices = list(range(count))
            for last in range(count - 1, 0, -1):
                other = self._below(last + 1, part=last)
                indices[last], indices[other] = indices[other], indices[last]
            self.draws.append(indices)
        draw = self.draws[self.used]
        if not isinstance(draw, list) or sorted(draw) != list(range(count)):
            raise BadInput("error.record_draw", number=self.used + 1)
        self.used += 1
        return draw[:]

    def tremor(self) -> float:
        if self.measured_tremor is not None:
            self.draws.insert(self.used, min(int(self.measured_tremor * HAND_STEPS), HAND_STEPS - 1))
            self.measured_tremor = None
        return super().tremor()

    def _below(self, limit: int, part: int = 0) -> int:
        digest = blake2b(f"{self.seed}:{self.used}:{part}".encode(), digest_size=16).digest()
        return int.from_bytes(digest, "big") % limit
