"""The rules in which games of draughts differ, and the moves that follow from them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeAlias

from bonaparte_tui.games.draughts.common.sight import Sight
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


_new = tuple.__new__  # makes a `Move` in a third of the time
_number = int.from_bytes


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

    @cached_property
    def advances(self) -> list[list[int]]:
        """By side and square."""
        return [[self.advance(side, square) for square in self.grid.squares] for side in range(2)]

    @cached_property
    def crowning_squares(self) -> dict[int, frozenset[int]]:
        """By piece; a king has none."""
        men = {man: frozenset(filter(partial(self.crowns, side), self.squares)) for side, man in enumerate(SIDE_BITS)}
        return dict.fromkeys(PIECES, frozenset[int]()) | men

    @cached_property
    def _way_to_the_crown(self) -> dict[int, tuple[frozenset[int], list[int]]]:
        """By piece: where it is crowned, and how far it has come on each square. A king gets nowhere."""
        ways = dict(zip(SIDE_BITS, self.advances, strict=True))
        return {piece: (self.crowning_squares[piece], ways.get(piece, [0] * self.size**2)) for piece in PIECES}

    @cached_property
    def _crowns_in_passing(self) -> bool:
        return self.crowning is Crowning.AT_ONCE

    def starting_squares(self, side: int) -> list[int]:
        home = (square for square in self.squares if self.advance(side, square) < self.ranks_filled)
        return [square for square in home if self.set_up_on.include(self.grid, square)]

    def play(self, board: bytearray, move: Move) -> bool:
        """Move a piece, lift what it takes, and crown it if that is due. Returns whether that brings the end nearer."""
        path, taken = move
        start, end = path[0], path[-1]
        piece, board[start] = board[start], 0
        crowning, advances = self._way_to_the_crown[piece]
        if not taken:
            board[end] = piece | CROWN if end in crowning else piece
            return advances[end] > advances[start]
        for square in taken:
            board[square] = 0
        is_crowned = end in crowning or (self._crowns_in_passing and not crowning.isdisjoint(path[1:]))
        board[end] = piece | CROWN if is_crowned else piece
        return True

    def moves(self, board: bytearray, side: int) -> list[Move]:
        """`captures`, or else `steps`, from one look at the board. Whoever overrides those must override this."""
        sight = self._sights[side]
        view = _number(board.translate(sight.seen_as), "little")
        if (jumpers := sight.jumpers(board, view)) and (chains := self._chains_from(board, jumpers)):
            return self._foremost(board, chains) if len(chains) > 1 else chains
        return sight.steps(board, view)

    def steps(self, board: bytearray, side: int) -> list[Move]:
        sight = self._sights[side]
        return sight.steps(board, _number(board.translate(sight.seen_as), "little"))

    def captures(self, board: bytearray, side: int) -> list[Move]:
        """The chains that the side may choose among."""
        chains = self.chains(board, side)
        return self._foremost(board, chains) if len(chains) > 1 else chains

    def _foremost(self, board: bytearray, chains: list[Move]) -> list[Move]:
        if self.precedence is Precedence.FREE:
            return chains
        weights = self._weights(board, chains)
        heaviest = max(weights)
        return [chain for chain, weight in zip(chains, weights, strict=True) if weight == heaviest]

    def _weights(self, board: bytearray, chains: list[Move]) -> list[Any]:
        if self.precedence is Precedence.MOST:
            return [len(taken) for _, taken in chains]
        if self.precedence is Precedence.KING:
            return [board[path[0]] & CROWN for path, _ in chains]
        crowns = ((board[path[0]] & CROWN, [board[square] & CROWN for square in taken]) for path, taken in chains)
        return [(len(kings), by_king, sum(kings), kings) for by_king, kings in crowns]

    def chains(self, board: bytearray, side: int) -> list[Move]:
        """Every chain of captures played to its end, before any rule of precedence."""
        sight = self._sights[side]
        return self._chains_from(board, sight.jumpers(board, _number(board.translate(sight.seen_as), "little")))

    def _chains_from(self, board: bytearray, squares: list[int]) -> list[Move]:
        found: list[Move] = []
        for square in squares:
            self.extend(board, board[square], self._standing_on[square], found)
        return found

    def extend(self, board: bytearray, piece: int, chain: Move, found: list[Move]) -> bool:
        """Add the chains that go on from `chain`, and return whether there are any."""
        path, taken = chain
        start, goes_on = path[0], False
        untouchable = piece & ~CROWN if piece & CROWN or self.men_take_kings else piece | CROWN
        for approaches in self._approaches[piece][path[-1]]:
            for victim, beyond in approaches:
                if not board[victim] or victim == start:
                    continue
                # Taken pieces stay on the board until the move ends, so that they still block a king.
                if not board[victim] & untouchable and victim not in taken:
                    last_stops, must_go_on = [], False
                    for landing in beyond:
                        if (board[landing] and landing != start) or not self.may_turn(chain, victim):
                            break
                        goes_on, longer = True, _new(Move, ((*path, landing), (*taken, victim)))
                        must_go_on |= self.go_on(board, piece, longer, found)
                        last_stops.append(longer)
                    if not must_go_on:
                        found += last_stops
                break
        return goes_on

    def may_turn(self, chain: Move, victim: int) -> bool:
        return True

    def go_on(self, board: bytearray, piece: int, chain: Move, found: list[Move]) -> bool:
        """`extend`, for a piece that has just landed."""
        if chain[0][-1] in self.crowning_squares[piece] and self.crowning is not Crowning.AT_END_OF_MOVE:
            return self._crowns_in_passing and self.extend(board, piece | CROWN, chain, found)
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
    def capture_rays(self) -> Rays:
        return {
            piece: [tuple(self.rays_from(piece, square, capturing=True)) for square in self.grid.squares]
            for piece in PIECES
        }

    @cached_property
    def _approaches(self) -> dict[int, list[list[list[tuple[int, Ray]]]]]:
        """By piece, square and ray: each square on which a victim could stand, with the landings beyond it."""
        return {
            piece: [[[(ray[at], ray[at + 1 :]) for at in range(len(ray) - 1)] for ray in rays] for rays in by_square]
            for piece, by_square in self.capture_rays.items()
        }

    @cached_property
    def _standing_on(self) -> list[Move]:
        return [Move((square,)) for square in self.grid.squares]

    @cached_property
    def _sights(self) -> list[Sight[Move]]:
        """By side."""

        def steps(piece: int, start: int) -> list[list[tuple[int, Move]]]:
            return [[(end, Move((start, end))) for end in ray] for ray in self.rays_from(piece, start, capturing=False)]

        def sight(man: int, enemy: int) -> Sight[Move]:
            own = (man, man | CROWN)
            return Sight(
                {piece: {start: steps(piece, start) for start in self.squares} for piece in own},
                {piece: {start: self.capture_rays[piece][start] for start in self.squares} for piece in own},
                (enemy, enemy | CROWN),
            )

        return [sight(WHITE, BLACK), sight(BLACK, WHITE)]
