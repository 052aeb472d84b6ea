"""Dudák played out on masks, by rule of thumb."""

from collections.abc import Callable
from math import inf
from typing import TypeAlias

from bonaparte_tui.games.cards.shedding.bots.prsi_playout import BITS, RANK_OF, SUIT_OF, SUITS
from bonaparte_tui.games.cards.shedding.dudak import Bagpiper
from bonaparte_tui.games.cards.shedding.tajny_dudak import SecretBagpiper
from bonaparte_tui.games.common.masks import lowest

HIGHER = {card: suit & -2 * card for card, suit in SUIT_OF.items()}
RANKS = sorted(set(RANK_OF.values()))
HEIGHT = {card: (suit & card - 1).bit_count() for card, suit in SUIT_OF.items()}
Laying: TypeAlias = Callable[[int, int, int, int, int], int]
"""The card to add, from one's hand and trumps, those of the next player, and a random byte."""
# What a card costs its player and the next, in ranks. Found by self-play for two.
OWN_TRUMP, THEIR_RANK, THEIR_TRUMP, RUFF, LAST_RUFF, TAKING, LETS_OUT = 8, 0.7, 7, 4, 6, 8, 20
USUAL_RUFFS = 4  # of a player whose trumps are still to come


def bagpiper_winner(state: Bagpiper, whims: bytes, laid: Laying) -> int | None:
    """Each turn takes one of the random `whims`. None if they run out first."""
    hands, pile = list(map(BITS.of, state.hands)), [BITS.bit[card] for card in state.pile]
    trumps = [0 if suit is None else SUITS[suit] for suit in state.trumps]
    secret = state.set_aside if isinstance(state, SecretBagpiper) else None
    seat, has_covered = state.to_move, state.has_covered
    for whim in whims:
        hand = hands[seat]
        while pile and not has_covered:
            top = pile[-1]
            beaters = hand & HIGHER[top]
            if not beaters:
                if not trumps[seat]:
                    trumps[seat] = SUITS[secret[seat][0].suit] if secret else _longest(hand & ~SUIT_OF[top])
                beaters = hand & trumps[seat] & ~SUIT_OF[top]
            if beaters:
                pile.append(card := lowest(beaters))
                hand, has_covered = hand ^ card, True
            else:
                hand |= pile.pop()
        if hand & (hand - 1) == 0:
            return seat
        following = (seat + 1) % state.players
        pile.append(card := laid(hand, trumps[seat], hands[following], trumps[following], whim))
        hands[seat], seat, has_covered = hand ^ card, following, False
    return None


def _longest(cards: int) -> int:
    return max(SUITS, key=lambda suit: (cards & suit).bit_count()) if cards else 0


def lay_low(hand: int, trumps: int, next_hand: int, next_trumps: int, whim: int) -> int:
    """A low card and no trump, unless another keeps the next player from going out."""
    if next_hand.bit_count() <= 2:
        for suit in SUITS:
            if next_trumps == suit or not next_hand & next_trumps:
                unbeaten = hand & suit & -(1 << (next_hand & suit).bit_length())
                if unbeaten:
                    return lowest(unbeaten)
    cards = hand & ~trumps or hand
    if whim & 16 and (own := cards & SUITS[whim & 3]):
        return lowest(own)
    for rank in RANKS:
        if cards & rank:
            break
    return lowest(cards & rank)


def lay_pressing(hand: int, trumps: int, next_hand: int, next_trumps: int, whim: int) -> int:
    """The card that costs the next player most for what it is worth: a suit's lowest, or its lowest unbeaten one."""
    ruffs = (next_hand & next_trumps).bit_count() if next_trumps else USUAL_RUFFS
    if_beaten = -LETS_OUT * (next_hand.bit_count() <= 2)
    most, best = -inf, 0
    for suit in SUITS:
        if not (own := hand & suit):
            continue
        whim = whim * 5 + 3 & 255
        theirs, base = next_hand & suit, whim / 256 - OWN_TRUMP * (suit == trumps)
        if beaters := theirs & -(card := lowest(own)):
            cost = THEIR_RANK * HEIGHT[lowest(beaters)] + THEIR_TRUMP * (suit == next_trumps) + if_beaten
            if (liking := base - HEIGHT[card] + cost) > most:
                most, best = liking, card
        if card := lowest(own & -(1 << theirs.bit_length())):
            cost = RUFF + LAST_RUFF / ruffs + if_beaten if ruffs and suit != next_trumps else TAKING
            if (liking := base - HEIGHT[card] + cost) > most:
                most, best = liking, card
    return best
