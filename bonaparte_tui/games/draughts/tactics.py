"""What a bot values in draughts."""

from collections.abc import Mapping
from functools import cache
from operator import getitem
from typing import ClassVar

from bonaparte_tui.engine.tactics import Level, Search, Tactics
from bonaparte_tui.games.draughts.rules import CROWN, SIDE_BITS, Move, Rules
from bonaparte_tui.games.draughts.state import Draughts

MAN, KING = 100, 280
HOME_GUARD = 12  # a man that stays on its first rank keeps enemy men from being crowned there
LONG_DIAGONAL = 15


@cache
def _worths(rules: Rules) -> list[list[int]]:
    """By square and piece code, from White's side."""
    table = [[0] * 2 * CROWN for _ in rules.grid.squares]
    for square in rules.squares:
        file = rules.grid.file(square)
        inward = min(file, rules.size - 1 - file)
        for side, bit in enumerate(SIDE_BITS):
            advance, sign = rules.advance(side, square), -1 if side else 1
            table[square][bit] = sign * (MAN + (advance * advance // 2 or HOME_GUARD * (advance == 0)) + 2 * inward)
            table[square][bit | CROWN] = sign * (KING + LONG_DIAGONAL * (file == rules.grid.rank(square)))
    return table


class DraughtsTactics(Tactics[Draughts, Move]):
    search = Search.ALPHA_BETA
    # Captures are compulsory, so a bot that looked at its own move alone would be no better than chance.
    depths: ClassVar[Mapping[Level, int]] = {Level.EASY: 2, Level.MEDIUM: 4, Level.HARD: 64}
    blur: ClassVar[Mapping[Level, float]] = {Level.EASY: 75.0, Level.MEDIUM: 12.0, Level.HARD: 0.0}

    def evaluate(self, state: Draughts, seat: int) -> float:
        lead: int = sum(map(getitem, _worths(state.rules), state.board))
        # The same lead counts for more on an emptier board, so the side ahead trades down.
        pieces = len(state.board) - state.board.count(0)
        return (-lead if seat else lead) * (1 + 4 / pieces)

    def unsettled(self, state: Draughts) -> bool:
        return not state.huffing and bool(state.actions()[0].taken)

    def forcing(self, state: Draughts) -> list[Move]:
        return [move for move in state.actions() if move.taken]
