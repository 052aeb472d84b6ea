"""Oko bere: draw towards 21, against the banker."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.games.cards.common.chip_game import STAKE_BUTTONS, ChipGame
from bonaparte_tui.games.cards.common.showdown import button, points
from bonaparte_tui.games.cards.common.table import DRAW
from bonaparte_tui.games.cards.stakes.common.bank import settle, stake_refusal, stakes_open
from bonaparte_tui.kit.cards import Card, Rank
from bonaparte_tui.scenes.gaming import GamingTable, Spot

STAND = "stand"
BUST = -1
PIPS = {Rank.SEVEN: 7, Rank.EIGHT: 8, Rank.NINE: 9}


class TwentyOne(ChipGame):
    has_bank = True
    limit = 21
    dealt = 2
    values: ClassVar[Mapping[Rank, int]] = PIPS | {
        Rank.TEN: 10,
        Rank.JACK: 1,
        Rank.QUEEN: 1,
        Rank.KING: 2,
        Rank.ACE: 11,
    }

    def total(self, hand: Sequence[Card]) -> int:
        return sum(self.values[card.rank] for card in hand)

    def natural(self, hand: Sequence[Card]) -> int:
        """How far above the limit a hand ranks for what it was dealt."""
        return len(hand) == 2 and hand[0].rank is hand[1].rank is Rank.ACE

    def natural_name(self, hand: Sequence[Card]) -> Message:
        return msg("oko_bere.two_aces")

    def strength(self, hand: Sequence[Card]) -> int:
        if natural := self.natural(hand):
            return self.limit + natural
        total = self.total(hand)
        return BUST if total > self.limit else total

    def worth(self, hand: Sequence[Card]) -> Value:
        if self.natural(hand):
            return self.natural_name(hand)
        total = self.total(hand)
        return msg("oko_bere.bust", count=total) if total > self.limit else points(total)

    def open_deal(self, referee: Referee) -> None:
        self.deal_round(self.seated, self.dealt)

    @property
    def must_stake(self) -> bool:
        return self.to_move != self.dealer and not self.chips.stakes[self.to_move]

    @property
    def may_draw(self) -> bool:
        return bool(self.stock) and self.total(self.hands[self.to_move]) < self.limit

    @property
    def mid_turn(self) -> bool:
        return not self.result and bool(self.chips.stakes[self.to_move])

    def moves(self) -> Sequence[str]:
        if self.must_stake:
            return stakes_open(self)
        # A player who is bust also just says "enough", so the banker cannot tell.
        return [DRAW, STAND] if self.may_draw else [STAND]

    def play(self, move: str, referee: Referee) -> None:
        seat = self.to_move
        if self.must_stake:
            self.chips = self.chips.staked(seat, int(move))
            referee.say("oko_bere.stakes", seat=seat, count=int(move))
            return
        if move == DRAW:
            self.deal_round([seat], 1)
            if seat == self.dealer:
                referee.say("cards.draws_these", seat=seat, cards=self.hands[seat][-1])
            else:
                self.tell_drawn(seat, self.hands[seat][-1:], referee)
        else:
            referee.say("oko_bere.stands", seat=seat)
            if seat == self.dealer:
                self._compare(referee)
                return
            self.to_move = self.next_seated(seat)
            if self.to_move == self.dealer:
                self.expose([self.dealer], referee)
        if self.to_move == self.dealer:
            referee.show(self, Beat.THROW if self.may_draw else Beat.LOOK)
            if not self.may_draw:
                self._compare(referee)

    def _compare(self, referee: Referee) -> None:
        self.expose(self.punters, referee)
        bank = self.strength(self.hands[self.dealer])
        settle(self, {seat: 1 if self.strength(self.hands[seat]) > bank else -1 for seat in self.punters}, referee)

    def objection(self, picks: Sequence[str]) -> Message | None:
        if self.must_stake:
            return stake_refusal(self, picks[-1]) or msg("oko_bere.stake_first")
        if picks[-1] != DRAW:
            return None
        return msg("oko_bere.no_more", count=self.limit) if self.stock else msg("cards.stock_empty")

    def ask(self, picks: Sequence[str]) -> Prompt:
        worth = self.worth(self.hands[self.to_move])
        if self.must_stake:
            return Prompt(msg("oko_bere.ask_stake", worth=worth), STAKE_BUTTONS)
        key = "oko_bere.ask_draw" if self.may_draw else "oko_bere.ask_stand"
        buttons = button(DRAW, "stakes.draw"), button(STAND, "oko_bere.stand")
        return Prompt(msg(key, worth=worth, count=self.limit), buttons)

    def table(self, seat: int | None, picks: Sequence[str]) -> GamingTable:
        spot = Spot(msg("oko_bere.at_stake"), chips=sum(self.chips.stakes))
        if self.result:
            gain = self.gain(self.dealer)
            spot = Spot(msg("oko_bere.bank_pays" if gain < 0 else "oko_bere.bank_takes"), chips=abs(gain))
        return GamingTable(self.places(seat), (spot,))


start = TwentyOne
