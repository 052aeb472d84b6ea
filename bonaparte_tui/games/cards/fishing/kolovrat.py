"""Kolovrat: Casino in which the piles already won can be robbed."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.fishing.common.fishing import ACE_TO_KING, Cast, Fishing, by_rank
from bonaparte_tui.kit.cards import Card


class SpinningWheel(Fishing):
    """The top card of each opponent's pile can be taken too."""

    values = ACE_TO_KING

    def on_view(self) -> list[Card]:
        return self.lying + [pile[-1] for pile in self.won if pile]

    def within_reach(self, seat: int) -> list[Card]:
        return sorted((card for card in self.on_view() if card not in self.won[seat][-1:]), key=by_rank)

    def owner_of(self, card: Card) -> int | None:
        return next((seat for seat, pile in enumerate(self.won) if card in pile[-1:]), None)

    def haul(self, move: Cast, referee: Referee) -> None:
        robbed = [seat for seat, pile in enumerate(self.won) if pile and pile[-1] in move.catch]
        super().haul(move, referee)
        for seat in robbed:
            referee.say("kolovrat.robbed", seat=seat, card=self.won[seat][-1])
            self.won[seat] = self.won[seat][:-1]

    def objection(self, picks: Sequence[str]) -> Message | None:
        if picks[-1] in map(str, self.won[self.to_move][-1:]):
            return msg("kolovrat.own_pile")
        return super().objection(picks)


start = SpinningWheel
