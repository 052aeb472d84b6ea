"""The rules in which games of mill differ, and what follows from them. Sets of men are bit masks of points."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from bonaparte_tui.kit.points import MILL, NAMES, Network, mask_of, points_in

FEWEST_MEN = 3


class Move(NamedTuple):
    """A man from the hand has no `start`."""

    start: int | None
    end: int
    victim: int | None = None


@dataclass(frozen=True)
class Rules:
    board: Network = MILL
    men: int = 9
    flying: bool = True
    quiet_moves: int = 50

    gait: ClassVar[str] = "sliding"  # the group of messages that says how a man moves

    @cached_property
    def reach(self) -> list[int]:
        """Where a man that does not fly can go from each point."""
        return self.board.neighbours

    @cached_property
    def mills(self) -> tuple[int, ...]:
        return tuple(map(mask_of, self.board.lines))

    @cached_property
    def _partners(self) -> list[list[int]]:
        return [[mill ^ 1 << point for mill in self.mills if mill >> point & 1] for point in range(len(NAMES))]

    def closes_mill(self, others: int, point: int) -> bool:
        # A loop, because this is the hottest line of a search and a generator is three times slower.
        for pair in self._partners[point]:  # noqa: SIM110
            if others & pair == pair:
                return True
        return False

    def in_mills(self, men: int) -> int:
        found = 0
        for mill in self.mills:
            if men & mill == mill:
                found |= mill
        return found

    def victims(self, men: int) -> int:
        """A man in a mill is safe for as long as any other is not in one."""
        return men & ~self.in_mills(men) or men


@dataclass(frozen=True)
class LeapingRules(Rules):
    """A man goes two steps along a line and one across, or one and then two."""

    gait = "leaping"

    @cached_property
    def reach(self) -> list[int]:
        reach = [0] * len(NAMES)
        for start in self.board.points:
            for over, corner in self.board.jumps[start]:
                for end in points_in(self.board.neighbours[corner] ^ 1 << over):
                    reach[start] |= 1 << end
                    reach[end] |= 1 << start
        return reach
