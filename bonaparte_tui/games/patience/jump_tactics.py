"""Hints for Double Jump. A jump can always wait, so they deal the whole row out and then search it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from bonaparte_tui.engine.tactics import OutOfTime, Tactics, Thinking
from bonaparte_tui.games.patience.double_jump import CLOSE, REACH, DoubleJump, Move, alike, final_reach
from bonaparte_tui.games.patience.talon import DEAL
from bonaparte_tui.kit.cards import FRENCH_PACK, Suit

# A row is searched as bytes: the place in the pack of each top card, or `GAP`.
GAP = bytes([len(FRENCH_PACK)])
SUITS = bytes(card.suit for card in FRENCH_PACK).ljust(256, b"\xff")
ALIKE = (*((*(alike(one, other) for other in FRENCH_PACK), False) for one in FRENCH_PACK), (False,) * (GAP[0] + 1))
WIDTHS = (3, 12, 48, 192, 768)


class DoubleJumpTactics(Tactics[DoubleJump, Any]):
    def candidates(self, state: DoubleJump) -> Sequence[Move]:
        return state.moves()

    def choose(self, state: DoubleJump, thinking: Thinking) -> Move:
        if state.stock:
            return DEAL
        row = bytes(FRENCH_PACK.index(pile[-1]) if pile else GAP[0] for pile in state.row)
        most, best = 0, state.moves()[0]
        with suppress(OutOfTime):
            for width in WIDTHS:
                for jumps, first in enumerate(_beam(row, width, thinking), 1):
                    if jumps > most:
                        most, best = jumps, first
                if state.score + most == state.goal:
                    break
        return best


def _beam(row: bytes, width: int, thinking: Thinking) -> Iterator[Move]:
    """For one jump after another, the first move of the most promising way to get that far."""
    reached: dict[bytes, Move] = {}
    for first, after in _jumps(row):
        reached.setdefault(after, first)
    while reached:
        kept = {row: reached[row] for row in sorted(reached, key=_promise, reverse=True)[:width]}
        yield next(iter(kept.values()))
        reached = {}
        for before, first in kept.items():
            thinking.spend()
            for _, after in _jumps(before):
                reached.setdefault(after, first)


def _jumps(row: bytes) -> Iterator[tuple[Move, bytes]]:
    """The rows that one jump leads to, with or without closing up first, and the move that begins each.

    They are given closed: rows that differ only in their gaps would crowd all others out of the beam.
    """
    for line in dict.fromkeys((row, row.replace(GAP, b""))):
        reach = final_reach(len(line))
        for place in _ready(line, reach):
            onto = place + reach
            after = line[:place] + line[place + 1 : onto] + line[place : place + 1] + line[onto + 1 :]
            yield place if line == row else CLOSE, after.replace(GAP, b"")


def _ready(row: bytes, reach: int) -> list[int]:
    return [place for place, card in enumerate(row[:-reach]) if ALIKE[card][row[place + reach]]]


def _promise(row: bytes) -> int:
    """A row of one suit always comes out. The leftmost piles can never be landed on, so they count for more."""
    suits = row.translate(SUITS)
    weighted = suits + suits[:REACH] * 2
    return sum(weighted.count(suit) ** 2 for suit in Suit) + len(row) // 2 * len(_ready(row, REACH))
