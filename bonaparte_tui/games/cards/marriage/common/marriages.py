"""The king and queen of a suit, announced by leading one of them."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.games.cards.common.trick_rules import CARD_POINTS, SPOUSE
from bonaparte_tui.games.cards.common.tricks import Move, TrickGame
from bonaparte_tui.kit.cards import Card, Suit, card_named

GOAL: Final = 66  # of both games of sixty-six
HALF: Final = 33
MARRY: Final = "marry"
QUIET: Final = "quiet"


class Marriage(NamedTuple):
    seat: int
    suit: Suit
    points: int


def spouse(card: Card) -> Card | None:
    return Card(card.suit, SPOUSE[card.rank], card.german) if card.rank in SPOUSE else None


class MarriageGame(TrickGame):
    card_points = CARD_POINTS
    needs_trick = True  # before a marriage counts

    def begin(self, referee: Referee) -> None:
        super().begin(referee)
        self.marriages: list[Marriage] = []

    def marriage_worth(self, suit: Suit) -> int:
        return 40 if suit is self.trump else 20

    def may_marry(self) -> bool:
        return not self.stage and not self.trick

    def weddings(self) -> dict[str, Card]:
        """The moves that announce a marriage, each with the card that it leads."""
        hand = self.hands[self.to_move] if self.may_marry() else []
        return {f"{card}:{MARRY}": card for card in hand if card.rank in SPOUSE and spouse(card) in hand}

    def moves(self) -> Sequence[Move]:
        return [*super().moves(), *self.weddings()]

    def play(self, move: Move, referee: Referee) -> None:
        if isinstance(move, str) and (card := self.weddings().get(move)):
            self.marry(card, referee)
            move = card
        super().play(move, referee)

    def marry(self, card: Card, referee: Referee) -> None:
        points = self.marriage_worth(card.suit)
        self.marriages.append(Marriage(self.to_move, card.suit, points))
        self.shown = self.shown.union(other for other in self.hands[self.to_move] if other == spouse(card))
        referee.say("marriage.announces", seat=self.to_move, count=points, suit=card.sign)

    def marriage_points(self) -> list[int]:
        points = [0] * len(self.sides)
        for seat, _, worth in self.marriages:
            if not self.needs_trick or any(self.allied(seat, taker) for taker, _ in self.tricks):
                points[self.side_of(seat)] += worth
        return points

    def deal_points(self) -> list[int]:
        return [cards + called for cards, called in zip(super().deal_points(), self.marriage_points(), strict=True)]

    def gesture(self, action: Move) -> Gesture:
        if action in self.weddings():
            return tuple(str(action).split(":"))
        return (str(action), QUIET) if action in self.weddings().values() else super().gesture(action)

    def objection(self, picks: Sequence[str]) -> Message | None:
        if picks[-1] == MARRY:
            return msg("marriage.no_marriage")
        if picks[-1] == QUIET or (len(picks) > 1 and card_named(picks[0], self.weddings().values())):
            return msg("marriage.marry_first")
        return super().objection(picks)

    def ask(self, picks: Sequence[str]) -> Prompt:
        cards = self.weddings().values()
        if picks and (card := card_named(picks[0], cards)):
            announce = Button(MARRY, msg("marriage.announce", count=self.marriage_worth(card.suit)))
            return Prompt(msg("marriage.ask_marry", card=card), (announce, Button(QUIET, msg("marriage.quiet"))))
        if cards:
            return Prompt(msg("marriage.ask_lead", cards=tuple(cards)[:2]))
        return super().ask(picks)

    def notes(self) -> tuple[Message, ...]:
        latest = self.marriages[-1:]
        return *super().notes(), *(msg("marriage.note", seat=seat, count=points) for seat, _, points in latest)
