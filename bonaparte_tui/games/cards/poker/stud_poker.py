"""Stud Poker: one card down and four up, with a round of betting after each open one."""

from typing import TypeAlias

from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.poker.common.betting import Poker
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.faces import Face

Streets: TypeAlias = tuple[tuple[int, int], ...]  # the cards dealt down and up before each round
FIVE_CARDS = ((1, 1), (0, 1), (0, 1), (0, 1))


class Stud(Poker):
    def __init__(self, setup: Setup, referee: Referee, streets: Streets = FIVE_CARDS) -> None:
        self.streets = streets
        super().__init__(setup, referee)

    def open_deal(self, referee: Referee) -> None:
        self.open_cards: list[tuple[Card, ...]] = [()] * self.players
        super().open_deal(referee)

    def go_on(self, referee: Referee) -> None:
        if self.rounds == len(self.streets):
            self.show_down(referee)
            return
        down, up = self.streets[self.rounds]
        self.deal_round(self.live, down + up)
        for seat in self.live * bool(up):
            cards = tuple(self.hands[seat][-up:])
            self.open_cards[seat] += cards
            self.shown = self.shown.union(cards)
            referee.say("poker.log.gets", seat=seat, cards=cards)
        self.start_betting(max(self.live, key=lambda seat: self.strength_of(self.open_cards[seat])), referee)

    def faces(self, seat: int, viewer: int | None) -> tuple[Face, ...]:
        hole = sorted(card for card in self.hands[seat] if card not in self.open_cards[seat])
        return (*(card if self.sees_hand(viewer, seat) else None for card in hole), *self.open_cards[seat])


start = Stud
