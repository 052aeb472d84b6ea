"""What a bot values in Captives."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.common.bots.exchanges import bad_end, exchange, men_won_or_lost
from bonaparte_tui.games.draughts.bots.evaluation import MAN
from bonaparte_tui.games.draughts.bots.reasons import choice_of_moves, men_of
from bonaparte_tui.games.draughts.common.rules import SIDE_BITS, Move
from bonaparte_tui.games.draughts.common.sliding import LINES
from bonaparte_tui.games.draughts.zajimani import Captives
from bonaparte_tui.search.alpha_beta import AlphaBetaTactics
from bonaparte_tui.search.analysis import Choice, after

CORNERS = (0, 7, 56, 63)
CORNER = 20  # a man there is safe


def _gains(state: Captives) -> dict[int, int]:
    """The empty squares from which the mover would enclose men, and how many. Looking from its own men is quickest."""
    board, enemy = state.board, SIDE_BITS[1 - state.side]
    gains: dict[int, int] = {}
    for anchor in state.squares_of(state.side):
        for ray in LINES[anchor]:
            if board[ray[0]] == enemy:
                for run, square in enumerate(ray):
                    if board[square] != enemy:
                        if not board[square]:
                            gains[square] = gains.get(square, 0) + run
                        break
    return gains


class Capturing(AlphaBetaTactics[Captives, Move]):
    depths: ClassVar[Mapping[Level, int]] = {Level.EASY: 1, Level.MEDIUM: 2, Level.HARD: 64}
    lead_per_logit = 300.0
    reduces = True
    futility_margin = 50.0

    def candidates(self, state: Captives) -> Sequence[Move]:
        gains = _gains(state)
        return sorted(state.actions(), key=lambda move: -gains.get(move.path[1], 0))

    def forcing(self, state: Captives) -> Sequence[Move]:
        board, own, gains = state.board, SIDE_BITS[state.side], _gains(state)
        ends = sorted(gains, key=gains.__getitem__, reverse=True)
        nearest = ((next((at for at in ray if board[at]), end), end) for end in ends for ray in LINES[end])
        return [Move((start, end)) for start, end in nearest if board[start] == own]

    def prospects(self, state: Captives, actions: Sequence[Move]) -> list[float]:
        gains = _gains(state)
        return [MAN * gains.get(move.path[1], 0) + CORNER * (move.path[1] in CORNERS) for move in actions]

    def evaluate(self, state: Captives, seat: int) -> float:
        corners = [state.board[square] for square in CORNERS]
        safe_men = corners.count(SIDE_BITS[seat]) - corners.count(SIDE_BITS[1 - seat])
        return MAN / 2 * (state.count(seat) - state.count(1 - seat)) + CORNER * safe_men

    def motive(self, state: Captives, choice: Choice[Move]) -> Message:
        if found := bad_end(state, choice) or men_won_or_lost(exchange(self, state, choice, men_of)):
            return found
        if choice.move.path[1] in CORNERS:
            return msg("zajimani.why.corner")
        then = after(state, choice.move)
        waiting = then.copy()
        waiting.give_move_to(state.side)
        if threat := max((len(waiting.enclosed_from(move.path[1])) for move in waiting.moves()), default=0):
            return msg("boards.why.threatens", men=msg("boards.why.men", count=threat))
        return choice_of_moves(then, state.side)
