"""Karetní domino on masks. Everybody lays the longest chain that they hold."""

from collections.abc import Sequence
from functools import lru_cache

from bonaparte_tui.games.cards.shedding.bots.rows_playout import BITS
from bonaparte_tui.games.cards.shedding.karetni_domino import NEIGHBOURS, CardDominoes
from bonaparte_tui.games.common.masks import singles
from bonaparte_tui.kit.cards import RANKS, Card, Rank, Suit

# Suits do not matter, so cards are counted by rank, in three bits each.
ONE: dict[Rank, int] = {rank: 1 << 3 * place for place, rank in enumerate(RANKS)}
ONE_OF_BIT = {bit: ONE[card.rank] for card, bit in BITS.bit.items()}
NEXT = {ONE[rank]: tuple(ONE[other] for other in sorted(others)) for rank, others in NEIGHBOURS.items()}
FITS = {one: 7 * sum(others) for one, others in NEXT.items()}
ALL_FOLLOWERS = {one: len(Suit) * sum(others) for one, others in NEXT.items()}


def counted(cards: Sequence[Card]) -> int:
    return sum(ONE[card.rank] for card in cards)


def longest_chain(first: Rank, hand: Sequence[Card]) -> int:
    """How many cards of `hand` can go down in one turn that starts with `first`."""
    return _longest(ONE[first], counted(hand))


@lru_cache(maxsize=1 << 16)
def _longest(first: int, hand: int) -> int:
    rest = hand - first
    return 1 + max([_longest(one, rest) for one in NEXT[first] if rest & 7 * one], default=0)


class ChainPlayout:
    """From a card that the mover lays, or from a drawn card that it keeps."""

    def __init__(self, state: CardDominoes) -> None:
        self._state, self._laid = state, counted(state.pile)

    def _card(self, hand: int, top: int, laid: int) -> int:
        """Nought if none fits."""
        if self._state.restarts and laid & FITS[top] == ALL_FOLLOWERS[top]:
            return max((one for one in NEXT if hand & 7 * one), key=lambda one: _longest(one, hand), default=0)
        if not hand & FITS[top]:
            return 0
        low, high = NEXT[top]
        if not hand & 7 * high:
            return low
        return high if not hand & 7 * low or _longest(high, hand) > _longest(low, hand) else low

    def cards_left(self, masks: Sequence[int], stock_bits: Sequence[int], move: Card | str) -> list[int]:
        """In each hand at the end. The fewest win."""
        state, laid = self._state, self._laid
        hands = [sum(map(ONE_OF_BIT.__getitem__, singles(mask))) for mask in masks]
        stock, sizes = [ONE_OF_BIT[bit] for bit in stock_bits], list(map(len, state.hands))
        seat, passes = state.to_move, 0
        top = ONE[move.rank if isinstance(move, Card) else state.pile[-1].rank]
        if isinstance(move, Card):
            hands[seat], sizes[seat], laid = hands[seat] - top, sizes[seat] - 1, laid + top
        has_moved = isinstance(move, Card) and bool(state.pile)
        if not has_moved:
            seat = (seat + 1) % len(hands)
        while passes < len(hands) and (stock or all(sizes) or has_moved):
            hand = hands[seat]
            while True:
                card = self._card(hand, top, laid)
                if not card and stock:
                    hand, sizes[seat] = hand + stock.pop(), sizes[seat] + 1
                    card, has_moved = self._card(hand, top, laid), True
                if not card:
                    break
                hand, sizes[seat], top, laid, has_moved = hand - card, sizes[seat] - 1, card, laid + card, True
            hands[seat], passes = hand, 0 if has_moved else passes + 1
            seat, has_moved = (seat + 1) % len(hands), False
        return sizes
