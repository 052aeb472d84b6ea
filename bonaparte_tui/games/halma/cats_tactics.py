"""What bots value as cats or mice."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from bonaparte_tui.engine.tactics import Level, Search, Tactics, Thinking
from bonaparte_tui.games.halma.cats_and_mice import CATS, MICE, CatsAndMice
from bonaparte_tui.games.halma.pegs import Action
from bonaparte_tui.games.halma.state import BOARD, SIZE

MOUSE, OPEN_JUMP, OPEN_LINE, CAT_STEP, MOUSE_STEP = 100, 25, 2.0, 4.0, 2.0
STRAYING = {Level.EASY: 40.0, Level.MEDIUM: 11.0, Level.HARD: 0.01}  # how loosely each level sets out its mice


def _offsets(place: int) -> list[tuple[int, int]]:
    file, rank = BOARD.file(place), BOARD.rank(place)
    return [(abs(BOARD.file(other) - file), abs(BOARD.rank(other) - rank)) for other in BOARD.squares]


APART = [list(map(max, _offsets(place))) for place in BOARD.squares]
# Counted along files and ranks, so that the nearest places make a triangle, which has no corner to jump over.
TO_CORNERS = [list(map(sum, _offsets(corner))) for corner in (0, SIZE - 1, SIZE * (SIZE - 1), SIZE * SIZE - 1)]
# By place, the pairs of neighbours between which a cat could jump it.
LINES = [
    [
        (one, other)
        for file, rank in ((1, 0), (0, 1), (1, 1), (1, -1))
        if (one := BOARD.step(place, (file, rank))) is not None
        and (other := BOARD.step(place, (-file, -rank))) is not None
    ]
    for place in BOARD.squares
]


def _springboards(board: bytearray, mice: list[int]) -> list[int]:
    """The places from which a mouse could be taken, once for each."""
    return [
        end for mouse in mice for line in LINES[mouse] if board[line[0]] != MICE + 1 != board[line[1]] for end in line
    ]


def _way_to_shelter(mice: list[int]) -> int:
    return min(sum(map(steps.__getitem__, mice)) for steps in TO_CORNERS)


class Hunting(Tactics[CatsAndMice, Action]):
    search = Search.ALPHA_BETA
    depths: ClassVar[Mapping[Level, int]] = {Level.EASY: 1, Level.MEDIUM: 2, Level.HARD: 64}
    blur: ClassVar[Mapping[Level, float]] = {Level.EASY: 8.0, Level.MEDIUM: 1.0, Level.HARD: 0.0}

    def choose(self, state: CatsAndMice, thinking: Thinking) -> Action | None:
        """Mice are placed toward one corner. The lower levels leave gaps between them."""
        if not state.unplaced:
            return None
        mice, rng = state.men(MICE), thinking.rng
        to_corner = min(TO_CORNERS, key=lambda steps: sum(map(steps.__getitem__, mice)) + rng.random())

        def cost(place: int) -> float:
            # The outer row is filled from one end, so that each mouse in it has another behind it.
            return to_corner[place] + BOARD.file(place) / SIZE + rng.gauss(0, STRAYING[thinking.level])

        return (min((place for place in BOARD.squares if not state.board[place]), key=cost),)

    def evaluate(self, state: CatsAndMice, seat: int) -> float:
        cats, mice = state.men(CATS), state.men(MICE)
        springboards = _springboards(state.board, mice)
        lead = OPEN_LINE * len(springboards) - MOUSE * state.mice + MOUSE_STEP * _way_to_shelter(mice)
        for cat in cats:
            lead += OPEN_JUMP * springboards.count(cat)
            # With nothing to catch, a cat lurks by the mice.
            lead -= CAT_STEP * min(map(APART[cat].__getitem__, springboards or mice)) * (seat == CATS)
        return lead if seat == CATS else -lead

    def unsettled(self, state: CatsAndMice) -> bool:
        return state.mid_turn

    def forcing(self, state: CatsAndMice) -> Sequence[Action]:
        if state.to_move == MICE:
            return ()
        return state.jumps(state.men(CATS) if state.jumper is None else [state.jumper])
