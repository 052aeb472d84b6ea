"""Baccarat: the last digit of the total counts, and anybody may call the show."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.games.cards.common.chip_game import ChipGame
from bonaparte_tui.games.cards.common.showdown import button, points
from bonaparte_tui.games.cards.common.table import DRAW
from bonaparte_tui.games.cards.stakes.common.pots import REDEAL, SHOW, best_hands, pot_table
from bonaparte_tui.kit.cards import FRENCH_PACK, Card, Rank
from bonaparte_tui.scenes.gaming import GamingTable


class Baccarat(ChipGame):
    pack = FRENCH_PACK
    price = 5
    hand_size = 5

    @staticmethod
    def total(hand: Sequence[Card]) -> int:
        return sum(1 if card.rank is Rank.ACE else card.rank if card.rank < Rank.TEN else 0 for card in hand) % 10

    def worth(self, hand: Sequence[Card]) -> Value:
        return points(self.total(hand))

    def open_deal(self, referee: Referee) -> None:
        self.is_redealt = False
        self.collect_antes(referee)
        self.deal_round(self.seated, 2)

    def moves(self) -> Sequence[str]:
        may_redeal = not self.is_redealt and self.total(self.hands[self.to_move]) == 0
        return [DRAW, SHOW, REDEAL] if may_redeal else [DRAW, SHOW]

    def play(self, move: str, referee: Referee) -> None:
        seat = self.to_move
        if move == REDEAL:
            referee.say("baccarat.redeals", seat=seat)
            self.deal_anew(referee)
            self.deal_round(self.seated, 2)
            self.is_redealt, self.to_move = True, self.seated[0]
            return
        if move == DRAW:
            self.deal_round([seat], 1)
            self.tell_drawn(seat, self.hands[seat][-1:], referee)
            if len(self.hands[seat]) < self.hand_size:
                self.to_move = self.next_seated(seat)
                return
        referee.say("stakes.calls_show" if move == SHOW else "baccarat.fifth_card", seat=seat)
        totals = {other: self.total(self.hands[other]) for other in self.seated}
        self.share_pot(best_hands(self, totals, referee), referee)

    def objection(self, picks: Sequence[str]) -> Message | None:
        return msg("baccarat.no_redeal") if picks[-1] == REDEAL else None

    def ask(self, picks: Sequence[str]) -> Prompt:
        buttons = button(DRAW, "stakes.draw"), button(SHOW, "stakes.show"), button(REDEAL, "baccarat.redeal")
        return Prompt(msg("baccarat.ask_show", worth=self.worth(self.hands[self.to_move])), buttons)

    def table(self, seat: int | None, picks: Sequence[str]) -> GamingTable:
        return pot_table(self, seat)


start = Baccarat
