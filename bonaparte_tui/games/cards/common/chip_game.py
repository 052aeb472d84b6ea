"""A match of several deals for chips."""

from abc import abstractmethod
from collections import Counter
from dataclasses import replace
from typing import Any

from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.common.showdown import ShowdownGame, button
from bonaparte_tui.games.common.chips import Chips
from bonaparte_tui.scenes.gaming import Place, Spot

STAKES = range(1, 11)
STAKE_BUTTONS = tuple(button(str(stake), "stakes.number", count=stake) for stake in STAKES)


class ChipGame(ShowdownGame[str]):
    price = 1  # who has less than this before a deal is out
    has_bank = False  # which the dealer holds

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.chips = Chips.handed_out(setup.players)
        self.dealer = setup.players - 2  # the first deal moves it on to the last seat
        super().__init__(setup, referee)

    @abstractmethod
    def open_deal(self, referee: Referee) -> None: ...

    def begin(self, referee: Referee) -> None:
        self.dealer = self.chips.able_to_pay(self.price, after=self.dealer)[0]
        self.seated = self.chips.able_to_pay(self.price, after=self.dealer)  # the dealer comes last
        self.purses_before = self.chips.purses
        self.to_move = self.seated[0]
        self.open_deal(referee)

    @property
    def punters(self) -> list[int]:
        return self.seated[:-1]

    def next_seated(self, seat: int) -> int:
        return self.seated[(self.seated.index(seat) + 1) % len(self.seated)]

    def deal_round(self, seats: list[int], count: int) -> None:
        """Cards stay in the order in which they came."""
        for seat in seats * count:
            self.hands[seat].append(self.stock.pop())

    def collect_antes(self, referee: Referee) -> None:
        for seat in self.seated:
            self.chips = self.chips.paid_in(seat, self.price)
        referee.say("stakes.antes", count=self.price)

    def gain(self, seat: int) -> int:
        return self.chips.purses[seat] - self.purses_before[seat]

    def share_pot(self, winners: list[int], referee: Referee) -> None:
        if winners and self.chips.pot:
            referee.say("stakes.takes_pot", seats=tuple(winners), count=self.chips.pot // len(winners))
        shared = self.chips.shared(winners)
        self.chips, self.pot_won = shared, self.chips.pot - shared.pot
        if self.chips.pot:
            referee.say("stakes.pot_stays", count=self.chips.pot)
        self.close_deal(winners, referee)

    def close_deal(self, winners: list[int], referee: Referee) -> None:
        self.end_deal(Outcome.won(winners, self.players, msg("stakes.most_chips")), referee)
        for seat in self.seated:
            if self.chips.purses[seat] < self.price:
                referee.say("stakes.broke", seat=seat)
        if not self.is_over:
            self.to_move = self.chips.able_to_pay(self.price, after=self.dealer)[0]

    def is_last_deal(self) -> bool:
        return len(self.chips.able_to_pay(self.price)) < 2

    def match_result(self, last_deal: Outcome) -> Outcome:
        return Outcome.by_score(self.chips.purses, last_deal.reason)

    def standing_in_match(self, seat: int) -> Value:
        return msg("stakes.purse", count=self.chips.purses[seat])

    def place(self, seat: int, viewer: int | None) -> Place:
        place = replace(super().place(seat, viewer), purse=self.chips.purses[seat], stake=self.chips.stakes[seat])
        place = replace(place, is_bank=self.has_bank and seat == self.dealer)
        if seat not in self.seated:
            return replace(place, note=msg("stakes.out"), is_out=True)
        return replace(place, gain=self.gain(seat)) if self.result else place

    def notes(self) -> tuple[Message, ...]:
        return (msg("stakes.banker", seat=self.dealer),) if self.has_bank else ()

    def pot_spot(self) -> Spot:
        return Spot(msg("stakes.pot"), chips=self.chips.pot)

    def equipment(self) -> Counter[Any]:
        return super().equipment() + self.chips.counted()
