"""A pyre of sticks, laid two and two crosswise."""

from dataclasses import dataclass

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.kit.sticks import Sort

LAY = "lay"


@dataclass(frozen=True, slots=True)
class Pyre:
    laid: tuple[Sort, ...]  # from the bottom up
    hand: tuple[Sort, ...]  # what `seat` still holds, the next stick first
    seat: int
    lean: int
    odds: int  # per cent

    def lines(self, words: Wording) -> list[str]:
        return [words("mikado.pyre.line", count=len(self.laid), lean=self.lean, odds=self.odds)]
