"""Hints for Double Jump. Where a jump can wait, they deal the whole row out and then search it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.patience.bots.hints import UNSURE, PatienceTactics, reaching, unsolved
from bonaparte_tui.games.patience.bots.solving import ByTheRules, Node, solve
from bonaparte_tui.games.patience.common.talon import DEAL
from bonaparte_tui.games.patience.dvojity_skok import CLOSE, REACH, DoubleJump, Move, alike, final_reach
from bonaparte_tui.kit.cards import FRENCH_PACK, RANKS, Suit
from bonaparte_tui.search.analysis import Choice, Figures, Proof, after, clipped
from bonaparte_tui.search.thinking import OutOfTime, Thinking

# A row is searched as bytes: the place in the pack of each top card, or `GAP`.
GAP = bytes([len(FRENCH_PACK)])
NUMBER = {card: number for number, card in enumerate(FRENCH_PACK)}
SUITS = bytes(card.suit for card in FRENCH_PACK).ljust(256, b"\xff")
ALIKE = (*((*(alike(one, other) for other in FRENCH_PACK), False) for one in FRENCH_PACK), (False,) * (GAP[0] + 1))
PILE = 0.02  # of a result, for each pile more that compulsory jumps leave
WIDTHS = (3, 12, 48, 192, 768, 1536)
STRANDED = 6  # in jumps
# In the beam a card is a bit for its suit and a bit for its rank, so that cards are alike where they share one.
MARKS = np.array([1 << card.suit | 1 << len(Suit) + RANKS.index(card.rank) for card in FRENCH_PACK], np.int32)
HASHING = np.array([pow(3, 1000 * place, 2**61 - 1) for place in range(1, len(FRENCH_PACK) + 1)], np.int64)


class DoubleJumpTactics(PatienceTactics):
    def node(self, state: DoubleJump) -> Node:
        return ByTheRules(state, lambda state: (_row(state), len(state.stock)), DoubleJump.moves)

    def weigh(self, state: DoubleJump, thinking: Thinking) -> Iterable[Choice[Any]]:
        row, moves = _row(state), state.moves()
        if state.must_jump and (ready := _ready(row, state.reach)):
            ends = {place: _forced_end(_jumped(row, place, state.reach), bool(state.stock)) for place in ready}
            most = max(ends.values())[0]
            return (
                Choice(place, 0.5 + PILE * (end[0] - most), 10_000 * end[0] + end[1]) for place, end in ends.items()
            )
        best, evidence, value = DEAL if DEAL in moves else moves[0], None, 0.5
        if not (state.stock or state.must_jump):
            most = 0
            with suppress(OutOfTime):
                for width in WIDTHS:
                    for jumps, first in enumerate(_beam(row, width, thinking), 1):
                        if jumps > most:
                            most, best = jumps, first
                    if state.score + most == state.goal:
                        break
            evidence = Figures({"reach": state.score + most})
            value = 1.0 if state.score + most == state.goal else unsolved(state.score + most, state.goal)
        others = {move: Choice(move, clipped(value - UNSURE), 0) for move in moves if move != best}
        with suppress(OutOfTime):
            for move in thinking.also if value == 1 else ():
                if move in others:
                    solves = solve(self.node(after(state, move)), thinking) is not None
                    others[move] = Choice(
                        move, 1.0 if solves else unsolved(state.score, state.goal), solves - 0.5, Proof()
                    )
        return [Choice(best, value, 1, evidence), *others.values()]

    def reason(self, state: DoubleJump, choice: Choice[Any]) -> Message:
        if choice.move == DEAL:
            key = "dvojity_skok.why.waits" if _ready(_row(state), state.reach) else "patience.why.turns"
            return msg(key, count=len(state.stock))
        later = after(state, choice.move)
        count = len(_ready(_row(later), later.reach))
        if choice.move == CLOSE:
            return reaching(msg("dvojity_skok.why.closes_row", count=count), choice, state.goal)
        deed = msg(
            "dvojity_skok.why.jumps", card=state.row[choice.move + state.reach][-1], count=sum(map(bool, later.row))
        )
        return reaching(deed, choice, state.goal)


def _row(state: DoubleJump) -> bytes:
    return bytes(NUMBER[pile[-1]] if pile else GAP[0] for pile in state.row)


def _jumped(row: bytes, place: int, reach: int) -> bytes:
    return row[:place] + GAP + row[place + 1 : place + reach] + row[place : place + 1] + row[place + reach + 1 :]


@lru_cache(maxsize=4096)
def _forced_end(row: bytes, has_stock: bool) -> tuple[int, int]:
    """The best that compulsory jumps can leave before the next card: the shortest row, then the most promising."""
    reach = REACH if has_stock else final_reach(len(row))
    if ready := _ready(row, reach):
        return max(_forced_end(_jumped(row, place, reach), has_stock) for place in ready)
    return _forced_end(row.replace(GAP, b""), has_stock) if GAP in row else (-len(row), _promise(row))


def _beam(row: bytes, width: int, thinking: Thinking) -> Iterator[Move]:
    """For one jump after another, the first move of the most promising way to get that far."""
    reached: dict[bytes, Move] = {}
    for first, later in _jumps(row):
        reached.setdefault(later, first)
    if not reached:
        return
    firsts, rows = list(reached.values()), MARKS[np.array([list(later) for later in reached])]
    origins = np.arange(len(firsts))
    while len(rows):
        length = rows.shape[1]
        distinct = np.unique(rows @ HASHING[:length], return_index=True)[1]
        kept = distinct[np.argsort(-_promises(rows[distinct]), kind="stable")[:width]]
        rows, origins = rows[kept], origins[kept]
        yield firsts[origins[0]]
        for _ in range(len(rows)):
            thinking.spend()
        reach = final_reach(length)
        parents, places = np.nonzero(rows[:, :-reach] & rows[:, reach:])
        if not len(parents):
            return
        rows, origins = rows[parents[:, None], _closed_after(length)[places]], origins[parents]


@cache
def _closed_after(length: int) -> NDArray[np.intp]:
    """For a jump from each place, where the piles of the closed row come from."""
    reach = final_reach(length)
    return np.array(
        [[*range(at), *range(at + 1, at + reach), at, *range(at + reach + 1, length)] for at in range(length - reach)]
    )


def _promises(rows: NDArray[np.int32]) -> NDArray[np.int64]:
    """Few suits and many jumps are good. A card with nothing like it on its left is bad, as nothing can land on it."""
    suits = sum((rows >> suit & 1).sum(axis=1) ** 2 for suit in Suit)
    jumps = np.count_nonzero(rows[:, :-REACH] & rows[:, REACH:], axis=1)
    stranded = np.count_nonzero(np.bitwise_or.accumulate(rows, axis=1)[:, :-1] & rows[:, 1:] == 0, axis=1)
    promises: NDArray[np.int64] = suits + rows.shape[1] * (jumps - STRANDED * stranded)
    return promises


def _jumps(row: bytes) -> Iterator[tuple[Move, bytes]]:
    """The rows that one jump leads to, with or without closing up first, and the move that begins each.

    They are given closed: rows that differ only in their gaps would crowd all others out of the beam.
    """
    for line in dict.fromkeys((row, row.replace(GAP, b""))):
        reach = final_reach(len(line))
        for place in _ready(line, reach):
            yield place if line == row else CLOSE, _jumped(line, place, reach).replace(GAP, b"")


def _ready(row: bytes, reach: int) -> list[int]:
    return [place for place, card in enumerate(row[:-reach]) if ALIKE[card][row[place + reach]]]


def _promise(row: bytes) -> int:
    """A row of one suit always comes out. The leftmost piles can never be landed on, so they count for more."""
    suits = row.translate(SUITS)
    weighted = suits + suits[:REACH] * 2
    return sum(weighted.count(suit) ** 2 for suit in Suit) + len(row) // 2 * len(_ready(row, REACH))
