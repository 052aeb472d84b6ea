"""How a position stands for White, in hundredths of a pawn.

Each term has one value for the middle game and one for the ending, which are blended by the pieces that are left.
"""

from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from bonaparte_tui.games.chess.common.men import (
    BISHOP,
    BLACK,
    BOARD,
    CODES,
    EVERYWHERE,
    KIND,
    KING,
    KNIGHT,
    LOOKS,
    PAWN,
    QUEEN,
    ROOK,
    SIDE_BITS,
    WHITE,
    bits_of,
)
from bonaparte_tui.games.chess.common.movement import Movement
from bonaparte_tui.kit.grid import ALL_DIRECTIONS
from bonaparte_tui.kit.square_sets import mask_of, points_in


def _pair(middle: int, ending: int) -> int:
    """Both values in one number, so that one addition serves both."""
    return (middle << 16) + ending


WORTH = {PAWN: 100, KNIGHT: 340, BISHOP: 350, ROOK: 540, QUEEN: 1030, KING: 0}
WEIGHT = {PAWN: 0, KNIGHT: 1, BISHOP: 1, ROOK: 2, QUEEN: 4, KING: 0}  # towards the middle game
FULL_WEIGHT = 24
BISHOP_PAIR, DOUBLED, ISOLATED, CONNECTED = _pair(28, 45), _pair(10, 20), _pair(12, 12), _pair(6, 5)
HALF_OPEN_FILE, OPEN_FILE, HARRIED = _pair(14, 8), _pair(30, 8), _pair(28, 22)
PASSED = (0, 8, 12, 26, 50, 90, 140)  # by rank, in the ending
KING_BY_FILE = (20, 35, 15, -15, -5, -12, 38, 22)
SHELTER = (0, 0, 9, 20, 26)  # what a king lacks on a file, by how far ahead its pawn is; the last is for none near
# For each square that a piece reaches, and how many is usual.
ROOM = {KNIGHT: (_pair(5, 4), 4), BISHOP: (_pair(5, 5), 6), ROOK: (_pair(2, 4), 6), QUEEN: (_pair(1, 3), 12)}
MENACE = {KNIGHT: 3, BISHOP: 2, ROOK: 3, QUEEN: 4}  # of a piece that bears on the squares about the enemy king
GREATEST_DANGER = 400
CAGE = 4  # for each square left to a king that is hunted down

PAWNS_AND_KINGS = bytes(code if code & (PAWN | KING) else 0 for code in CODES) * 2
PIECES_OF = [bytes(code & own and code & (QUEEN | KNIGHT) for code in range(256)) for own in SIDE_BITS]
FILES = [mask_of(range(file, 64, 8)) for file in range(8)]
ABOUT = [mask_of(BOARD.neighbours(square, ALL_DIRECTIONS)) for square in BOARD.squares]
STEPS = [[BOARD.king_steps(one, other) for other in BOARD.squares] for one in BOARD.squares]
_GAITS = Movement().gaits


def inward(line: int) -> int:
    return min(line, 7 - line)


def _placement(kind: int, file: int, rank: int) -> tuple[int, int]:
    """What a white man gains by its square, in the middle game and in the ending."""
    central = inward(file) + inward(rank)
    if kind == PAWN:
        holds_centre = (0, 0, 4, 13)[inward(file)] * (min(rank, 3) - 2)
        return holds_centre + inward(file) * rank + 30 * (rank == 6) - 14, 5 + rank * (rank - 1)
    if kind == KNIGHT:
        return 6 * central - 22 - 10 * (rank == 0) + 10 * (3 < rank < 6), 6 * central - 35
    if kind == BISHOP:
        return 2 * central - 14 * (rank == 0) + 8 * (inward(file) == inward(rank) > 0), 3 * central - 20
    if kind == ROOK:
        return 4 * inward(file) + 20 * (rank == 6) - 30, 10 + 12 * (rank == 6)
    if kind == QUEEN:
        return central - 10 * (rank > 2), 5 * central - 5
    return KING_BY_FILE[file] - 26 * min(rank, 4), 11 * central - 35


def _placed(code: int, square: int) -> int:
    kind, rank = code & KIND, BOARD.rank(square)
    middle, ending = _placement(kind, BOARD.file(square), rank if code & WHITE else 7 - rank)
    return _pair(WORTH[kind] + middle, WORTH[kind] + ending)


PLACED = [[_placed(code, square) for square in BOARD.squares] if code in LOOKS else [0] * 64 for code in CODES]


