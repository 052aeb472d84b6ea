"""Changing any of one's cards for as many from the stock."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Final

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.games.cards.marriage.scored import Phase, ScoredTricks
from bonaparte_tui.games.cards.tricks.turned import Discard, Move, discards
from bonaparte_tui.kit.cards import card_named
from bonaparte_tui.scenes.cardtable import Pile

EXCHANGE: Final = "exchange"
KEEP: Final = "keep"


class ExchangingGame(ScoredTricks):
    @abstractmethod
    def after_exchange(self, count: int, referee: Referee) -> None:
        """The mover has changed `count` cards."""

    def most_exchanged(self) -> int:
        return min(len(self.stock), self.hand_size)

    def moves(self) -> Sequence[Move]:
        if self.phase is not Phase.EXCHANGING:
            return super().moves()
        hand = self.hands[self.to_move]
        return [KEEP, *(move for count in range(self.most_exchanged()) for move in discards(hand, count + 1))]

    def play(self, move: Move, referee: Referee) -> None:
        if self.phase is not Phase.EXCHANGING:
            super().play(move, referee)
        elif isinstance(move, Discard):
            self.discard(move, referee)
            self.draw(self.to_move, len(move.cards), referee)
            self.after_exchange(len(move.cards), referee)
        else:
            referee.say("marriage.exchange.keeps", seat=self.to_move)
            self.after_exchange(0, referee)

    def gesture(self, action: Move) -> Gesture:
        is_exchange = self.phase is Phase.EXCHANGING and isinstance(action, Discard)
        return (*super().gesture(action), EXCHANGE) if is_exchange else super().gesture(action)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        if self.phase is Phase.EXCHANGING:
            if picks[-1] in (EXCHANGE, KEEP):
                return msg("marriage.exchange.pick_first" if picks[-1] == EXCHANGE else "marriage.exchange.put_back")
            if len(picks) > self.most_exchanged() and card_named(picks[-1], self.hands[self.to_move]):
                return msg("marriage.exchange.too_many", count=self.most_exchanged())
        return super().refusal(picks)

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.phase is not Phase.EXCHANGING:
            return super().ask(picks)
        buttons = Button(EXCHANGE, msg("marriage.exchange.button")), Button(KEEP, msg("marriage.exchange.keep"))
        return Prompt(msg("marriage.exchange.ask", count=self.most_exchanged()), buttons)

    def piles(self) -> tuple[Pile, ...]:
        return (self.stock_pile(), *super().piles()) if self.phase is Phase.EXCHANGING else super().piles()
