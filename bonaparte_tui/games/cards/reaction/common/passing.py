"""Games in which one card travels round the table."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.common.table import CardGame
from bonaparte_tui.kit.cards import Card, card_named
from bonaparte_tui.scenes.cardtable import CardTable, Pile

MEMORY = 6  # how many of the cards last received a player has in mind


class Passing(CardGame[Card | str]):
    def begin(self, referee: Referee) -> None:
        self.fill_hands(len(self.pack) // self.players, self.to_move)
        self.passes = 0
        self.received: list[tuple[Card, ...]] = [()] * self.players
        self.laid_down: int | None = None  # whose hand lies open on the table

    def pass_on(self, card: Card, referee: Referee) -> None:
        seat, next_seat = self.to_move, self.after(self.to_move)
        self.hands[seat].remove(card)
        self.receive(next_seat, [card])
        self.received[next_seat] = (*self.received[next_seat], card)[-MEMORY:]
        if referee.listening:
            secret = msg("reaction.passes_this", seat=seat, card=card)
            referee.confide([seat, next_seat], secret, msg("reaction.passes", seat=seat))
        self.to_move = next_seat
        self.passes += 1

    def sees_hand(self, viewer: int | None, seat: int) -> bool:
        return seat in (viewer, self.laid_down)

    def objection(self, picks: Sequence[str]) -> Message | None:
        is_stray = card_named(picks[-1], self.pack) and not card_named(picks[-1], self.hands[self.to_move])
        return msg("cards.not_in_hand") if is_stray else None

    def table(self, seat: int | None, picks: Sequence[str]) -> CardTable:
        if self.laid_down is not None:
            piles = [Pile(msg("reaction.laid_down", seat=self.laid_down), tuple(self.hands[self.laid_down]))]
        elif (
            seat == self.to_move and (last := self.received[self.to_move][-1:]) and last[0] in self.hands[self.to_move]
        ):
            piles = [Pile(msg("reaction.came"), last)]
        else:
            piles = [Pile(msg("reaction.travels"), (None,))]
        return CardTable(self.fans(seat), tuple(piles), hand=() if seat == self.laid_down else self.hand_of(seat))
