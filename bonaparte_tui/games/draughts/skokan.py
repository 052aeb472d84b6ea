"""Leaper: a man may also hop forward over its own pieces."""

from collections.abc import Sequence
from itertools import pairwise

from bonaparte_tui.engine.message import msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.draughts.common.rules import CROWN, SIDE_BITS, Move, Rules
from bonaparte_tui.games.draughts.common.state import Draughts


class LeaperRules(Rules):
    """A capture that is open goes before a hop, at the start of a move and within it. A hop is never a duty."""

    def moves(self, board: bytearray, side: int) -> list[Move]:
        return self.captures(board, side) or self.steps(board, side)

    def steps(self, board: bytearray, side: int) -> list[Move]:
        moves, man = super().steps(board, side), SIDE_BITS[side]
        for square in self.squares:
            if board[square] == man:
                self._hop(board, man, Move((square,)), moves)
        return moves

    def go_on(self, board: bytearray, piece: int, chain: Move, found: list[Move]) -> bool:
        must_go_on = super().go_on(board, piece, chain, found)
        if not must_go_on and not piece & CROWN:
            self._hop(board, piece, chain, found)
        return must_go_on

    def _hop(self, board: bytearray, man: int, chain: Move, found: list[Move]) -> None:
        for over, landing in self.capture_rays[man][chain.path[-1]]:
            if board[over] & man and not board[landing]:
                longer = Move((*chain.path, landing), chain.taken)
                if not self.go_on(board, man, longer, found):
                    found.append(longer)


SMALL = LeaperRules(ranks_filled=2, man_rule="draughts.man.leaper")


class Leaper(Draughts):
    def victims(self, move: Move) -> Sequence[int | None]:
        if len(move.taken) == len(move.path) - 1:
            return move.taken
        middles = (sum(leg) // 2 for leg in pairwise(move.path))
        return [middle if middle in move.taken else None for middle in middles]

    def prompt(self, picks: Sequence[str]) -> Prompt:
        may_stop = len(picks) > 1 and any(self.gesture(move) == tuple(picks) for move in self.actions())
        return Prompt(msg("draughts.hop_or_stop")) if may_stop else super().prompt(picks)


def start(setup: Setup, referee: Referee) -> Leaper:
    return Leaper(SMALL, setup)
