"""Mrtvý: a card is named dead, and whoever turns it up drops out."""

from collections.abc import Iterable, Sequence
from typing import Self

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.games.cards.stakes.common.knockout import Knockout
from bonaparte_tui.games.cards.stakes.common.naming import name_card, nameable, naming_grid, reshuffled, unnamed
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.gaming import Cell, GamingTable


class DeadCard(Knockout):
    """The stock lies spread out over the places that are not yet turned, its top card first."""

    def begin(self, referee: Referee) -> None:
        self.standing_seats = list(range(self.players))
        self.turned: dict[int, Card] = {}
        self.named: Card | None = None

    def elsewhere(self) -> Iterable[Card]:
        return self.turned.values()

    def _covered(self) -> list[int]:
        return [place for place in range(1, len(self.pack) + 1) if place not in self.turned]

    def moves(self) -> Sequence[str]:
        return [str(place) for place in self._covered()] if self.named else nameable(self.stock)

    def play(self, move: str, referee: Referee) -> None:
        seat = self.to_move
        if not self.named:
            self.named = name_card(self, move, referee)
        else:
            card = self.stock.pop(-1 - self._covered().index(int(move)))
            self.turned[int(move)] = card
            referee.say("mrtvy.turns", seat=seat, card=card)
            referee.mark([move])
            if card == self.named:
                self._find_dead(seat, referee)
                return
        self.to_move = next(other for other in self.round_from(self.after(seat)) if other in self.standing_seats)

    def _find_dead(self, seat: int, referee: Referee) -> None:
        if not self.stock:
            self.end_deal(Outcome.won([seat], self.players, msg("mrtvy.last_card", seat=seat)), referee)
            return
        self.standing_seats.remove(seat)
        referee.say("mrtvy.finds_dead", seat=seat)
        if len(left := self.standing_seats) == 1:
            self.end_deal(Outcome.won(left, self.players, msg("mrtvy.last_left", seat=left[0])), referee)
        else:
            referee.show(self, Beat.LOOK)
            self.named = None

    def secrets(self, seat: int | None) -> list[Card]:
        return unnamed(self.stock, self.named)

    def resample(self, seat: int, chance: Chance) -> Self:
        return reshuffled(self, chance)

    def objection(self, picks: Sequence[str]) -> Message | None:
        return msg("mrtvy.pick_covered" if self.named else "mrtvy.name_covered")

    def ask(self, picks: Sequence[str]) -> Prompt:
        return Prompt(msg("mrtvy.ask_cover", card=self.named) if self.named else msg("mrtvy.ask_dead"))

    def table(self, seat: int | None, picks: Sequence[str]) -> GamingTable:
        if not self.named:
            grid, banner = naming_grid(self), msg("mrtvy.which_dead")
        else:
            cards = ((place, self.turned.get(place)) for place in range(1, len(self.pack) + 1))
            grid = tuple(Cell(str(place), card, is_spent=card not in (None, self.named)) for place, card in cards)
            key = "mrtvy.dead_is" if self.named in self.stock else "mrtvy.dead_found"
            banner = msg(key, card=self.named, count=len(self.stock))
        return GamingTable(self.places(seat), grid=grid, banner=banner, has_hands=False)


start = DeadCard
