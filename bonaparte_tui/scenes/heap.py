"""A heap of sticks. A stick's pick is its name."""

from dataclasses import dataclass

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.kit.sticks import Lie, Stick


@dataclass(frozen=True, slots=True)
class Lying:
    stick: Stick
    lie: Lie
    under: tuple[Stick, ...]  # the sticks that lie on it
    odds: int  # per cent, for the seat to move


@dataclass(frozen=True, slots=True)
class Tally:
    clean: int
    spoilt: int
    goal: int


@dataclass(frozen=True, slots=True)
class Heap:
    """From the bottom up."""

    sticks: tuple[Lying, ...]
    tally: Tally | None = None  # where sticks are counted instead of their points

    def lines(self, words: Wording) -> list[str]:
        """The easiest first."""
        free, covered = (
            ("mikado.solo.free", "mikado.solo.covered") if self.tally else ("mikado.line.free", "mikado.line.covered")
        )
        return [
            words(
                covered if lying.under else free,
                name=f"{lying.stick!s:<3}",
                sort=lying.stick.sort,
                points=lying.stick.sort.points,
                odds=lying.odds,
                under=tuple(map(str, lying.under)),
            )
            for lying in sorted(self.sticks, key=lambda lying: -lying.odds)
        ] or [words("mikado.empty")]
