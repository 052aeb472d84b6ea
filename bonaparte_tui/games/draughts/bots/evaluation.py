"""What a bot values in draughts."""

from collections.abc import Mapping
from functools import cache
from operator import getitem
from typing import ClassVar

from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.draughts.bots.reasons import material, positional
from bonaparte_tui.games.draughts.common.rules import CROWN, SIDE_BITS, Move, Rules
from bonaparte_tui.games.draughts.common.state import Draughts
from bonaparte_tui.search.alpha_beta import AlphaBetaTactics
from bonaparte_tui.search.analysis import Choice

MAN, FLYING_KING, SHORT_KING = 100, 280, 145
HOME_GUARD = 12  # a man that stays on its first rank keeps enemy men from being crowned there
LAST_RANK = 24
LONG_DIAGONAL = 15
FEW_PIECES = 10
OPENING_TURNS, OPENING_CAPRICE = 6, 8.0


@cache
def _worths(rules: Rules) -> list[list[int]]:
    """By square and piece code, from White's side."""
    table = [[0] * 2 * CROWN for _ in rules.grid.squares]
    for square in rules.squares:
        file, rank = rules.grid.file(square), rules.grid.rank(square)
        inward = min(file, rules.size - 1 - file, 3)
        king = FLYING_KING + LONG_DIAGONAL * (file == rank) if rules.kings_fly else SHORT_KING + inward
        for side, bit in enumerate(SIDE_BITS):
            advance, sign = rules.advance(side, square), -1 if side else 1
            progress = LAST_RANK * advance**2 // (rules.size - 1) ** 2 + advance if advance else HOME_GUARD
            table[square][bit] = sign * (MAN + progress + 2 * inward)
            table[square][bit | CROWN] = sign * king
    return table


class DraughtsTactics(AlphaBetaTactics[Draughts, Move]):
    # Captures are compulsory, so a bot that looked at its own move alone would be no better than chance.
    depths: ClassVar[Mapping[Level, int]] = {Level.EASY: 2, Level.MEDIUM: 4, Level.HARD: 64}
    blur: ClassVar[Mapping[Level, float]] = {Level.EASY: 75.0, Level.MEDIUM: 12.0, Level.HARD: 0.0}
    reduces = True
    lead_per_logit = 110.0  # a sound man up wins most games

    def repeats(self, state: Draughts) -> bool:
        """In a race, repetition leads to a count, which is a draw only where the sides are level."""
        return state.stalling.is_repetition and not (state.is_race and state.count(0) != state.count(1))

    def caprice(self, state: Draughts) -> float:
        return OPENING_CAPRICE if state.turns_played < OPENING_TURNS else 0.0

    def evaluate(self, state: Draughts, seat: int) -> float:
        lead = self.whites_lead(state)
        return -lead if state.seat_of(seat) else lead

    def whites_lead(self, state: Draughts) -> float:
        lead: float = sum(map(getitem, _worths(state.rules), state.board))
        pieces = len(state.board) - state.board.count(0)
        if pieces <= FEW_PIECES and not state.rules.kings_fly and abs(lead) > MAN / 2:
            # Kings that step cannot see a prey across the board, so the side ahead is drawn toward it.
            lead -= _chase(state, int(lead < 0)) * (1 if lead > 0 else -1)
        # The same lead counts for more on an emptier board, so the side ahead trades down.
        return lead * (1 + 4 / pieces)

    def unsettled(self, state: Draughts) -> bool:
        return state.must_capture or state.mid_turn

    def forcing(self, state: Draughts) -> list[Move]:
        return [move for move in state.actions() if move.taken] if state.may_decline else []

    def motive(self, state: Draughts, choice: Choice[Move]) -> Message:
        return material(self, state, choice) or positional(state, choice.move)


def _chase(state: Draughts, side: int) -> float:
    grid, prey = state.rules.grid, state.squares_of(1 - side)
    hunters = [square for square in state.squares_of(side) if state.board[square] & CROWN]
    gaps = [min(grid.king_steps(hunter, other) for other in prey) for hunter in hunters]
    return 4 * sum(gaps) / max(len(gaps), 1)
