"""Ferbl: pay for two cards and for two more, then raise or call the show."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.common.showdown import all_points, button, suit_points
from bonaparte_tui.games.cards.stakes.common.pots import SHOW, PayOrFold
from bonaparte_tui.kit.cards import Card

RAISES = range(1, 6)
MOST_RAISES = 4


class Ferbl(PayOrFold):
    price = 4  # the opening stake, for two cards and again for four
    hand_size = 4

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.by_suit = setup.options["rules"] == "standard"
        super().__init__(setup, referee)

    def hand_points(self, hand: Sequence[Card]) -> int:
        return max(suit_points(hand)) if self.by_suit else all_points(hand)

    def open_deal(self, referee: Referee) -> None:
        self.stake, self.raises = 2, 0
        self.deal_round(self.seated, 2)
        self.start_round(self.seated)

    @property
    def most_raise(self) -> int:
        """Nobody is pushed out by a stake that they cannot pay."""
        return min(self.chips.purses[seat] for seat in self.live) - self.stake

    def moves(self) -> Sequence[str]:
        if self.waiting:
            return super().moves()
        return [SHOW, *(str(step) for step in RAISES if step <= self.most_raise)]

    def play(self, move: str, referee: Referee) -> None:
        seat = self.to_move
        if move == SHOW:
            referee.say("stakes.calls_show", seat=seat)
            self.share_pot(self.best_hands(referee), referee)
        elif self.waiting:
            self.answer(move, referee)
            self._go_on(seat, referee)
        else:
            self.stake += int(move)
            self.raises += 1
            self.chips = self.chips.paid_in(seat, self.stake)
            referee.say("ferbl.raises", seat=seat, count=self.stake)
            self.start_round([other for other in self.round_from(seat)[1:] if other in self.live])

    def _go_on(self, seat: int, referee: Referee) -> None:
        live = self.live
        if len(live) == 1 or (not self.waiting and self.raises == MOST_RAISES):
            self.share_pot(self.best_hands(referee), referee)
        elif not self.waiting and len(self.hands[live[0]]) < self.hand_size:
            self.deal_round(live, 2)
            referee.say("ferbl.two_more")
            self.start_round(live)
        elif not self.waiting:
            self.to_move = next(other for other in reversed(self.round_from(self.after(seat))) if other in live)

    def objection(self, picks: Sequence[str]) -> Message | None:
        if not (picks[-1].isdecimal() or picks[-1] == SHOW):
            return None
        return msg("ferbl.pay_first") if self.waiting else msg("ferbl.raise_range")

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.waiting:
            return super().ask(picks)
        steps = tuple(button(str(step), "ferbl.step", count=step) for step in RAISES)
        text = msg("ferbl.ask_raise", worth=self.worth(self.hands[self.to_move]), count=self.stake)
        return Prompt(text, (button(SHOW, "stakes.show"), *steps))

    def notes(self) -> tuple[Message, ...]:
        return (msg("ferbl.stake_now", count=self.stake, raises=self.raises, most=MOST_RAISES),)


start = Ferbl
