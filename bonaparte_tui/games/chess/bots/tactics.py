"""How a bot plays chess."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.chess.bots.evaluation import PIECES_OF, WORTH, standing, weight_of, worth_by_square
from bonaparte_tui.games.chess.bots.reasons import (
    about_mate,
    about_material,
    about_principles,
    about_reach,
    about_threats,
    points_of,
)
from bonaparte_tui.games.chess.common.men import BISHOP, KIND, KING, KNIGHT, QUEEN, Move, men_of
from bonaparte_tui.games.chess.common.state import Chess
from bonaparte_tui.games.chess.sachy import Orthodox
from bonaparte_tui.games.common.bots.exchanges import bad_end, exchange
from bonaparte_tui.search.alpha_beta import AlphaBetaTactics
from bonaparte_tui.search.analysis import Analysis, Choice
from bonaparte_tui.search.thinking import Thinking

FADE_TURNS = 400  # a lead shrinks as the fifty moves run out
FAIR_TRADE = 50
CHECK = 500  # a check may be mate, so it is tried even when the side is far behind
FEW_MEN = 7
OPENING_MOVES, OPENING_CAPRICE = 5, 16.0


class MenTactics(AlphaBetaTactics[Chess, Move]):
    """For any game in which men are taken as in chess. It sets no `futility_margin` and never looks at a pass."""

    depths: ClassVar[Mapping[Level, int]] = {Level.EASY: 1, Level.MEDIUM: 2, Level.HARD: 64}
    blur: ClassVar[Mapping[Level, float]] = {Level.EASY: 25.0, Level.MEDIUM: 6.0, Level.HARD: 0.0}
    reduces = True
    lead_per_logit = 1 / (
        0.00368 * 1.2
    )  # lichess's winning chances; a point here is about 1.2 of Stockfish's centipawns
    tempo: ClassVar[float] = 10  # what having the move adds to `lead`
    is_orthodox: ClassVar[bool] = True  # whether what is taught of pawns, files and development holds

    def lead(self, state: Chess) -> float:
        """White's."""
        return standing(state.board)

    def evaluate(self, state: Chess, seat: int) -> float:
        lead = self.lead(state) + (-self.tempo if state.to_move else self.tempo)
        return (-lead if seat else lead) * (1 - len(state.stalling.positions) / FADE_TURNS)

    def repeats(self, state: Chess) -> bool:
        return state.stalling.is_repetition

    def caprice(self, state: Chess) -> float:
        return OPENING_CAPRICE if state.move_number <= OPENING_MOVES and not state.taken else 0.0

    def unsettled(self, state: Chess) -> bool:
        return state.in_check

    def forcing(self, state: Chess) -> list[Move]:
        """Captures and queenings, the greatest victim first, but for those that give more than they get."""
        board, ranked = state.board, []
        for move in [move for move in state.actions() if board[move[1]] or move[2]]:
            if move[2] in (0, QUEEN) and pays(state, move):
                ranked.append((WORTH[board[move[0]] & KIND] - 10 * _booty(board, move), move))
        return [move for _, move in sorted(ranked)]

    def prospects(self, state: Chess, actions: Sequence[Move]) -> list[float]:
        board, worths = state.board, worth_by_square(weight_of(state.board))
        checks = state.movement.checking_squares(board, state.to_move)
        gains = []
        for move in actions:
            start, end, promotion = move
            man = board[start]
            gain = worths[man][end] - worths[man][start]
            if (board[end] or promotion) and pays(state, move):
                gain += worths[board[end]][end] + WORTH.get(promotion, 0)
            gains.append(gain + CHECK if checks[man & KIND] >> end & 1 else gain)
        return gains

    def motive(self, state: Chess, choice: Choice[Move]) -> Message:
        move = choice.move
        return (
            about_mate(state, choice)
            or bad_end(state, choice)
            or about_material(state, move, exchange(self, state, choice, points_of))
            or about_threats(state, move)
            or (about_principles(state, move) if self.is_orthodox else None)
            or about_reach(state, move)
        )


class ChessTactics(MenTactics):
    futility_margin, prospect_error = 90.0, 70.0

    def analyse(self, state: Chess, thinking: Thinking) -> Analysis[Move]:
        board, side = state.board, state.to_move
        own, other = ([board[square] & KIND for square in men_of(board, seat)] for seat in (side, 1 - side))
        is_hunt = isinstance(state, Orthodox) and sorted(own) == [BISHOP, KNIGHT, KING] and other == [KING]
        if not is_hunt or thinking.level is not Level.HARD:
            return super().analyse(state, thinking)
        from bonaparte_tui.games.chess.bots.bishop_and_knight import shortest_mates  # only this ending needs numpy

        return shortest_mates(state, thinking) or super().analyse(state, thinking)

    def passed(self, state: Chess) -> Chess | None:
        """With only pawns to move, or on a nearly empty board, having to move is often what loses."""
        board = state.board
        if len(board) - board.count(0) <= FEW_MEN:
            return None
        return state.passed_over() if any(board.translate(PIECES_OF[state.to_move])) else None


def _booty(board: bytearray, move: Move) -> int:
    return WORTH.get(board[move[1]] & KIND, 0) + WORTH.get(move[2], 0)


def pays(state: Chess, move: Move) -> bool:
    """Whether a capture is no gift of a greater man for a guarded lesser one."""
    board = state.board
    if WORTH[board[move[0]] & KIND] <= _booty(board, move) + FAIR_TRADE:
        return True
    return not state.movement.attacks(board, 1 - state.to_move, move[1])
