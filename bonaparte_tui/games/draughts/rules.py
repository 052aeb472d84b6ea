"""The rules in which games of draughts differ, and the moves that follow from them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, TypeAlias

from bonaparte_tui.kit.grid import DIAGONALS, Direction, Grid, grid

# A board is a bytearray with a code on each square: 0, or a side's bit with or without the crown's.
WHITE, BLACK, CROWN = 1, 2, 4
SIDE_BITS = (WHITE, BLACK)
PIECES = (WHITE, BLACK, WHITE | CROWN, BLACK | CROWN)
FORWARD_DIAGONALS = DIAGONALS[:2]

Ray: TypeAlias = tuple[int, ...]
Rays: TypeAlias = dict[int, list[tuple[Ray, ...]]]  # by piece and square
Endings: TypeAlias = Callable[["Rules", bytearray], Mapping[str, int]]


class Move(NamedTuple):
    """The squares that a piece stands on in turn, and those it takes.

    With a path of one square it is a huff if it takes that square, and else a placing. With none it is a pass.
    """

    path: tuple[int, ...]
    taken: tuple[int, ...] = ()


class Squares(Enum):
    LIKE_A1 = auto()
    UNLIKE_A1 = auto()
    ALL = auto()

    def include(self, board: Grid, square: int) -> bool:
        return self is Squares.ALL or board.is_dark(square) == (self is Squares.LIKE_A1)


class Precedence(Enum):
    """Which of several captures must be made."""

    FREE = auto()
    KING = auto()
    MOST = auto()
    ITALIAN = auto()  # the most pieces; then with a king; then the most kings; then the earliest king


class Crowning(Enum):
    """What becomes of a man that reaches the last rank in the middle of a chain."""

    AT_END_OF_MOVE = auto()
    ENDS_THE_MOVE = auto()
    AT_ONCE = auto()
    NEVER = auto()


@dataclass(frozen=True, eq=False)  # hashed by identity, which is quick
class Rules:
    """Directions are White's, and Black's the opposite. The messages `man_rule` and `king_rule` put them in words."""

    size: int = 8
    played_on: Squares = Squares.LIKE_A1
    set_up_on: Squares = Squares.ALL
    a1_is_dark: bool = True
    ranks_filled: int = 3
    black_starts: bool = False
    man_steps: tuple[Direction, ...] = FORWARD_DIAGONALS
    man_captures: tuple[Direction, ...] = FORWARD_DIAGONALS
    man_rule: str = "draughts.man.forward"
    men_take_kings: bool = True
    king_moves: tuple[Direction, ...] = DIAGONALS
    kings_fly: bool = True
    king_rule: str = "draughts.king.flying"
    precedence: Precedence = Precedence.FREE
    crowning: Crowning = Crowning.AT_END_OF_MOVE
    stuck_side_wins: bool = False
    quiet_moves: int = 25
    endings: Endings | None = None

    @cached_property
    def grid(self) -> Grid:
        return grid(self.size, self.size)

    @cached_property
    def squares(self) -> tuple[int, ...]:
        return tuple(square for square in self.grid.squares if self.played_on.include(self.grid, square))

    @property
    def is_on_dark_squares(self) -> bool:
        return self.played_on is (Squares.LIKE_A1 if self.a1_is_dark else Squares.UNLIKE_A1)

    def advance(self, side: int, square: int) -> int:
        """How far `square` lies from the side's own edge."""
        return self.size - 1 - self.grid.rank(square) if side else self.grid.rank(square)

    def crowns(self, side: int, square: int) -> bool:
        return self.crowning is not Crowning.NEVER and self.advance(side, square) == self.size - 1

    def crowned_by(self, side: int, move: Move) -> bool:
        reached = move.path[1:] if self.crowning is Crowning.AT_ONCE else move.path[-1:]
        return any(self.crowns(side, square) for square in reached)

    def starting_squares(self, side: int) -> list[int]:
        home = (square for square in self.squares if self.advance(side, square) < self.ranks_filled)
        return [square for square in home if self.set_up_on.include(self.grid, square)]

    def steps(self, board: bytearray, side: int) -> list[Move]:
        moves = []
        own, rays = SIDE_BITS[side], self._step_rays
        for square in self.squares:
            if (piece := board[square]) & own:
                for ray in rays[piece][square]:
                    for target in ray:
                        if board[target]:
                            break
                        moves.append(Move((square, target)))
        return moves

    def captures(self, board: bytearray, side: int) -> list[Move]:
        """The chains that the side may choose among."""
        chains = self.chains(board, side)
        if len(chains) < 2 or self.precedence is Precedence.FREE:
            return chains
        weights = [self._weight(board, chain) for chain in chains]
        heaviest = max(weights)
        return [chain for chain, weight in zip(chains, weights, strict=True) if weight == heaviest]

    def _weight(self, board: bytearray, chain: Move) -> tuple[int, ...]:
        by_king = board[chain.path[0]] & CROWN
        if self.precedence is Precedence.ITALIAN:
            kings = [board[square] & CROWN for square in chain.taken]
            return len(chain.taken), by_king, sum(kings), *kings
        return (by_king if self.precedence is Precedence.KING else len(chain.taken),)

    def chains(self, board: bytearray, side: int) -> list[Move]:
        """Every chain of captures played to its end, before any rule of precedence."""
        found: list[Move] = []
        own = SIDE_BITS[side]
        for square in self.squares:
            if (piece := board[square]) & own:
                self.extend(board, piece, Move((square,)), found)
        return found

    def extend(self, board: bytearray, piece: int, chain: Move, found: list[Move]) -> bool:
        """Add the chains that go on from `chain`, and return whether there are any."""
        path, taken = chain
        start, goes_on = path[0], False
        untouchable = piece & ~CROWN if piece & CROWN or self.men_take_kings else piece | CROWN
        for ray in self.capture_rays[piece][path[-1]]:
            victim = None
            landings = []
            for square in ray:
                if not board[square] or square == start:
                    if victim is not None:
                        landings.append(square)
                # Taken pieces stay on the board until the move ends, so that they still block a king.
                elif victim is not None or board[square] & untouchable or square in taken:
                    break
                else:
                    victim = square
            if victim is not None and landings and self.may_turn(chain, victim):
                goes_on = True
                longer = [Move((*path, landing), (*taken, victim)) for landing in landings]
                onward = [self.go_on(board, piece, move, found) for move in longer]
                if not any(onward):
                    found += longer
        return goes_on

    def may_turn(self, chain: Move, victim: int) -> bool:
        return True

    def go_on(self, board: bytearray, piece: int, chain: Move, found: list[Move]) -> bool:
        """`extend`, for a piece that has just landed."""
        at_stake = not piece & CROWN and self.crowning is not Crowning.AT_END_OF_MOVE
        if at_stake and self.crowns(SIDE_BITS.index(piece), chain.path[-1]):
            return self.crowning is Crowning.AT_ONCE and self.extend(board, piece | CROWN, chain, found)
        return self.extend(board, piece, chain, found)

    def rays_from(self, piece: int, square: int, *, capturing: bool) -> list[Ray]:
        """The lines along which a piece steps, or finds its victim and then its landing."""
        reach = self.size if piece & CROWN and self.kings_fly else 1 + capturing
        rays = (self.grid.ray(square, direction)[:reach] for direction in self.directions(piece, capturing=capturing))
        return [ray for ray in rays if len(ray) > capturing]

    def directions(self, piece: int, *, capturing: bool) -> list[Direction]:
        whites = self.king_moves if piece & CROWN else self.man_captures if capturing else self.man_steps
        return [(across, up) if piece & WHITE else (-across, -up) for across, up in whites]

    @cached_property
    def _step_rays(self) -> Rays:
        return self._rays(capturing=False)

    @cached_property
    def capture_rays(self) -> Rays:
        return self._rays(capturing=True)

    def _rays(self, *, capturing: bool) -> Rays:
        return {
            piece: [tuple(self.rays_from(piece, square, capturing=capturing)) for square in self.grid.squares]
            for piece in PIECES
        }
