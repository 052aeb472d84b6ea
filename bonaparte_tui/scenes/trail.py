"""A picture board: numbered squares that snake upward, with short cuts and setbacks. A square's pick is its number."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.engine.scene import Colour


class Way(StrEnum):
    BLUE_ARROW = "blue_arrow"
    RED_ARROW = "red_arrow"
    RED_NUMBER = "red_number"
    FERN = "fern"
    SLIDE = "slide"


class Jump(NamedTuple):
    way: Way
    end: int


@dataclass(frozen=True, slots=True)
class Course:
    start: int
    goal: int
    columns: int
    jumps: Mapping[int, Jump]
    rests: tuple[int, ...] = ()  # where a turn is missed
    is_wooded: bool = False

    @property
    def squares(self) -> range:
        return range(self.start, self.goal + 1)

    @property
    def rows(self) -> int:
        return -(-len(self.squares) // self.columns)

    def cell(self, square: int) -> tuple[int, int]:
        """The column, and the row from the top."""
        row, along = divmod(square - self.start, self.columns)
        return self.columns - 1 - along if row % 2 else along, self.rows - 1 - row

    def leads_to(self, square: int) -> int:
        return self.jumps[square].end if square in self.jumps else square


@dataclass(frozen=True, slots=True)
class Trail:
    course: Course
    men: tuple[tuple[Colour, int], ...]

    def lines(self, words: Wording) -> list[str]:
        course, lines = self.course, []
        for way in Way:
            if jumps := tuple(f"{start}>{jump.end}" for start, jump in course.jumps.items() if jump.way is way):
                lines.append(words("track.men", colour=words(f"track.way.{way}"), places=jumps))
        if course.rests:
            lines.append(words("track.men", colour=words("track.way.rest"), places=course.rests))
        return lines + [
            words("track.men", colour=words(f"common.colour.{colour}"), places=(square,)) for colour, square in self.men
        ]
