"""What all of a side's pieces can do, found for many squares at once. The tables follow from the rays of any `Rules`.

A view is the board as one number, a byte to a square, in which the bits below say what stands there.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import takewhile
from typing import Generic, TypeAlias, TypeVar

from bonaparte_tui.games.common.memo import Memo

M = TypeVar("M", bound=tuple[tuple[int, ...], ...])
Steps: TypeAlias = Mapping[int, Sequence[Sequence[tuple[int, M]]]]  # by square and ray: each step's end, and its move
Jumps: TypeAlias = Mapping[int, Sequence[Sequence[int]]]  # by square: the rays on which victim and landing lie

# The numbers of the bits. A man steps one square; any other piece is a slider, and is looked at by itself.
MAN, EMPTY, ENEMY, SLIDER = range(4)
WIDEST_BAND = 15  # bits, which bounds the size of a band's table


class Sight(Generic[M]):
    """`steps` and `jumps` are by piece, for a side's own."""

    def __init__(self, steps: Mapping[int, Steps[M]], jumps: Mapping[int, Jumps], enemies: Iterable[int]) -> None:
        man = min(steps)
        men_slide = any(len(ray) > 1 for rays in steps[man].values() for ray in rays)
        bits = {0: EMPTY} | dict.fromkeys(enemies, ENEMY) | dict.fromkeys(steps, SLIDER)
        bits[man] = SLIDER if men_slide else MAN
        self.seen_as = bytes(1 << bits[code] if code in bits else 0 for code in range(256))
        self._bands = [] if men_slide else [(mask, Memo(work_out)) for mask, work_out in _bands(steps[man])]
        starts: defaultdict[tuple[int, int], int] = defaultdict(int)
        for start, rays in () if men_slide else jumps[man].items():
            for victim, landing in rays:
                starts[victim - start, landing - start] |= _bit(start, MAN)
        # The view is first moved up by this much, so that every direction is a shift down.
        self._lift = 8 * max((-offset for way in starts for offset in way if offset < 0), default=0)
        self._ways = [
            (self._lift + 8 * victim + ENEMY, self._lift + 8 * landing + EMPTY, mask)
            for (victim, landing), mask in starts.items()
        ]
        self._men, self._sliders = (sum(_bit(square, kind) for square in steps[man]) for kind in (MAN, SLIDER))
        self._slides = {piece: Memo(partial(_slides, steps[piece])) for piece in steps}
        self._in_sight = {
            piece: {start: sum({_bit(at, ENEMY) for ray in rays for at in ray[:-1]}) for start, rays in by.items()}
            for piece, by in jumps.items()
        }

    def steps(self, board: bytearray, view: int) -> list[M]:
        """In the order of their squares."""
        moves: list[M] = []
        for mask, ready in self._bands:
            moves += ready[view & mask]
        sliders = view & self._sliders
        while sliders:
            highest = sliders.bit_length() - 1
            sliders ^= 1 << highest
            square = highest >> 3
            slides: list[M] = []
            for mask, ready in self._slides[board[square]][square]:
                slides += ready[view & mask]
            place = bisect_left(moves, ((square,),))
            moves[place:place] = slides
        return moves

    def jumpers(self, board: bytearray, view: int) -> list[int]:
        """The squares of the men that have an enemy to jump and room to land, and of the sliders that may have."""
        lifted, men, found = view << self._lift, view & self._men, view & self._sliders
        for victim, landing, starts in self._ways:
            if facing := men & lifted >> victim:
                found |= facing & lifted >> landing & starts
        squares: list[int] = []
        while found:
            highest = found.bit_length() - 1
            found ^= 1 << highest
            square = highest >> 3
            if highest & 7 == MAN or view & self._in_sight[board[square]][square]:
                squares.insert(0, square)
        return squares


def _bit(square: int, meaning: int) -> int:
    return 1 << 8 * square + meaning


def _slides(steps: Steps[M], start: int) -> list[tuple[int, Memo[int, tuple[M, ...]]]]:
    """For each ray the bits of a view on which its steps depend, and how those follow."""

    def open_steps(ray: Sequence[tuple[int, M]], view: int) -> tuple[M, ...]:
        return tuple(move for _, move in takewhile(lambda step: view & _bit(step[0], EMPTY), ray))

    return [(sum(_bit(end, EMPTY) for end, _ in ray), Memo(partial(open_steps, ray))) for ray in steps[start]]


def _bands(steps: Steps[M]) -> list[tuple[int, Callable[[int], tuple[M, ...]]]]:
    """Runs of squares: the bits of a view on which their men's steps depend, and how those follow."""
    bands: list[list[tuple[int, M]]] = [[]]
    masks = [0]
    for start, rays in steps.items():
        for ((end, move),) in rays:
            needs = _bit(start, MAN) | _bit(end, EMPTY)
            if (masks[-1] | needs).bit_count() > WIDEST_BAND:
                bands.append([])
                masks.append(0)
            bands[-1].append((needs, move))
            masks[-1] |= needs
    return [(mask, partial(_open_steps, band)) for mask, band in zip(masks, bands, strict=True)]


def _open_steps(band: list[tuple[int, M]], view: int) -> tuple[M, ...]:
    return tuple(move for needs, move in band if view & needs == needs)
