"""Playing cards: the German pack of 32, the French one of 52, and two of those with jokers."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from bonaparte_tui.engine.message import Message, msg


class Suit(IntEnum):
    """In the German pack these are červené, kule, zelené and žaludy."""

    HEARTS = 0
    DIAMONDS = 1
    SPADES = 2
    CLUBS = 3

    @property
    def letter(self) -> str:
        return "HDSC"[self]

    @property
    def is_red(self) -> bool:
        return self < 2


class Rank(IntEnum):
    """In the German pack the jack is the spodek and the queen the svršek."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14
    JOKER = 15

    @property
    def letter(self) -> str:
        return str(self.value) if self <= 10 else ("J", "Q", "K", "A", "JK")[self - 11]


RANKS = tuple(rank for rank in Rank if rank is not Rank.JOKER)


class SuitSign(NamedTuple):
    """A suit as one of the packs draws and names it."""

    suit: Suit
    german: bool

    def __str__(self) -> str:
        return self.suit.letter

    @property
    def symbol(self) -> str:
        return ("♥●♠♣" if self.german else "♥♦♠♣")[self.suit]

    def message(self) -> Message:
        return msg(f"cards.{'german' if self.german else 'french'}.{self.suit.letter}")


class Card(NamedTuple):
    """Cards sort by suit and then by rank. `str(card)` is the card's text in moves, such as `7H`.

    A joker is filed under clubs, so that it sorts last: ask `is_joker` before asking for its suit.
    """

    suit: Suit
    rank: Rank
    german: bool = False
    copy: int = 0  # from 1, in a pack that has the card more than once

    def __str__(self) -> str:
        return self.rank.letter if self.is_joker else self.rank.letter + self.suit.letter

    @property
    def is_joker(self) -> bool:
        return self.rank is Rank.JOKER

    @property
    def pick(self) -> str:
        """Tells cards that are alike apart on screen."""
        return f"{self}#{self.copy}" if self.copy else str(self)

    @property
    def sign(self) -> SuitSign:
        return SuitSign(self.suit, self.german)

    @property
    def corner(self) -> Message | str:
        """The rank as the card's corner shows it, in at most two characters."""
        if self.german and self.rank in (Rank.JACK, Rank.QUEEN):
            return msg(f"cards.german.{self.rank.letter}")
        return self.rank.letter

    def message(self) -> Message:
        if self.is_joker:
            return msg("cards.joker")
        is_bell = self.german and self.suit is Suit.DIAMONDS  # the one sign that a change of suits changes
        return msg("cards.card", rank=self.corner, suit=msg("cards.german.bell") if is_bell else self.sign.symbol)


# Recorded shuffles are orders of these, so their own order must never change.
GERMAN_PACK = tuple(Card(suit, rank, german=True) for suit in Suit for rank in RANKS if rank >= Rank.SEVEN)
FRENCH_PACK = tuple(Card(suit, rank) for suit in Suit for rank in RANKS)
JOKERS = tuple(Card(Suit.CLUBS, Rank.JOKER, copy=copy) for copy in (1, 2, 3, 4))
DOUBLE_PACK = (*(card._replace(copy=copy) for card in FRENCH_PACK for copy in (1, 2)), *JOKERS)


def card_named(text: str, among: Iterable[Card]) -> Card | None:
    return next((card for card in among if str(card) == text.upper()), None)
