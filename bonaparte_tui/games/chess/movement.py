"""How the men move. A variant overrides the small questions at the top, and the tables follow from them."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import TypeAlias

from bonaparte_tui.games.chess.men import (
    BISHOP,
    BOARD,
    CASTLINGS,
    KIND,
    KINDS,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    SIDE_BITS,
    Move,
    passed_pawn,
)
from bonaparte_tui.kit.grid import ALL_DIRECTIONS, DIAGONALS, ORTHOGONALS, Direction

LEAPS: tuple[Direction, ...] = ((-1, 2), (1, 2), (-2, 1), (2, 1), (-2, -1), (2, -1), (-1, -2), (1, -2))
WAYS = ((BISHOP, DIAGONALS, 7), (ROOK, ORTHOGONALS, 7), (KNIGHT, LEAPS, 1), (KING, ALL_DIRECTIONS, 1))

# The tables hold each move ready made, beside the square that decides whether it can be played.
Ray: TypeAlias = tuple[tuple[int, Move], ...]
PawnTargets: TypeAlias = list[tuple[int, tuple[Move, ...]]]


class Movement:
    royal: tuple[int, int] = (KING, KING)  # for each side the kind that may not stand attacked, or 0
    promotions: tuple[int, ...] = (QUEEN, ROOK, BISHOP, KNIGHT)

    def pawn_path(self, side: int, square: int) -> tuple[int, ...]:
        at_home = BOARD.rank(square) == (6 if side else 1)
        return BOARD.ray(square, (0, -1 if side else 1))[: 2 if at_home else 1]

    def pawn_attacks(self, side: int, square: int) -> list[int]:
        return [end for across in (-1, 1) for end in BOARD.ray(square, (across, -1 if side else 1))[:1]]

    def promotes(self, side: int, square: int) -> bool:
        return BOARD.rank(square) == (0 if side else 7)

    # Moves

    def free_moves(self, board: bytearray, side: int, but: int = -1) -> list[Move]:
        """With no regard for check, and without castling and en passant. The man on `but` is left out."""
        moves: list[Move] = []
        own, enemy = SIDE_BITS[side], SIDE_BITS[1 - side]
        rays, pawn_targets = self._rays, self._pawn_targets[side]
        for start, code in enumerate(board):
            if not code & own:
                continue
            if code & PAWN:
                path, attacks = pawn_targets[start]
                for end, ready in path:
                    if board[end]:
                        break
                    moves += ready
                for end, ready in attacks:
                    if board[end] & enemy:
                        moves += ready
            elif start != but:
                for ray in rays[code & KIND][start]:
                    for end, move in ray:
                        if board[end]:
                            if board[end] & enemy:
                                moves.append(move)
                            break
                        moves.append(move)
        return moves

    def legal_moves(self, board: bytearray, side: int, rights: int, en_passant: Collection[int]) -> list[Move]:
        if not self.royal[side]:
            return self.free_moves(board, side) + self.en_passant_captures(board, side, en_passant)
        own = SIDE_BITS[side]
        king = board.index(own | KING)
        checks, pins = self.threats(board, side, king)
        moves = self.free_moves(board, side, but=king)
        if pins:
            moves = [move for move in moves if move[0] not in pins or move[1] in pins[move[0]]]
        for parries in checks:
            moves = [move for move in moves if move[1] in parries]
        if en_passant:
            moves += self.en_passant_captures(board, side, en_passant)
        if checks:
            # The king must not shelter behind itself.
            board = board[:]
            board[king] = 0
        elif rights:
            moves += self._castlings(board, side, rights)
        for ((end, move),) in self._rays[KING][king]:
            if not board[end] & own and not self.attacks(board, 1 - side, end):
                moves.append(move)
        return moves

    def has_easy_move(self, board: bytearray, side: int) -> bool:
        """A quick proof that the side is not mated or stalemated; False proves nothing."""
        own = SIDE_BITS[side]
        checks, pins = self.threats(board, side, self.king(board, side)) if self.royal[side] else ([], {})
        if checks:
            return False
        pawn_targets, pawn = self._pawn_targets[side], board.find(own | PAWN)
        while pawn >= 0:
            path = pawn_targets[pawn][0]
            if path and not board[path[0][0]] and pawn not in pins:
                return True
            pawn = board.find(own | PAWN, pawn + 1)
        return False

    def en_passant_captures(self, board: bytearray, side: int, passed: Collection[int]) -> list[Move]:
        """Two men leave a rank at once, which no pin foresees, so each capture is tried out."""
        moves, own = [], SIDE_BITS[side]
        for square in passed:
            for start, _ in self._pawn_targets[1 - side][square][1]:
                if board[start] == own | PAWN:
                    move, after = Move(start, square), board[:]
                    after[start], after[passed_pawn(move)], after[square] = 0, 0, own | PAWN
                    if not self.in_check(after, side):
                        moves.append(move)
        return moves

    def _castlings(self, board: bytearray, side: int, rights: int) -> Iterator[Move]:
        for castling in CASTLINGS[2 * side : 2 * side + 2]:
            if rights & castling.right and not any(board[castling.between]):
                crossed, reached = castling.rook.end, castling.king.end
                if not self.attacks(board, 1 - side, crossed) and not self.attacks(board, 1 - side, reached):
                    yield castling.king

    # Attacks

    def king(self, board: bytearray, side: int) -> int:
        """The square of the royal man, for a side that has one."""
        return board.index(SIDE_BITS[side] | self.royal[side])

    def in_check(self, board: bytearray, side: int) -> bool:
        return bool(self.royal[side]) and self.attacks(board, 1 - side, self.king(board, side))

    def attacks(self, board: bytearray, side: int, square: int) -> bool:
        for slider, line in self._lines[side][square]:
            for origin in line:
                if board[origin]:
                    if board[origin] & slider == slider:
                        return True
                    break
        for leaper, origin in self._leaps[side][square]:  # noqa: SIM110 (twice as fast as `any`)
            if board[origin] & leaper == leaper:
                return True
        return False

    def threats(
        self, board: bytearray, side: int, king: int
    ) -> tuple[list[Collection[int]], dict[int, Collection[int]]]:
        """For each check the squares that parry it, and for each pinned man those that it may still go to."""
        own = SIDE_BITS[side]
        checks: list[Collection[int]] = [
            (origin,) for leaper, origin in self._leaps[1 - side][king] if board[origin] & leaper == leaper
        ]
        pins: dict[int, Collection[int]] = {}
        for slider, line in self._lines[1 - side][king]:
            shield = None
            for square in line:
                if not (code := board[square]):
                    continue
                if code & own and shield is None:
                    shield = square
                    continue
                if code & slider == slider:
                    reach = line[: line.index(square) + 1]
                    if shield is None:
                        checks.append(reach)
                    else:
                        pins[shield] = reach
                break
        return checks, pins

    # Tables

    @cached_property
    def _rays(self) -> dict[int, list[list[Ray]]]:
        """By kind and square."""

        def from_square(kind: int, start: int) -> list[Ray]:
            lines = (BOARD.ray(start, way)[:reach] for bit, ways, reach in WAYS if kind & bit for way in ways)
            return [tuple((end, Move(start, end)) for end in line) for line in lines if line]

        return {kind: [from_square(kind, start) for start in BOARD.squares] for kind in KINDS}

    @cached_property
    def _pawn_targets(self) -> list[list[tuple[PawnTargets, PawnTargets]]]:
        """By side and square: the steps, and the captures."""

        def ready(side: int, start: int, ends: Collection[int]) -> PawnTargets:
            return [
                (end, tuple(Move(start, end, kind) for kind in (self.promotions if self.promotes(side, end) else (0,))))
                for end in ends
            ]

        return [
            [
                (ready(side, start, self.pawn_path(side, start)), ready(side, start, self.pawn_attacks(side, start)))
                for start in BOARD.squares
            ]
            for side in range(2)
        ]

    @cached_property
    def _lines(self) -> list[list[list[tuple[int, tuple[int, ...]]]]]:
        """By side and square: the lines that lead away, each with the bits of a man that attacks along it."""
        return [
            [
                [(own | bit, line) for bit, ways, _ in WAYS[:2] for way in ways if (line := BOARD.ray(square, way))]
                for square in BOARD.squares
            ]
            for own in SIDE_BITS
        ]

    @cached_property
    def _leaps(self) -> list[list[list[tuple[int, int]]]]:
        """By side and square: the bits of a man that attacks it in one step, and from where."""
        table: list[list[list[tuple[int, int]]]] = [[[] for _ in BOARD.squares] for _ in SIDE_BITS]
        for side, own in enumerate(SIDE_BITS):
            for origin in BOARD.squares:
                for end in self.pawn_attacks(side, origin):
                    table[side][end].append((own | PAWN, origin))
                for kind in (KNIGHT, KING):
                    for ((end, _),) in self._rays[kind][origin]:
                        table[side][end].append((own | kind, origin))
        return table
