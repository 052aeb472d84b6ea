"""A chain of dominoes, the hands and the stock. A tile's pick is its name, and an open end's is its letter."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from bonaparte_tui.engine.message import Message, Wording
from bonaparte_tui.kit.tiles import Laid, Tile

END_NAMES = "abcd"


class Shape(Enum):
    LINE = auto()
    STAGGERED = auto()  # two rows, with matching halves one above the other
    CROSS = auto()
    ROW = auto()  # tiles one after another, with no ends to match

    @property
    def arms(self) -> int:
        return 4 if self is Shape.CROSS else 2


@dataclass(frozen=True, slots=True)
class Hand:
    seat: int
    size: int
    shown: tuple[Tile, ...] = ()


@dataclass(frozen=True, slots=True)
class Chain:
    """The first arm grows from the lead's high half, and the second from its low one."""

    lead: Tile | None
    arms: tuple[tuple[Laid, ...], ...]
    own: tuple[Tile, ...] | None  # an onlooker has no hand
    others: tuple[Hand, ...]
    stock: int
    shape: Shape = Shape.LINE
    banner: Message | None = None  # a count that matters in play

    @property
    def ends(self) -> list[int]:
        if self.lead is None or self.shape is Shape.ROW:
            return []
        return [arm[-1].outer if arm else self.lead[end % 2] for end, arm in enumerate(self.arms)]

    def lines(self, words: Wording) -> list[str]:
        lines = []
        if self.lead:
            left, right, *branches = self.arms
            lines.append(_written([*((outer, inner) for inner, outer in reversed(left)), self.lead, *right]))
            lines += [f"{name}: {_written(arm)}" for name, arm in zip(END_NAMES[2:], branches, strict=False)]
        if self.ends:
            ends = ", ".join(f"{name} = {number}" for name, number in zip(END_NAMES, self.ends, strict=False))
            lines.append(words("domino.ends", ends=ends))
        if self.banner:
            lines.append(words.of(self.banner))
        lines.append(words("domino.stock", count=self.stock))
        for hand in self.others:
            held = " ".join(map(str, hand.shown)) or words("domino.tiles", count=hand.size)
            lines.append(f"{words.name(hand.seat)}: {held}")
        return [*lines, words("domino.own_hand", tiles=self.own)] if self.own else lines


def _written(tiles: Iterable[tuple[int, int]]) -> str:
    return "".join(f"[{one}|{other}]" for one, other in tiles)
