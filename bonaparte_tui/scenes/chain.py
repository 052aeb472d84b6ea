"""A chain of dominoes, the hands and the stock. A tile's pick is its name, and an open end's is its letter."""

from dataclasses import dataclass

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.kit.tiles import Laid, Tile

END_NAMES = "ab"


@dataclass(frozen=True, slots=True)
class Hand:
    seat: int
    size: int
    shown: tuple[Tile, ...] = ()


@dataclass(frozen=True, slots=True)
class Chain:
    """The first arm grows from the lead's high half, and the second from its low one."""

    lead: Tile
    arms: tuple[tuple[Laid, ...], ...]
    own: tuple[Tile, ...] | None  # an onlooker has no hand
    others: tuple[Hand, ...]
    stock: int

    @property
    def ends(self) -> list[int]:
        return [arm[-1].outer if arm else half for arm, half in zip(self.arms, self.lead, strict=True)]

    def lines(self, words: Wording) -> list[str]:
        left, right = self.arms
        halves = [*((outer, inner) for inner, outer in reversed(left)), self.lead, *right]
        lines = [
            "".join(f"[{one}|{other}]" for one, other in halves),
            words("domino.ends", a=self.ends[0], b=self.ends[1]),
            words("domino.stock", count=self.stock),
        ]
        for hand in self.others:
            held = " ".join(map(str, hand.shown)) or words("domino.tiles", count=hand.size)
            lines.append(f"{words.name(hand.seat)}: {held}")
        return [*lines, words("domino.own_hand", tiles=self.own)] if self.own else lines
