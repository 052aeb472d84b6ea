"""The rules in which games of draughts differ, and the moves that follow from them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from bonaparte_tui.kit.grid import DIAGONALS, Direction, Grid, grid

# A board is a bytearray with a code on each square: 0, or a side's bit with or without the crown's.
WHITE, BLACK, CROWN = 1, 2, 4
SIDE_BITS = (WHITE, BLACK)
PIECES = (WHITE, BLACK, WHITE | CROWN, BLACK | CROWN)
FORWARD_DIAGONALS = DIAGONALS[:2]

Rays: TypeAlias = dict[int, list[tuple[tuple[int, ...], ...]]]  # by piece and square


class Move(NamedTuple):
    """The squares that a piece stands on in turn, and those it takes. A huff has a path of one square."""

    path: tuple[int, ...]
    taken: tuple[int, ...] = ()


@dataclass(frozen=True)
class Rules:
    """Directions are White's; Black's are the opposite."""

    size: int = 8
    ranks_filled: int = 3
    man_steps: tuple[Direction, ...] = FORWARD_DIAGONALS
    man_captures: tuple[Direction, ...] = FORWARD_DIAGONALS
    king_moves: tuple[Direction, ...] = DIAGONALS
    king_captures_first: bool = False
    quiet_moves: int = 25

    @cached_property
    def grid(self) -> Grid:
        return grid(self.size, self.size)

    @cached_property
    def squares(self) -> tuple[int, ...]:
        return tuple(filter(self.grid.is_dark, self.grid.squares))

    def advance(self, side: int, square: int) -> int:
        """How many ranks `square` lies from the side's own edge."""
        return self.size - 1 - self.grid.rank(square) if side else self.grid.rank(square)

    def crowns(self, side: int, square: int) -> bool:
        return self.advance(side, square) == self.size - 1

    def starting_squares(self, side: int) -> list[int]:
        return [square for square in self.squares if self.advance(side, square) < self.ranks_filled]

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
        if self.king_captures_first:
            return [chain for chain in chains if board[chain.path[0]] & CROWN] or chains
        return chains

    def chains(self, board: bytearray, side: int) -> list[Move]:
        """Every chain of captures played to its end, before any rule of precedence."""
        found: list[Move] = []
        own = SIDE_BITS[side]
        for square in self.squares:
            if (piece := board[square]) & own:
                self._extend(board, piece, (square,), (), found)
        return found

    def _extend(
        self, board: bytearray, piece: int, path: tuple[int, ...], taken: tuple[int, ...], found: list[Move]
    ) -> bool:
        """Add the chains that go on from `path`, and return whether there are any."""
        start, goes_on = path[0], False
        for ray in self._capture_rays[piece][path[-1]]:
            victim = None
            landings = []
            for square in ray:
                if not board[square] or square == start:
                    if victim is not None:
                        landings.append(square)
                # Taken pieces stay on the board until the move ends, so that they still block a king.
                elif victim is not None or board[square] & piece & ~CROWN or square in taken:
                    break
                else:
                    victim = square
            if victim is None or not landings:
                continue
            goes_on = True
            now_taken = (*taken, victim)
            onward = [self._extend(board, piece, (*path, landing), now_taken, found) for landing in landings]
            if not any(onward):
                found += [Move((*path, landing), now_taken) for landing in landings]
        return goes_on

    @cached_property
    def _step_rays(self) -> Rays:
        return self._rays(self.man_steps, reach=1)

    @cached_property
    def _capture_rays(self) -> Rays:
        return self._rays(self.man_captures, reach=2)

    def _rays(self, man_directions: tuple[Direction, ...], reach: int) -> Rays:
        def from_square(piece: int, square: int) -> tuple[tuple[int, ...], ...]:
            sign = 1 if piece & WHITE else -1
            directions, length = (self.king_moves, self.size) if piece & CROWN else (man_directions, reach)
            rays = (self.grid.ray(square, (sign * across, sign * up))[:length] for across, up in directions)
            return tuple(ray for ray in rays if len(ray) >= reach)

        return {piece: [from_square(piece, square) for square in self.grid.squares] for piece in PIECES}
