"""How a contract was scored, line by line, and what that does to each player's account."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bonaparte_tui.engine.message import Message, Value, Wording, msg


class Item(NamedTuple):
    """A line ends with a plain `figure`, or with a `change` in the declarer's favour or against."""

    label: Message
    figure: Value = ""
    change: int | None = None
    is_detail: bool = False

    def ending(self, words: Wording) -> str:
        return words.of(self.figure) if self.change is None else signed(self.change)


@dataclass(frozen=True, slots=True)
class Bill:
    title: Message
    items: tuple[Item, ...]
    footnotes: tuple[Message, ...]
    scores: tuple[float, ...]
    totals: tuple[float, ...]

    @property
    def sums(self) -> tuple[tuple[Message, Sequence[float]], ...]:
        return (msg("sheet.deal"), self.scores), (msg("sheet.match"), self.totals)

    def lines(self, words: Wording) -> list[str]:
        lines = [words.of(self.title)]
        lines += [
            f"{'  ' * item.is_detail}{words.of(item.label)}  {item.ending(words)}".rstrip() for item in self.items
        ]
        for label, points in self.sums:
            each = ", ".join(f"{words.name(seat)} {signed(own)}" for seat, own in enumerate(points))
            lines.append(f"{words.of(label)}: {each}")
        return lines + [words.of(note) for note in self.footnotes]


def signed(points: float) -> str:
    return f"{points:+.0f}" if points else "0"