def _blend(pair: int, weight: int) -> float:
    middle = (pair + 32768) >> 16
    return (middle * weight + (pair - (middle << 16)) * (FULL_WEIGHT - weight)) / FULL_WEIGHT


@lru_cache(maxsize=FULL_WEIGHT + 1)
def worth_by_square(weight: int) -> list[list[float]]:
    """By code and square, to the man's own side: a move changes the standing by about the difference."""
    return [[_blend(pair, weight) for pair in row] if code in LOOKS else [0] * 64 for code, row in enumerate(PLACED)]


_WEIGHTS = bytes(WEIGHT.get(code & KIND, 0) for code in range(256))


def weight_of(board: bytearray) -> int:
    return min(sum(board.translate(_WEIGHTS, b"\0")), FULL_WEIGHT)


class _Camp(NamedTuple):
    """What a side's pawns and king are worth, and what they mean for its pieces. Sets of squares are bits."""

    worth: int
    unsafe: int  # attacked by enemy pawns
    target: int  # about the enemy king
    files: tuple[int, ...]  # what a rook gains on each
    passers: tuple[tuple[int, int], ...]  # the square before each passed pawn, and what a man there takes from it


def standing(board: bytearray) -> float:
    white, black = bits_of(board, 0), bits_of(board, 1)
    whites_camp, blacks_camp = _camps(bytes(board.translate(PAWNS_AND_KINGS)))
    weight = weight_of(board)
    lead = _blend(_army(board, 0, whites_camp, white, black) - _army(board, 1, blacks_camp, black, white), weight)
    return in_the_ending(board, lead) if weight <= FULL_WEIGHT // 3 else lead


