"""Playing cards: the German pack of 32 and the French one of 52."""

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

    @property
    def letter(self) -> str:
        return str(self.value) if self <= 10 else "JQKA"[self - 11]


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
    """Cards sort by suit and then by rank. `str(card)` is the card's text in moves, such as `7H`."""

    suit: Suit
    rank: Rank
    german: bool = False

    def __str__(self) -> str:
        return self.rank.letter + self.suit.letter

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
        is_bell = self.german and self.suit is Suit.DIAMONDS  # the one sign that a change of suits changes
        return msg("cards.card", rank=self.corner, suit=msg("cards.german.bell") if is_bell else self.sign.symbol)


# Recorded shuffles are orders of these, so their own order must never change.
GERMAN_PACK = tuple(Card(suit, rank, german=True) for suit in Suit for rank in Rank if rank >= Rank.SEVEN)
FRENCH_PACK = tuple(Card(suit, rank) for suit in Suit for rank in Rank)


def card_named(text: str, among: Iterable[Card]) -> Card | None:
    return next((card for card in among if str(card) == text.upper()), None)
