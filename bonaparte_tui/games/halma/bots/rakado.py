"""What a bot values in Rakado."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.common.bots.values import unhurried
from bonaparte_tui.games.halma.common.pegs import Action
from bonaparte_tui.games.halma.common.state import BOARD, SIZE
from bonaparte_tui.games.halma.rakado import FORWARD, GOALS, SIX, Rakado
from bonaparte_tui.search.analysis import Analysis, Choice
from bonaparte_tui.search.expectimax import ExpectimaxTactics, expectimax
from bonaparte_tui.search.thinking import Thinking

# By the squares that a man has gone. The last few are worth little, because they take an exact throw.
RUNNER = (60, 64, 68, 72, 76, 80, 84, 88, 92, 100, 102, 104, 105, 106, 107, 135)
DUELS = Path(__file__).parent.parent / "data/rakado.txt"
TAKEN = SIZE  # in place of the squares that a man has gone


class Running(ExpectimaxTactics[Rakado, Action]):
    depths: ClassVar[Mapping[Level, int]] = {Level.EASY: 0, Level.MEDIUM: 0, Level.HARD: 1}
    blur: ClassVar[Mapping[Level, float]] = {Level.EASY: 25.0, Level.MEDIUM: 5.0, Level.HARD: 0.0}
    lead_per_logit = 150.0

    def evaluate(self, state: Rakado, seat: int) -> float:
        ups = {man % SIZE: man // SIZE for man in state.men(0)}
        downs = {man % SIZE: SIZE - 1 - man // SIZE for man in state.men(1)}
        lead: float = sum(RUNNER[gone] for gone in ups.values()) - sum(RUNNER[gone] for gone in downs.values())
        first_shot = 0.3 if state.to_move == 0 else 0.2
        for file, up in ups.items():
            if file in downs and 0 < SIZE - 1 - up - (down := downs[file]) <= SIX:
                # A man that has not left its first rank cannot be taken.
                lead += first_shot * RUNNER[down] * bool(down) - (0.5 - first_shot) * RUNNER[up] * bool(up)
        return -lead if seat else lead

    def motive(self, state: Rakado, choice: Choice[Action]) -> Message:
        side = state.side
        if isinstance(choice.move, str):
            faces = tuple(face for face in range(1, SIX + 1) if _takes_with(state, face))
            return msg("rakado.why.may_take", faces=faces) if faces else msg("rakado.why.nothing_in_reach")
        start, end = choice.move
        if state.board[end]:
            return msg("rakado.why.takes", place=BOARD.names[end])
        if end in GOALS[side]:
            return msg("rakado.why.across", count=state.across(side) + 1)
        for enemy in state.men(1 - side):
            was, gap = ((enemy - place) // FORWARD[side] for place in (start, end))
            if BOARD.file(enemy) == BOARD.file(end) and was > 0 and gap <= SIX:
                return msg("rakado.why.within_reach", count=gap) if gap > 0 else msg("rakado.why.passes")
        return msg("rakado.why.runs", count=BOARD.rank(end) if side else SIZE - 1 - BOARD.rank(end))

    def analyse(self, state: Rakado, thinking: Thinking) -> Analysis[Action]:
        return expectimax(state, _Duelling() if thinking.level is Level.HARD else self, unhurried(thinking))


@cache
def _duels() -> list[list[int]]:
    """What a file is worth to the side that throws next, by how far its man and the other have gone."""
    return [list(map(int, row.split())) for row in DUELS.read_text(encoding="utf-8").splitlines()]


class _Duelling(Running):
    """Hard goes by the table that scripts/train_rakado.py learns."""

    lead_per_logit = 1000.0

    def evaluate(self, state: Rakado, seat: int) -> float:
        gone = [[TAKEN] * SIZE, [TAKEN] * SIZE]
        for side, files in enumerate(gone):
            for man in state.men(side):
                files[man % SIZE] = SIZE - 1 - man // SIZE if side else man // SIZE
        worths, mover = _duels(), state.to_move
        lead = sum(worths[own][other] for own, other in zip(gone[mover], gone[1 - mover], strict=True))
        return lead if seat == mover else -lead


def _takes_with(state: Rakado, face: int) -> bool:
    thrown = state.copy()
    thrown.die = face
    return any(state.board[end] for _, end in thrown.moves())
