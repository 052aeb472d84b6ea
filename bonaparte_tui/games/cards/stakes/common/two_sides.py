"""Games in which one stakes on one of two sides, and the banker turns cards."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from bonaparte_tui.engine.gesture import AnyOrder, Gesture
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.games.cards.common.chip_game import STAKE_BUTTONS, ChipGame
from bonaparte_tui.games.cards.common.showdown import button
from bonaparte_tui.games.cards.stakes.common.bank import settle, stake_refusal, stakes_open
from bonaparte_tui.scenes.gaming import Place, Spot

TURN = "turn"


class TwoSides(ChipGame):
    has_bank = True
    sides: tuple[str, str]

    @abstractmethod
    def turn_cards(self, referee: Referee) -> str | None:
        """Returns the side that wins, if either does."""

    def open_deal(self, referee: Referee) -> None:
        self.bets: dict[int, tuple[str, int]] = {}
        self.winning: str | None = None

    def moves(self) -> Sequence[str]:
        if self.to_move == self.dealer:
            return [TURN]
        return [f"{side}:{stake}" for side in self.sides for stake in stakes_open(self)]

    def gesture(self, action: str) -> Gesture:
        return (AnyOrder(tuple(action.split(":"))),) if ":" in action else (action,)

    def play(self, move: str, referee: Referee) -> None:
        if move == TURN:
            self.winning = winning = self.turn_cards(referee)
            odds = {seat: 1 if side == winning else -1 if winning else 0 for seat, (side, _) in self.bets.items()}
            settle(self, odds, referee)
            return
        side, stake = move.split(":")
        self.bets[self.to_move] = side, int(stake)
        self.chips = self.chips.staked(self.to_move, int(stake))
        referee.say("stakes.bets", seat=self.to_move, count=int(stake), side=msg(f"stakes.side.{side}"))
        self.to_move = self.next_seated(self.to_move)

    def objection(self, picks: Sequence[str]) -> Message | None:
        return msg("stakes.banker_no_bet") if self.to_move == self.dealer else stake_refusal(self, picks[-1])

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.to_move == self.dealer:
            return Prompt(msg("stakes.ask_turn"), (button(TURN, "stakes.turn"),))
        if picks and picks[0] in self.sides:
            return Prompt(msg("stakes.ask_amount", side=msg(f"stakes.side.{picks[0]}")), STAKE_BUTTONS)
        sides = tuple(msg(f"stakes.side.{side}") for side in self.sides)
        return Prompt(msg("stakes.ask_side" if picks else "stakes.ask_bet", sides=sides), STAKE_BUTTONS)

    def place(self, seat: int, viewer: int | None) -> Place:
        place = super().place(seat, viewer)
        return replace(place, note=msg(f"stakes.side.{self.bets[seat][0]}")) if seat in self.bets else place

    def side_spot(self, side: str) -> Spot:
        chips = sum(stake for chosen, stake in self.bets.values() if chosen == side)
        return Spot(msg(f"stakes.side.{side}"), pick=side, chips=chips, sign="", is_lit=side == self.winning)
