"""Trick games that turn up a card for trumps, and settle something about it before the first lead."""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from bonaparte_tui.engine.gesture import AnyOrder, Gesture
from bonaparte_tui.engine.message import msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.tricks.tricks import TrickGame
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.cardtable import Pile

DISCARD = "discard"


class Discard(NamedTuple):
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"{DISCARD}:{'+'.join(map(str, self.cards))}"


Move = Card | Discard | str


def discards(cards: Sequence[Card], count: int) -> list[Discard]:
    return [Discard(chosen) for chosen in combinations(cards, count)]


class Discarding(TrickGame[Discard | str]):
    """Players may put cards away face down."""

    def begin(self, referee: Referee) -> None:
        super().begin(referee)
        self.put_away: list[list[Card]] = [[] for _ in range(self.players)]

    def discard(self, move: Discard, referee: Referee) -> None:
        seat = self.to_move
        self.hands[seat] = [card for card in self.hands[seat] if card not in move.cards]
        self.put_away[seat] += move.cards
        public = msg("tricks.discards", seat=seat, count=len(move.cards))
        referee.confide([seat], msg("tricks.discards_these", seat=seat, cards=move.cards), public)

    def face_down(self, seat: int | None) -> list[list[Card]]:
        return [self.stock, *(cards for other, cards in enumerate(self.put_away) if other != seat)]

    def gesture(self, action: Move | Literal["deal"]) -> Gesture:
        return (AnyOrder(tuple(map(str, action.cards))),) if isinstance(action, Discard) else (str(action),)

    def picks_in(self, text: str) -> Sequence[str]:
        return super().picks_in(text.removeprefix(f"{DISCARD}:").replace("+", " "))

    def parse(self, text: str) -> Move | None:
        """Discards may come in any order."""
        typed = sorted(pick.upper() for pick in self.picks_in(text))
        offered = (move for move in self.actions() if isinstance(move, Discard))
        return next((move for move in offered if sorted(map(str, move.cards)) == typed), None) or super().parse(text)


class TurnedTrump(Discarding):
    """The cards that were turned up lie in `pile`."""

    def begin(self, referee: Referee) -> None:
        super().begin(referee)
        self.turn_up(referee)

    def turn_up(self, referee: Referee) -> None:
        self.pile.append(self.stock.pop())
        self.trump = self.pile[-1].suit
        referee.say("tricks.turned_up", card=self.pile[-1])

    def piles(self) -> tuple[Pile, ...]:
        return (Pile(msg("tricks.trumps"), (self.pile[-1],)),) if self.pile else super().piles()
