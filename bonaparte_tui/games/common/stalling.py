"""Draws by repetition and by lack of progress, for any board game."""

from collections.abc import Hashable
from typing import NamedTuple

from bonaparte_tui.engine.message import Message, msg

WARNING_MOVES = 10
SOONEST_DRAW = 5  # positions: it takes so many for one to stand three times
_new = tuple.__new__  # a search makes a `Stalling` for every position, and this takes a third of the time


class Stalling(NamedTuple):
    """The positions since the last move that made progress, the present one last."""

    positions: tuple[Hashable, ...]

    def after(self, position: Hashable, *, progress: bool) -> "Stalling":
        return _new(Stalling, ((position,) if progress else (*self.positions, position),))

    @property
    def turns(self) -> int:
        return len(self.positions) - 1

    @property
    def is_repetition(self) -> bool:
        return len(self.positions) >= SOONEST_DRAW and self.positions.count(self.positions[-1]) > 1

    @property
    def third_repetition(self) -> bool:
        return len(self.positions) >= SOONEST_DRAW and self.positions.count(self.positions[-1]) >= 3

    def is_draw(self, moves_each: int) -> bool:
        count = len(self.positions)
        return count > 2 * moves_each or (count >= SOONEST_DRAW and self.third_repetition)

    def reason(self, no_progress: Message) -> Message:
        return msg("common.repetition") if self.third_repetition else no_progress

    def notes(self, moves_each: int) -> tuple[Message, ...]:
        """A countdown, once the limit is near."""
        left = moves_each - self.turns // 2
        return (msg("common.draw_in", count=left),) if 0 < left <= WARNING_MOVES else ()