def _army(board: bytearray, side: int, camp: _Camp, own: int, enemy: int) -> int:
    worth, unsafe, target, files, passers = camp
    occupied, safe = own | enemy, ~(own | unsafe)
    menace = attackers = 0
    kinds = board.translate(PIECES_OF[side])
    for square in compress(BOARD.squares, kinds):
        code, kind, reached = board[square], kinds[square], 0
        for blockers, reach, _ in _GAITS[code][square]:
            reached |= reach[occupied & blockers]
        each, usual = ROOM[kind]
        worth += PLACED[code][square] + each * ((reached & safe).bit_count() - usual)
        if reached & target:
            attackers += 1
            menace += MENACE[kind] + (reached & target).bit_count()
        if kind == ROOK:
            worth += files[square & 7]
        if unsafe >> square & 1:
            worth -= HARRIED
    if attackers > 1:
        worth += _pair(min(menace * menace // (2 if QUEEN in kinds else 6), GREATEST_DANGER), menace)
    if kinds.count(BISHOP) > 1:
        worth += BISHOP_PAIR
    for ahead, loss in passers:
        if board[ahead]:
            worth -= loss
    return worth


@lru_cache(maxsize=1 << 14)
def _camps(men: bytes) -> tuple[_Camp, _Camp]:
    """For a board with only its pawns and kings, which most moves leave as they are."""
    kings = men.index(WHITE | KING), men.index(BLACK | KING)
    without_kings = bytearray(men)
    without_kings[kings[0]] = without_kings[kings[1]] = 0
    white, black = bits_of(without_kings, 0), bits_of(without_kings, 1)
    return _camp(0, white, black, *kings), _camp(1, black, white, *kings[::-1])


def _camp(side: int, pawns: int, enemies: int, king: int, enemy_king: int) -> _Camp:
    worth, unsafe, files, passed = _structure(side, pawns, enemies)
    worth += PLACED[SIDE_BITS[side] | KING][king] - _exposure(king, pawns & _FRONTS[side][king])
    passers = []
    for ahead, bonus in passed:
        # The further it has come, the more it matters whose king is nearer.
        worth += _pair(bonus // 2, bonus + bonus * (2 * STEPS[enemy_king][ahead] - STEPS[king][ahead] - 3) // 14)
        passers.append((ahead, _pair(bonus // 6, bonus // 3)))
    before_king = ABOUT[enemy_king] << 8 if side else ABOUT[enemy_king] >> 8
    return _Camp(worth, unsafe, ABOUT[enemy_king] | before_king, files, tuple(passers))


def _front(side: int, square: int) -> int:
    """The squares ahead, on the same file and those beside it."""
    rank, file = divmod(square, 8)
    ranks = range(rank) if side else range(rank + 1, 8)
    return mask_of(8 * ahead + near for ahead in ranks for near in range(max(file - 1, 0), min(file + 2, 8)))


_FRONTS = [[_front(side, square) for square in BOARD.squares] for side in range(2)]


def _beside(men: int) -> int:
    return (men & ~FILES[0]) >> 1 | (men & ~FILES[7]) << 1


def attacked_by_pawns(pawns: int, side: int) -> int:
    return _beside(pawns) >> 8 if side else _beside(pawns) << 8


@lru_cache(maxsize=1 << 13)
def _structure(side: int, pawns: int, enemies: int) -> tuple[int, int, tuple[int, ...], list[tuple[int, int]]]:
    """The pawns' worth, the squares that enemy pawns attack, the files for rooks, and the passed pawns."""
    beside, placed = _beside(pawns), PLACED[SIDE_BITS[side] | PAWN]
    worth = CONNECTED * (pawns & (beside | (beside >> 8 if side else beside << 8))).bit_count()
    passed = []
    for square in points_in(pawns):
        file, front = FILES[square & 7], _FRONTS[side][square]
        worth += placed[square] - ISOLATED * (not beside & file)
        if pawns & front & file:
            worth -= DOUBLED
        elif not enemies & front:
            passed.append((square - 8, PASSED[7 - square // 8]) if side else (square + 8, PASSED[square // 8]))
    files = tuple(0 if pawns & file else HALF_OPEN_FILE if enemies & file else OPEN_FILE for file in FILES)
    return worth, attacked_by_pawns(enemies, 1 - side), files, passed


@lru_cache(maxsize=1 << 12)
def _exposure(king: int, pawns_ahead: int) -> int:
    lack = 0
    for file in range(max(king % 8 - 1, 0), min(king % 8 + 2, 8)):
        gaps = [abs(pawn // 8 - king // 8) for pawn in points_in(pawns_ahead & FILES[file])]
        lack += SHELTER[min([*gaps, len(SHELTER) - 1])]
    return _pair(lack, 0)


def in_the_ending(board: bytearray, lead: float) -> float:
    strong, weak = (WHITE, BLACK) if lead > 0 else (BLACK, WHITE)
    force, defence = (
        _force(bytes(board.translate(PIECES_OF[own == BLACK]).replace(b"\0", b""))) for own in (strong, weak)
    )
    margin = force - defence
    if strong | PAWN not in board and (margin < 400 or force == 2 * WORTH[KNIGHT]):
        return lead / 8
    if margin < 400 or weak | PAWN in board:
        return lead
    # Where the men stand matters only for the hunt.
    hunt: float = margin + 2 * WORTH[PAWN] * board.count(strong | PAWN) + _mop_up(board, strong, weak, force)
    if strong | PAWN in board:
        hunt += abs(lead) / 4  # which keeps the pawns going
    return hunt if lead > 0 else -hunt


@lru_cache(maxsize=256)
def _force(kinds: bytes) -> int:
    return sum(WORTH[kind] for kind in kinds)


def _mop_up(board: bytearray, strong: int, weak: int, force: int) -> int:
    """Mate needs the lone king at the edge, with the other king near."""
    rank, file = divmod(board.index(weak | KING), 8)
    own_rank, own_file = divmod(board.index(strong | KING), 8)
    gain = 400 - 10 * (abs(rank - own_rank) + abs(file - own_file)) - 22 * (inward(file) + inward(rank))
    if force == WORTH[BISHOP] + WORTH[KNIGHT]:
        # Only the corners of the bishop's colour will do.
        dark = BOARD.is_dark(board.index(strong | BISHOP))
        gain += 40 * (abs(7 - file - rank) if dark else abs(file - rank))
        gain -= 4 * STEPS[board.index(strong | KNIGHT)][8 * rank + file]
    return gain - CAGE * _cage(board, strong).bit_count()


def _cage(board: bytearray, strong: int) -> int:
    """The squares that the hunted king could walk to, if the hunter's men stood still."""
    side = SIDE_BITS.index(strong)
    hunters, cage = bits_of(board, side), 1 << board.index(SIDE_BITS[1 - side] | KING)
    barred = hunters
    for square in points_in(hunters):
        for blockers, reach, _ in _GAITS[board[square]][square]:
            barred |= reach[hunters & blockers]
    free = EVERYWHERE & ~barred
    while True:
        wide = cage | _beside(cage)
        if (grown := cage | (wide | wide << 8 | wide >> 8) & free) == cage:
            return cage
        cage = grown
