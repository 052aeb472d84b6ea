"""Dudák played out on masks, by rule of thumb."""

from bonaparte_tui.games.cards.shedding.bots.prsi_playout import BITS, RANK_OF, SUIT_OF, SUITS
from bonaparte_tui.games.cards.shedding.dudak import Bagpiper
from bonaparte_tui.games.cards.shedding.tajny_dudak import SecretBagpiper
from bonaparte_tui.games.common.masks import lowest

HIGHER = {card: suit & -2 * card for card, suit in SUIT_OF.items()}
RANKS = sorted(set(RANK_OF.values()))


def bagpiper_winner(state: Bagpiper, whims: bytes) -> int | None:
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
        pile.append(card := _laid(hand, trumps[seat], hands[following], trumps[following], whim))
        hands[seat], seat, has_covered = hand ^ card, following, False
    return None


def _longest(cards: int) -> int:
    return max(SUITS, key=lambda suit: (cards & suit).bit_count()) if cards else 0


def _laid(hand: int, trumps: int, next_hand: int, next_trumps: int, whim: int) -> int:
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
