"""Cards are laid on one pile, and their values add up."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.common.table import CardGame, M
from bonaparte_tui.kit.cards import Card, Rank, card_named
from bonaparte_tui.scenes.total import Total

CARDS_IN_SIGHT = 3


class RunningTotal(CardGame[M]):
    values: ClassVar[Mapping[Rank, int]]
    total: int

    @abstractmethod
    def caption(self) -> Message:
        """What the total means."""

    @property
    def is_alarming(self) -> bool:
        return False

    def value(self, card: Card) -> int:
        return self.values[card.rank]

    def add(self, card: Card, referee: Referee) -> None:
        self.hands[self.to_move].remove(card)
        self.pile.append(card)
        self.total += self.value(card)
        if referee.listening:
            referee.say("totals.plays", seat=self.to_move, card=card, total=self.total)
            referee.mark([card.pick])

    def objection(self, picks: Sequence[str]) -> Message | None:
        is_held = card_named(picks[-1], self.hands[self.to_move])
        return msg("cards.not_in_hand") if card_named(picks[-1], self.pack) and not is_held else None

    def table(self, seat: int | None, picks: Sequence[str]) -> Total:
        hand = tuple(sorted(self.hand_of(seat), key=self.value))
        values = tuple(f"{self.value(card):+}" if self.value(card) else "0" for card in hand)
        latest = tuple(self.pile[-CARDS_IN_SIGHT:])
        return Total(self.fans(seat), latest, self.total, self.caption(), self.is_alarming, hand, values)
