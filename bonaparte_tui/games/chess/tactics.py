"""How a bot plays chess."""

from collections.abc import Mapping
from typing import ClassVar

from bonaparte_tui.engine.tactics import Level, Search, Tactics
from bonaparte_tui.games.chess.evaluation import TABLES, WORTH, standing
from bonaparte_tui.games.chess.men import KIND, QUEEN, Move
from bonaparte_tui.games.chess.state import Chess

FADE_TURNS = 400  # a lead shrinks as the fifty moves run out
FAIR_TRADE = 50


class ChessTactics(Tactics[Chess, Move]):
    search = Search.ALPHA_BETA
    depths: ClassVar[Mapping[Level, int]] = {Level.EASY: 1, Level.MEDIUM: 2, Level.HARD: 64}
    blur: ClassVar[Mapping[Level, float]] = {Level.EASY: 25.0, Level.MEDIUM: 6.0, Level.HARD: 0.0}

    def candidates(self, state: Chess) -> list[Move]:
        """The greatest victims first, each by its least attacker; then quiet moves by what the square gains."""
        board, sign = state.board, -1 if state.to_move else 1

        def promise(move: Move) -> int:
            start, end, promotion = move
            man = board[start]
            if board[end] or promotion:
                return 1000 + _booty(board, move) * 10 - WORTH[man & KIND]
            return sign * (TABLES[end][man] - TABLES[start][man]) >> 24

        return sorted(state.actions(), key=promise, reverse=True)

    def lead(self, state: Chess) -> float:
        """White's."""
        return standing(state.board)

    def evaluate(self, state: Chess, seat: int) -> float:
        lead, positions = self.lead(state), state.stalling.positions
        if len(positions) > 4 and positions.count(positions[-1]) > 1:
            return 0.0  # what was repeated once can be repeated again
        return (-lead if seat else lead) * (1 - len(positions) / FADE_TURNS)

    def unsettled(self, state: Chess) -> bool:
        return state.in_check

    def forcing(self, state: Chess) -> list[Move]:
        """Captures and queenings, but for those that give a greater man for a guarded lesser one."""
        board, enemy, attacks = state.board, 1 - state.to_move, state.movement.attacks
        ranked = []
        for move in state.actions():
            if move[2] == QUEEN or (board[move[1]] and not move[2]):
                booty, stake = _booty(board, move), WORTH[board[move.start] & KIND]
                if stake <= booty + FAIR_TRADE or not attacks(board, enemy, move.end):
                    ranked.append((stake - 10 * booty, move))
        return [move for _, move in sorted(ranked)]


def _booty(board: bytearray, move: Move) -> int:
    return WORTH.get(board[move.end] & KIND, 0) + WORTH.get(move.promotion, 0)
