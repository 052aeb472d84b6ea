"""The plain game of dominoes on masks: played out by rule of thumb, or searched to its end."""

import random
from collections.abc import Callable
from functools import lru_cache

from bonaparte_tui.games.domino.moves import Lay
from bonaparte_tui.games.domino.state import Dominoes
from bonaparte_tui.games.guessing import Dealer
from bonaparte_tui.games.masks import Bits, singles
from bonaparte_tui.kit.tiles import DOUBLE_SIX, Tile

BITS = Bits(DOUBLE_SIX)
WITH_NUMBER = [BITS.of(tile for tile in DOUBLE_SIX if number in tile) for number in range(7)]
PIPS = {bit: tile.pips for tile, bit in BITS.bit.items()}
DOUBLE = 4  # a double fits only one number, so it should go early
FOLLOW_UP = 3  # for each other tile in hand that fits the end left open


def liking(tile: Tile, follow_ups: int) -> float:
    return tile.pips / 2 + DOUBLE * tile.is_double + FOLLOW_UP * follow_ups


def pips_in(hand: int) -> int:
    return sum(map(PIPS.__getitem__, singles(hand)))


def _lays(hand: int, one: int, other: int) -> list[tuple[int, int, int]]:
    """Each tile that fits, with the end that it leaves open and the end that stays."""
    ends = ((one, other),) if one == other else ((one, other), (other, one))
    return [(tile, PIPS[tile] - end, stays) for end, stays in ends for tile in singles(hand & WITH_NUMBER[end])]


@lru_cache(maxsize=1 << 15)
def _habit(hand: int, one: int, other: int) -> tuple[int, int, int]:
    lays = _lays(hand, one, other)
    if len(lays) == 1:
        return lays[0]
    return max(lays, key=lambda lay: liking(BITS.thing[lay[0]], (hand & WITH_NUMBER[lay[1]]).bit_count()))


class DominoPlayout:
    """`worth` values the hands that are left at the end of the deal, for the seat that is now to move."""

    def __init__(self, state: Dominoes, worth: Callable[[list[int]], float], rng: random.Random) -> None:
        self.state, self.worth = state, worth
        places = [[BITS.of(known) for known in hand] for hand in state.hands.ruled_out]
        places[state.to_move] = []
        self._dealer = Dealer(BITS.of(state.hands.unseen(state.to_move)), [*places, [0] * len(state.hands.stock)], rng)
        self._own = BITS.of(state.hands.held[state.to_move])

    def guess(self) -> tuple[list[int], list[int]]:
        *dealt, stock = self._dealer.deal()
        return [self._own if seat == self.state.to_move else sum(tiles) for seat, tiles in enumerate(dealt)], stock

    def _as_bits(self, lay: Lay) -> tuple[int, int, int]:
        return BITS.bit[lay.tile], lay.laid.outer, self.state.ends[1 - lay.end]

    def played_out(self, hands: list[int], stock: list[int], lay: Lay) -> float:
        hands, stock, seat, players = hands[:], stock[:], self.state.to_move, len(hands)
        tile, one, other = self._as_bits(lay)
        while True:
            hands[seat] ^= tile
            if not hands[seat]:
                return self.worth(hands)
            fitting = WITH_NUMBER[one] | WITH_NUMBER[other]
            for _ in range(players):
                seat = (seat + 1) % players
                while stock and not hands[seat] & fitting:
                    hands[seat] |= stock.pop()
                if hands[seat] & fitting:
                    break
            else:
                return self.worth(hands)
            tile, one, other = _habit(hands[seat], one, other)

    def solved(self, hands: list[int], lay: Lay, spend: Callable[[], None]) -> float:
        """For two players, once the stock is gone."""
        mover = self.state.to_move

        def value(before: list[int], seat: int, lay: tuple[int, int, int], low: float, high: float) -> float:
            spend()
            hands, (tile, one, other) = before[:], lay
            hands[seat] ^= tile
            fitting = WITH_NUMBER[one] | WITH_NUMBER[other]
            if not hands[seat] or not sum(hands) & fitting:
                return self.worth(hands)
            if hands[1 - seat] & fitting:
                seat = 1 - seat
            for reply in _lays(hands[seat], one, other):
                found = value(hands, seat, reply, low, high)
                low, high = (max(low, found), high) if seat == mover else (low, min(high, found))
                if low >= high:
                    break
            return low if seat == mover else high

        return value(hands, mover, self._as_bits(lay), 0.0, 1.0)
