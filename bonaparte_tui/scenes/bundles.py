"""Small heaps of sticks, laid out side by side. A heap's pick is its number, from 1."""

from dataclasses import dataclass

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.kit.sticks import Sort


@dataclass(frozen=True, slots=True)
class Bundle:
    sorts: tuple[Sort | None, ...]  # None for a stick that is out of sight
    owner: int | None
    total: int | None

    def caption(self, words: Wording) -> list[str]:
        parts = [] if self.total is None else [words("mikado.eye.total", points=self.total)]
        return parts if self.owner is None else [*parts, words("mikado.eye.owner", seat=self.owner)]


@dataclass(frozen=True, slots=True)
class Bundles:
    heaps: tuple[Bundle, ...]

    def lines(self, words: Wording) -> list[str]:
        lines = []
        for number, heap in enumerate(self.heaps, 1):
            sticks = " ".join(str(sort.points) for sort in heap.sorts if sort) or words("mikado.eye.hidden")
            lines.append(" · ".join([f"{number}: {sticks}", *heap.caption(words)]))
        return lines
