"""Šavle: stake on whether a named card falls to the left or to the right."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.games.cards.stakes.common.naming import name_card, nameable, naming_grid, reshuffled, unnamed
from bonaparte_tui.games.cards.stakes.common.two_sides import TwoSides
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.gaming import GamingTable, Spot


class Sabre(TwoSides):
    sides = ("left", "right")

    def open_deal(self, referee: Referee) -> None:
        super().open_deal(referee)
        self.named: Card | None = None

    def moves(self) -> Sequence[str]:
        return super().moves() if self.named else nameable(self.stock)

    def play(self, move: str, referee: Referee) -> None:
        if self.named:
            super().play(move, referee)
        else:
            self.named = name_card(self, move, referee)

    def turn_cards(self, referee: Referee) -> str:
        assert self.named
        while self.named not in self.pile[-1:]:
            self.pile.append(self.stock.pop())
            referee.show(self, Beat.STEP)
        side = self.sides[(len(self.pile) - 1) % 2]
        referee.say("savle.falls", card=self.named, side=msg(f"stakes.side.{side}"))
        return side

    def secrets(self, seat: int | None) -> list[Card]:
        return unnamed(self.stock, self.named)

    def resample(self, seat: int, chance: Chance) -> Self:
        return reshuffled(self, chance)

    def objection(self, picks: Sequence[str]) -> Message | None:
        return super().objection(picks) if self.named else msg("savle.name_first")

    def ask(self, picks: Sequence[str]) -> Prompt:
        return super().ask(picks) if self.named else Prompt(msg("savle.ask_name"))

    def table(self, seat: int | None, picks: Sequence[str]) -> GamingTable:
        if not self.named:
            return GamingTable(self.places(seat), grid=naming_grid(self), banner=msg("savle.which"), has_hands=False)
        left, right = (self._heap(self.side_spot(side), self.pile[first::2]) for first, side in enumerate(self.sides))
        banner = msg("savle.where", card=self.named)
        if self.winning:
            banner = msg("savle.falls", card=self.named, side=msg(f"stakes.side.{self.winning}"))
        sought = Spot(msg("savle.sought"), (self.named,))
        return GamingTable(self.places(seat), (left, sought, right), banner=banner, has_hands=False)

    @staticmethod
    def _heap(field: Spot, cards: list[Card]) -> Spot:
        return replace(field, faces=tuple(cards[-3:]), sign=None) if cards else field


start = Sabre
