"""Draw poker: five cards, a round of betting, one draw and another round."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from bonaparte_tui.engine.gesture import AnyOrder, Gesture
from bonaparte_tui.engine.message import msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.games.cards.common.table import DRAW
from bonaparte_tui.games.cards.poker.common.betting import Poker
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.gaming import GamingTable


def draw_text(cards: Sequence[Card]) -> str:
    return ":".join([DRAW, *map(str, sorted(cards))])


class DrawPoker(Poker):
    def open_deal(self, referee: Referee) -> None:
        self.muck: list[Card] = []
        self.drawing: list[int] = []
        self.changed: dict[int, int] = {}  # how many cards each seat drew
        super().open_deal(referee)

    def go_on(self, referee: Referee) -> None:
        if self.rounds == 0:
            self.deal_round(self.seated, 5)
            self.start_betting(self.seated[0], referee)
        elif self.rounds == 2:
            self.show_down(referee)
        elif self.could_bet and not self.bets:
            referee.say("poker.log.nobody_opens")
            self.share_pot(self.live if self.deal_number == self.deals else [], referee)
        else:
            self.drawing = self.live[:]
            self.to_move = self.drawing[0]

    @property
    def topic(self) -> str:
        return "drawing" if self.drawing else ""

    def moves(self) -> Sequence[str]:
        if not self.drawing:
            return super().moves()
        hand = sorted(self.hands[self.to_move])
        return list(dict.fromkeys(draw_text(cards) for count in range(6) for cards in combinations(hand, count)))

    def play(self, move: str, referee: Referee) -> None:
        if not self.drawing:
            super().play(move, referee)
            return
        seat, hand = self.drawing.pop(0), self.hands[self.to_move]
        thrown = [hand.pop(list(map(str, hand)).index(name)) for name in move.split(":")[1:]]
        if len(thrown) > len(self.stock):
            self.stock, self.muck = referee.chance.shuffled(sorted(self.muck)) + self.stock, []
            referee.say("cards.new_stock")
        self.deal_round([seat], len(thrown))
        self.muck += thrown
        self.changed[seat] = len(thrown)
        self.said[seat] = msg("poker.said.draw", count=len(thrown))
        referee.say("poker.log.draw" if thrown else "poker.log.stands", seat=seat, count=len(thrown))
        if self.drawing:
            self.to_move = self.drawing[0]
        else:
            self.start_betting(self.seated[0], referee)

    def face_down(self, seat: int | None) -> list[list[Card]]:
        return [self.stock, self.muck]

    def gesture(self, action: str) -> Gesture:
        verb, *cards = action.split(":")
        return (AnyOrder(tuple(cards)), DRAW) if verb == DRAW and cards else super().gesture(action)

    def parse(self, text: str) -> str | None:
        """The cards of a draw may come in any order."""
        parts = sorted(text.upper().split(":"))
        return next((move for move in self.actions() if sorted(move.upper().split(":")) == parts), None)

    def table(self, seat: int | None, picks: Sequence[str]) -> GamingTable:
        is_drawing = bool(self.drawing) and seat == self.to_move
        return replace(super().table(seat, picks), picks_cards=is_drawing, holds_cards=seat is not None)

    def ask(self, picks: Sequence[str]) -> Prompt:
        if not self.drawing:
            return super().ask(picks)
        label = msg("poker.draw", count=len(picks)) if picks else msg("poker.stand")
        return Prompt(msg("poker.ask_draw"), (Button(DRAW, label),))


start = DrawPoker
