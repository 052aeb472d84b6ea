"""How a position stands for White, in hundredths of a pawn."""

from functools import lru_cache
from operator import getitem

from bonaparte_tui.games.chess.men import (
    BISHOP,
    BLACK,
    BOARD,
    CODES,
    KIND,
    KING,
    KNIGHT,
    LOOKS,
    PAWN,
    QUEEN,
    ROOK,
    SIDE_BITS,
    WHITE,
)

WORTH = {PAWN: 100, KNIGHT: 320, BISHOP: 330, ROOK: 510, QUEEN: 950, KING: 0}
WEIGHT = {PAWN: 0, KNIGHT: 1, BISHOP: 1, ROOK: 2, QUEEN: 4, KING: 0}  # towards the middle game
FULL_WEIGHT = 24
BISHOP_PAIR, DOUBLED, ISOLATED, SHIELD, OPEN_FILE = 30, 14, 12, 10, 18
PASSED = (0, 5, 10, 20, 35, 60, 100)  # by rank
KING_BY_FILE = (15, 30, 20, -10, 0, -5, 35, 20)
PAWNS_ONLY = bytes(code if code & PAWN else 0 for code in CODES) * 2


def inward(line: int) -> int:
    return min(line, 7 - line)


def _placement(kind: int, file: int, rank: int) -> tuple[int, int]:
    """What a white man gains by its square, in the middle game and in the ending."""
    central = inward(file) + inward(rank)
    if kind == PAWN:
        holds_centre = (0, 0, 3, 12)[inward(file)] * (min(rank, 3) - 2)
        return 2 * holds_centre + inward(file) * rank + 30 * (rank == 6), 2 * rank * (rank - 1)
    if kind == KNIGHT:
        return 9 * central - 30 - 12 * (rank == 0) - 8 * (inward(file) == 0), 8 * central - 25
    if kind == BISHOP:
        return 3 * central - 18 * (rank == 0) + 8 * (inward(file) == inward(rank) > 0), 4 * central - 10
    if kind == ROOK:
        return 3 * inward(file) + 20 * (rank == 6), 10 * (rank == 6)
    if kind == QUEEN:
        return central - 8 * (rank > 2), 5 * central - 15
    return KING_BY_FILE[file] - 28 * min(rank, 4), 11 * central - 35


def _packed(code: int, square: int) -> int:
    """Three sums in one number, so that one pass adds them all: the middle game, the ending and the weight."""
    if code not in LOOKS:
        return 0
    kind, rank = code & KIND, BOARD.rank(square)
    middle, ending = _placement(kind, BOARD.file(square), rank if code & WHITE else 7 - rank)
    sign = 1 if code & WHITE else -1
    return sign * ((WORTH[kind] + middle << 24) + (WORTH[kind] + ending << 8)) + WEIGHT[kind]


TABLES = [[_packed(code, square) for code in CODES] for square in BOARD.squares]


def standing(board: bytearray) -> float:
    total: int = sum(map(getitem, TABLES, board))
    weight, both = min(total & 255, FULL_WEIGHT), total >> 8
    middle = (both + 32768) >> 16
    ending = both - (middle << 16)
    pawns = bytes(board.translate(PAWNS_ONLY))
    structure, passers = _pawn_structure(pawns)
    middle += passers // 2 + _with_pawns(board, pawns, WHITE) - _with_pawns(board, pawns, BLACK)
    pairs = (board.count(WHITE | BISHOP) > 1) - (board.count(BLACK | BISHOP) > 1)
    lead = (middle * weight + (ending + passers) * (FULL_WEIGHT - weight)) / FULL_WEIGHT
    lead += structure + BISHOP_PAIR * pairs
    return in_the_ending(board, lead) if weight <= FULL_WEIGHT // 2 else lead


def _with_pawns(board: bytearray, pawns: bytes, own: int) -> int:
    """Pawns in front of the king, and none in front of a rook."""
    king = board.index(own | KING)
    ahead = king + (8 if own == WHITE else -8)
    gain = SHIELD * pawns[ahead - (king % 8 > 0) : ahead + 1 + (king % 8 < 7)].count(own | PAWN) if ahead >= 0 else 0
    rook = board.find(own | ROOK)
    while rook >= 0:
        gain += OPEN_FILE * (own | PAWN not in pawns[rook % 8 :: 8])
        rook = board.find(own | ROOK, rook + 1)
    return gain


@lru_cache(maxsize=8192)
def _pawn_structure(pawns: bytes) -> tuple[int, int]:
    """The weaknesses, and the passed pawns."""
    # Each side's ranks by file, counted from its own edge, with an empty file beyond either border.
    ranks: list[list[list[int]]] = [[[] for _ in range(10)] for _ in SIDE_BITS]
    for square, code in enumerate(pawns):
        if code:
            ranks[code & BLACK > 0][square % 8 + 1].append(square // 8 if code & WHITE else 7 - square // 8)
    structure = passers = 0
    for sign, own, other in zip((1, -1), ranks, reversed(ranks), strict=True):
        for file in range(1, 9):
            if own[file]:
                structure -= sign * (DOUBLED * (len(own[file]) - 1) + ISOLATED * (not own[file - 1] + own[file + 1]))
                front = max(own[file])
                if 7 - min(other[file - 1] + other[file] + other[file + 1], default=7) <= front:
                    passers += sign * PASSED[front]
    return structure, passers


def in_the_ending(board: bytearray, lead: float) -> float:
    strong, weak = (WHITE, BLACK) if lead > 0 else (BLACK, WHITE)
    force, defence = (
        sum(WORTH[kind] * board.count(own | kind) for kind in (KNIGHT, BISHOP, ROOK, QUEEN)) for own in (strong, weak)
    )
    margin = force - defence
    if strong | PAWN not in board and (margin < 400 or force == 2 * WORTH[KNIGHT]):
        return lead / 8
    if margin < 400 or weak | PAWN in board:
        return lead
    return lead + (1 if lead > 0 else -1) * _mop_up(board, strong, weak, force)


def _mop_up(board: bytearray, strong: int, weak: int, force: int) -> int:
    """Mate needs the lone king at the edge, with the other king near."""
    rank, file = divmod(board.index(weak | KING), 8)
    own_rank, own_file = divmod(board.index(strong | KING), 8)
    # The hunter's square would otherwise keep it in the middle of the board.
    gain = 300 - _placement(KING, own_file, own_rank)[1] - 14 * (abs(rank - own_rank) + abs(file - own_file))
    gain -= 12 * (inward(file) + inward(rank))
    if force == WORTH[BISHOP] + WORTH[KNIGHT]:
        # Only the corners of the bishop's colour will do.
        dark = BOARD.is_dark(board.index(strong | BISHOP))
        gain += 40 * (abs(7 - file - rank) if dark else abs(file - rank))
    elif (rook := max(board.find(strong | ROOK), board.find(strong | QUEEN))) >= 0:
        gain -= 2 * _room(file, rook % 8) * _room(rank, rook // 8)
    return gain


def _room(king: int, fence: int) -> int:
    """How many files, or ranks, a rook on `fence` leaves to the king."""
    return fence if king < fence else 7 - fence if king > fence else 8
