"""The reckoning of a deal that is scored on several counts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bonaparte_tui.engine.message import Message, Value, Wording, msg


class Entry(NamedTuple):
    """What one side has of something, and what that scores."""

    shown: Value = ""
    points: int = 0


class Count(NamedTuple):
    label: Message
    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class Sheet:
    sides: tuple[tuple[int, ...], ...]
    counts: tuple[Count, ...]
    match_points: tuple[int, ...]
    penalties: bool = False  # whether points count against their holder

    @property
    def sums(self) -> tuple[tuple[Message, Sequence[int]], ...]:
        return (msg("sheet.deal"), points_of(self.counts)), (msg("sheet.match"), self.match_points)

    def lines(self, words: Wording) -> list[str]:
        def worded(entry: Entry) -> str:
            return f"{words.of(entry.shown)} {f'{entry.points:+}' if entry.points else ''}".strip() or "-"

        lines = [" | ".join(" + ".join(map(words.name, side)) for side in self.sides)]
        lines += [f"{words.of(count.label)}: {' | '.join(map(worded, count.entries))}" for count in self.counts]
        return lines + [f"{words.of(label)}: {' | '.join(map(str, points))}" for label, points in self.sums]


def points_of(counts: Sequence[Count]) -> list[int]:
    return [sum(entry.points for entry in column) for column in zip(*(count.entries for count in counts), strict=True)]
