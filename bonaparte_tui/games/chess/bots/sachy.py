"""Orthodox chess, in which hard judges positions with a network."""

from collections.abc import Sequence

from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.chess.bots.evaluation import WORTH, attacked_by_pawns, in_the_ending
from bonaparte_tui.games.chess.bots.network import trained
from bonaparte_tui.games.chess.bots.tactics import ChessTactics, pays
from bonaparte_tui.games.chess.common.men import KIND, PAWN, SIDE_BITS, Move, men_of
from bonaparte_tui.games.chess.common.state import Chess
from bonaparte_tui.search.analysis import Analysis
from bonaparte_tui.search.thinking import Thinking

FEWEST_MEN = 6  # that the network has learnt to judge
ENDING_MEN = 8  # with no more, a side may lack the means to mate
CHECK = 120.0
GIFT = 0.7  # the share of its worth that a man loses by going where it will be taken

_PAWNS_OF = [bytes(b"01"[code == own | PAWN] for code in range(256)) for own in SIDE_BITS]


class TrainedTactics(ChessTactics):
    futility_margin, prospect_error = 100.0, 25.0
    tempo = 0  # the network knows whose move it is

    def __init__(self) -> None:
        self.network = trained()

    def analyse(self, state: Chess, thinking: Thinking) -> Analysis[Move]:
        armies = [len(men_of(state.board, side)) for side in range(2)]
        if thinking.level is Level.HARD and sum(armies) >= FEWEST_MEN and min(armies) > 1:
            return super().analyse(state, thinking)
        return ChessTactics().analyse(state, thinking)

    def lead(self, state: Chess) -> float:
        board, side = state.board, state.to_move
        lead = self.network.standing(board, side) * (-self.lead_per_logit if side else self.lead_per_logit)
        return in_the_ending(board, lead) if board.count(0) >= len(board) - ENDING_MEN else lead

    def prospects(self, state: Chess, actions: Sequence[Move]) -> list[float]:
        board, side = state.board, state.to_move
        gains: list[float] = (self.network.gains(board, side, actions) * self.lead_per_logit).tolist()
        checks = state.movement.checking_squares(board, side)
        unsafe = attacked_by_pawns(int(board.translate(_PAWNS_OF[1 - side])[::-1], 2), 1 - side)
        for place, move in enumerate(actions):
            start, end, _ = move
            kind = board[start] & KIND
            if not pays(state, move) if board[end] else unsafe >> end & 1 and kind != PAWN:
                gains[place] -= GIFT * WORTH[kind]
            if checks[kind] >> end & 1:
                gains[place] += CHECK
        return gains
