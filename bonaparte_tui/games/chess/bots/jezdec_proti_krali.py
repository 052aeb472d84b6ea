"""How bots play Knight against King. Hard knows the solution."""

import random
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.chess.bots.evaluation import STEPS, inward
from bonaparte_tui.games.chess.common.men import BLACK, BOARD, KING, KNIGHT, WHITE, Move
from bonaparte_tui.games.chess.jezdcuv_skok import leaps
from bonaparte_tui.games.chess.jezdec_proti_krali import Duel
from bonaparte_tui.games.common.bots.exchanges import bad_end
from bonaparte_tui.search.alpha_beta import AlphaBetaTactics
from bonaparte_tui.search.analysis import Analysis, Choice, after
from bonaparte_tui.search.solved import Solution
from bonaparte_tui.search.thinking import Thinking

SQUARE_COUNT = len(BOARD.squares)
KNIGHT_REACH = leaps(8)


def _index(state: Duel) -> int:
    king, knight = state.board.index(WHITE | KING), state.board.index(BLACK | KNIGHT)
    return (((state.moves_left - 1) * 2 + state.to_move) * SQUARE_COUNT + king) * SQUARE_COUNT + knight


SOLUTION = Solution(Path(__file__).parent.parent / "data/jezdec_proti_krali.solved", _index)


def _promise(state: Duel, rng: random.Random, move: Move) -> tuple[bool, bool, float, float]:
    """A king that makes no slip cannot be caught, so the knight goes where the most slips are open to it."""
    king = state.board.index(WHITE | KING)
    steps = [at for at in BOARD.squares if STEPS[king][at] == 1 and not KNIGHT_REACH[move.end] >> at & 1]
    slips = sum(at != move.end and bool(KNIGHT_REACH[at] & KNIGHT_REACH[move.end]) for at in steps)
    checks, is_safe = bool(KNIGHT_REACH[move.end] >> king & 1), move.end not in steps
    return checks, is_safe, slips / len(steps) - STEPS[king][move.end] / 100, rng.random()


class DuelTactics(AlphaBetaTactics[Duel, Move]):
    depths: ClassVar[Mapping[Level, int]] = {Level.EASY: 1, Level.MEDIUM: 2}
    impulsiveness: ClassVar[Mapping[Level, float]] = {Level.MEDIUM: 0.05}  # a king that always looks is never caught

    def beginner_move(self, state: Duel, rng: random.Random) -> Move:
        """The king makes for open ground without working out the knight's next leap."""
        if state.to_move:
            return max(state.actions(), key=partial(_promise, state, rng))
        return super().analyse(state, Thinking(Level.EASY, rng, effort=SQUARE_COUNT)).best.move

    def analyse(self, state: Duel, thinking: Thinking) -> Analysis[Move]:
        promise = partial(_promise, state, thinking.rng)
        if thinking.level is Level.HARD:
            return SOLUTION.analyse(state, state.actions(), thinking, promise if state.to_move else None)
        if state.to_move and thinking.level is Level.MEDIUM:
            return Analysis.even(sorted(state.actions(), key=promise, reverse=True))
        return super().analyse(state, thinking)

    def misjudging(self, state: Duel, analysis: Analysis[Move], level: Level) -> float:
        return 0.0 if state.to_move and level is Level.MEDIUM else self.blur[level]

    def evaluate(self, state: Duel, seat: int) -> float:
        king, knight = state.board.index(WHITE | KING), state.board.index(BLACK | KNIGHT)
        safety = 20 * (min(inward(BOARD.file(king)), 2) + min(inward(BOARD.rank(king)), 2)) + 30 * STEPS[king][knight]
        return -safety if seat else safety

    def motive(self, state: Duel, choice: Choice[Move]) -> Message:
        then = after(state, choice.move)
        if end := bad_end(state, choice):
            return end
        if not then.actions():
            return msg("jezdec_proti_krali.why.checks" if state.to_move else "jezdec_proti_krali.why.takes")
        if not state.to_move:
            return msg("jezdec_proti_krali.why.evades", count=then.moves_left)
        replies = [after(then, step) for step in then.actions()]
        slips = sum(any(after(reply, leap).in_check for leap in reply.actions()) for reply in replies)
        return msg(
            "jezdec_proti_krali.why.lures" if slips else "jezdec_proti_krali.why.no_trap",
            count=slips,
            steps=len(replies),
        )
