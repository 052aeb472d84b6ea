"""How tiles join the ends of a chain, on masks, and which tile a rule of thumb lays."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import TypeAlias

from bonaparte_tui.games.domino.matching import SEVEN, Matador
from bonaparte_tui.games.domino.scoring import EndScoring
from bonaparte_tui.games.domino.state import Dominoes
from bonaparte_tui.games.masks import Bits, singles
from bonaparte_tui.kit.tiles import DOUBLE_SIX, Laid, Tile

Ends: TypeAlias = tuple[int, ...]  # the numbers that are open, the newest first
Play: TypeAlias = tuple[int, Ends]  # a tile's bit, and the ends once it is laid

BITS = Bits(DOUBLE_SIX)
DOUBLES = BITS.where(lambda tile: tile.is_double)
PIPS = {bit: tile.pips for tile, bit in BITS.bit.items()}
NUMBERS = 7
ON_DOUBLE = NUMBERS  # added to an end that is a double, in the games where that matters

DOUBLE = 4  # a double fits only one number, so it should go early
FOLLOW_UP = 3  # for each other tile in hand that fits the end left open
MATADOR = 12  # it fits anything, so it should go last
POINT = 6


def pips_in(hand: int) -> int:
    return sum(map(PIPS.__getitem__, singles(hand)))


class Joining:
    """`pip` is how much the rule of thumb likes to be rid of one."""

    def __init__(self, pip: float, ways: Callable[[Tile, int], Sequence[Laid]] = Dominoes.ways_to_lay) -> None:
        self._pip = pip
        # By end, and by the bit of each tile that fits it: the ends that it may leave open.
        self._leaves = [
            {
                bit: [self.end_of(tile, laid.outer) for laid in lays]
                for tile, bit in BITS.bit.items()
                if (lays := ways(tile, end % NUMBERS))
            }
            for end in range(NUMBERS + ON_DOUBLE)
        ]
        self._fits = [sum(leaves) for leaves in self._leaves]
        self.fitting = cache(self._fitting)
        self.habit = lru_cache(maxsize=1 << 15)(self._habit)

    def end_of(self, tile: Tile, outer: int) -> int:
        return outer

    def ends_of(self, state: Dominoes) -> Ends:
        return tuple(state.ends)

    def open_ends(self, ends: Ends) -> Iterable[int]:
        return dict.fromkeys(ends)

    def _fitting(self, ends: Ends) -> int:
        tiles = 0
        for end in self.open_ends(ends):
            tiles |= self._fits[end]
        return tiles

    def plays(self, hand: int, ends: Ends) -> list[Play]:
        plays = []
        for end in self.open_ends(ends):
            if tiles := hand & self._fits[end]:
                place, leaves = ends.index(end), self._leaves[end]
                others = ends[:place] + ends[place + 1 :]
                plays += [(tile, (left, *others)) for tile in singles(tiles) for left in leaves[tile]]
        return plays

    def liking(self, hand: int, play: Play) -> float:
        tile, ends = play
        follow_ups = (hand & self._fits[ends[0]] | tile).bit_count()
        return self._pip * PIPS[tile] + DOUBLE * bool(tile & DOUBLES) + FOLLOW_UP * follow_ups

    def _habit(self, hand: int, ends: Ends) -> Play:
        plays = self.plays(hand, ends)
        return plays[0] if len(plays) == 1 else max(plays, key=lambda play: self.liking(hand, play))


class Sevens(Joining):
    matadors = BITS.where(lambda tile: tile.pips in (0, SEVEN))

    def __init__(self) -> None:
        super().__init__(0.5, Matador.ways_to_lay)

    def liking(self, hand: int, play: Play) -> float:
        return super().liking(hand, play) - MATADOR * bool(play[0] & self.matadors)


class Crosswise(Joining):
    """The bare sides of the first double have to be filled before any other end."""

    def ends_of(self, state: Dominoes) -> Ends:
        return tuple(end + ON_DOUBLE * (not arm) for end, arm in zip(state.ends, state.arms, strict=True))

    def open_ends(self, ends: Ends) -> Iterable[int]:
        return (max(ends),) if max(ends) >= ON_DOUBLE else super().open_ends(ends)


class ScoringEnds(Joining):
    def __init__(self, game: type[EndScoring]) -> None:
        super().__init__(0.1)
        tips = [(end % NUMBERS,) * (1 + (end >= ON_DOUBLE)) for end in range(NUMBERS + ON_DOUBLE)]
        self.points = [[game.points_of((one, other)) for other in tips] for one in tips]

    def end_of(self, tile: Tile, outer: int) -> int:
        return outer + ON_DOUBLE * tile.is_double

    def ends_of(self, state: Dominoes) -> Ends:
        if state.lead is None:
            return ()
        return tuple(map(self.end_of, [arm[-1].tile if arm else state.lead for arm in state.arms], state.ends))

    def liking(self, hand: int, play: Play) -> float:
        one, other = play[1]
        return super().liking(hand, play) + POINT * self.points[one][other]
