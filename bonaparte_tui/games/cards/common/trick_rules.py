"""The named parts of a trick game: what beats what, who must play what, and what the cards count."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bonaparte_tui.kit.cards import RANKS, Card, Rank, Suit

CARD_POINTS: Mapping[Rank, int] = {Rank.ACE: 11, Rank.TEN: 10, Rank.KING: 4, Rank.QUEEN: 3, Rank.JACK: 2}
SPOUSE = {Rank.KING: Rank.QUEEN, Rank.QUEEN: Rank.KING}  # in a marriage


@dataclass(frozen=True, eq=False)
class Order:
    """A trick goes to the highest trump, or else to the highest card of the suit led. All lists run from the lowest."""

    ranks: tuple[Rank, ...]
    raised: tuple[Rank, ...] = ()  # these head the trump suit
    top_trumps: tuple[Card, ...] = ()  # these head the trumps, and belong to no other suit
    suits_count: bool = True

    def suit_of(self, card: Card, trump: Suit | None) -> Suit | None:
        return trump if card in self.top_trumps or not self.suits_count else card.suit

    def height(self, card: Card, trump: Suit | None) -> int:
        """Among the cards that count as one suit."""
        if card in self.top_trumps:
            return len(self.ranks) + self.top_trumps.index(card)
        if card.suit is trump and card.rank in self.raised:
            return len(self.ranks) + self.raised.index(card.rank)
        return self.ranks.index(card.rank)


ACE_HIGH = Order(RANKS)
TEN_HIGH = Order((Rank.SEVEN, Rank.EIGHT, Rank.NINE, Rank.JACK, Rank.QUEEN, Rank.KING, Rank.TEN, Rank.ACE))


class Ranking:
    """An order as tables, for one pack and trump suit. `over` has all that beats a card, `higher` only its suit."""

    def __init__(self, order: Order, pack: Sequence[Card], trump: Suit | None) -> None:
        suits = {card: order.suit_of(card, trump) for card in pack}
        self.height = height = {card: order.height(card, trump) for card in pack}
        self.trumps = frozenset(card for card in pack if suits[card] is trump and order.suits_count)
        self.suit = {card: frozenset(one for one in pack if suits[one] is suits[card]) for card in pack}
        self.higher = {card: frozenset(one for one in self.suit[card] if height[one] > height[card]) for card in pack}
        self.over = {card: self.higher[card] | (self.trumps - self.suit[card]) for card in pack}


class Duty(NamedTuple):
    """It binds a player who has one of its `cards`, except that one of the `excused` will do too."""

    name: str  # in messages
    cards: frozenset[Card]
    excused: frozenset[Card] = frozenset()
    name_if_excused: str = ""


DutyRule: TypeAlias = Callable[[Ranking, Card, Card], Duty]
"""From the card led and the best card so far. A game lists its rules in the order in which they narrow the choice."""


def follow_suit(ranking: Ranking, led: Card, best: Card) -> Duty:
    return Duty("follow", ranking.suit[led])


def follow_suit_or_trump(ranking: Ranking, led: Card, best: Card) -> Duty:
    return Duty("follow", ranking.suit[led], ranking.trumps, "follow_or_trump")


def trump_if_void(ranking: Ranking, led: Card, best: Card) -> Duty:
    return Duty("trump", ranking.trumps)


def head_the_trick(ranking: Ranking, led: Card, best: Card) -> Duty:
    return Duty("head", ranking.over[best])
