"""Games in which the best hand takes the pot."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from bonaparte_tui.engine.gesture import Forfeit
from bonaparte_tui.engine.message import Value, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.games.cards.common.chip_game import ChipGame
from bonaparte_tui.games.cards.common.showdown import all_points, best_of, button, points
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.gaming import GamingTable, Place, Spot

PAY, FOLD, SHOW, REDEAL = "pay", "fold", "show", "bakarat"


def best_hands(game: ChipGame, strengths: dict[int, Any], referee: Referee) -> list[int]:
    """A player who is left alone shows nothing."""
    if len(strengths) > 1:
        game.expose(strengths, referee)
    return best_of(strengths)


def pot_table(game: ChipGame, viewer: int | None, folded: Collection[int] = ()) -> GamingTable:
    """Each place shows what it has paid in so far."""

    def shown(place: Place) -> Place:
        if place.seat in folded:
            return replace(place, faces=(), note=msg("stakes.folded"), is_out=True)
        return place if game.result else replace(place, stake=-game.gain(place.seat))

    pot = Spot(msg("stakes.pot_won"), chips=game.pot_won) if game.result and game.result.winners else game.pot_spot()
    return GamingTable(tuple(map(shown, game.places(viewer))), (pot,))


class PayOrFold(ChipGame):
    """Three or four of a rank beat any sum."""

    hand_size: int  # at most
    stake: int
    waiting: list[int]  # who has yet to pay or fold in this round

    def begin(self, referee: Referee) -> None:
        self.folded: frozenset[int] = frozenset()
        super().begin(referee)

    @property
    def live(self) -> list[int]:
        return [seat for seat in self.seated if seat not in self.folded]

    def best_hands(self, referee: Referee) -> list[int]:
        return best_hands(self, {seat: self.strength(self.hands[seat]) for seat in self.live}, referee)

    def hand_points(self, hand: Sequence[Card]) -> int:
        return all_points(hand)

    def strength(self, hand: Sequence[Card]) -> tuple[int, int]:
        rank, count = Counter(card.rank for card in hand).most_common(1)[0]
        return (count, rank) if count > 2 else (0, self.hand_points(hand))

    def worth(self, hand: Sequence[Card]) -> Value:
        alike, value = self.strength(hand)
        if alike:
            return msg("stakes.alike", count=alike, rank=next(card for card in hand if card.rank == value).corner)
        return points(value)

    def start_round(self, seats: list[int]) -> None:
        self.waiting, self.to_move = seats[:], seats[0]

    def answer(self, move: str, referee: Referee) -> None:
        seat = self.waiting.pop(0)
        if move == PAY:
            self.chips = self.chips.paid_in(seat, self.stake)
            referee.say("stakes.pays", seat=seat, count=self.stake)
        else:
            self.folded |= {seat}
            referee.say("stakes.folds", seat=seat)
        if self.waiting:
            self.to_move = self.waiting[0]

    def moves(self) -> Sequence[str]:
        return [PAY, FOLD]

    def forfeit(self, action: str) -> Forfeit | None:
        return Forfeit.DEAL if action == FOLD else None

    def ask(self, picks: Sequence[str]) -> Prompt:
        text = msg("stakes.ask_pay", worth=self.worth(self.hands[self.to_move]), count=self.stake)
        return Prompt(text, (button(PAY, "stakes.pay", count=self.stake), button(FOLD, "stakes.fold")))

    def table(self, seat: int | None, picks: Sequence[str]) -> GamingTable:
        return pot_table(self, seat, self.folded)
