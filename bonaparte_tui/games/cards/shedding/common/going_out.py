"""What the shedding games share: the first player with no cards wins."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button
from bonaparte_tui.games.cards.common.table import DRAW, MOST_TURNS, PASS, CardGame, M
from bonaparte_tui.kit.cards import Card, card_named

DRAW_BUTTON = Button(DRAW, msg("cards.draw"))
PASS_BUTTON = Button(PASS, msg("common.pass"))


class Shedding(CardGame[M]):
    def begin(self, referee: Referee) -> None:
        self.turns = 0
        self.fill_hands(self.hand_size(), self.to_move)

    def hand_size(self) -> int:
        """Unless a game says otherwise, everything is dealt."""
        return -(-len(self.pack) // self.players)

    @property
    def hand(self) -> list[Card]:
        return self.hands[self.to_move]

    def cards_left(self, seat: int) -> int:
        return len(self.hands[seat])

    def gone_out(self) -> list[int]:
        return [seat for seat in range(self.players) if not self.cards_left(seat)]

    def lay(self, card: Card, referee: Referee, wording: str = "cards.plays") -> None:
        self.hand.remove(card)
        self.pile.append(card)
        referee.mark([str(card)])
        referee.say(wording, seat=self.to_move, card=card)

    def end_turn(self, referee: Referee, next_seat: int | None = None) -> None:
        self.turns += 1
        if winners := self.gone_out():
            self.end_deal(Outcome.won(winners, self.players, msg("shedding.out", seats=tuple(winners))), referee)
        elif reason := self.why_stalled():
            self.fewest_cards_win(reason, referee)
        else:
            self.to_move = self.after(self.to_move) if next_seat is None else next_seat

    def why_stalled(self) -> Message | None:
        return msg("cards.too_long", count=MOST_TURNS) if self.turns == MOST_TURNS else None

    def fewest_cards_win(self, reason: Message, referee: Referee) -> None:
        left = [self.cards_left(seat) for seat in range(self.players)]
        self.end_deal(Outcome.by_score([int(count == min(left)) for count in left], reason), referee)

    def standing(self, seat: int) -> Message:
        return msg("cards.count", count=self.cards_left(seat))

    def objection(self, picks: Sequence[str]) -> Message | None:
        if card := card_named(picks[-1], self.hand):
            return self.why_not_card(card)
        return msg("cards.not_in_hand") if card_named(picks[-1], self.pack) else self.why_not(picks)

    def why_not_card(self, card: Card) -> Message | None:
        """The rule that keeps a card in the hand."""
        return None

    def why_not(self, picks: Sequence[str]) -> Message | None:
        """The rule against a pick that is not a card."""
        return None
