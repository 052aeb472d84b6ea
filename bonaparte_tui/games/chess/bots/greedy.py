"""What a bot values where capturing is compulsory."""

from collections.abc import Mapping
from typing import ClassVar

from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.chess.bots.tables import PLAIN, total
from bonaparte_tui.games.chess.bots.tactics import MenTactics
from bonaparte_tui.games.chess.common.greedy import Greedy
from bonaparte_tui.games.chess.common.men import Move, men_of
from bonaparte_tui.games.chess.common.state import Chess
from bonaparte_tui.games.common.bots.exchanges import bad_end, exchange, freedom, men_shed
from bonaparte_tui.search.analysis import Choice, after


class GreedyTactics(MenTactics):
    def unsettled(self, state: Chess) -> bool:
        assert isinstance(state, Greedy)
        return state.must_capture

    def forcing(self, state: Chess) -> list[Move]:
        return []


class WithoutMateTactics(GreedyTactics):
    # Medium follows the captures that its own move forces, but does not foresee an offer that lures it into a trap.
    depths: ClassVar[Mapping[Level, int]] = {Level.EASY: 1, Level.MEDIUM: 1, Level.HARD: 64}
    lead_per_logit = 450.0

    def lead(self, state: Chess) -> float:
        """A lead counts for more as the board empties, so the side that is ahead trades."""
        return total(PLAIN, state.board) * (1 + (state.board.count(0) - 32) / 40)


class LosingTactics(GreedyTactics):
    lead_per_logit = 150.0

    def lead(self, state: Chess) -> float:
        """Fewer men are nearer the goal, but it is the side with a choice of moves that forces the other to take."""
        board, moves = state.board, state.movement.free_moves
        surplus = len(men_of(board, 0)) - len(men_of(board, 1))
        return 6 * (len(moves(board, 0)) - len(moves(board, 1))) - 25 * surplus

    def motive(self, state: Chess, choice: Choice[Move]) -> Message:
        trade = exchange(self, state, choice, lambda now, side: len(men_of(now.board, side)))
        board = after(state, choice.move).board
        own, other = (len(state.movement.free_moves(board, side)) for side in (state.to_move, 1 - state.to_move))
        return bad_end(state, choice) or men_shed(trade) or freedom(own, other)
