"""Rychlé prší: cards of one rank go down together, and only a svršek closes the game."""

from collections.abc import Sequence
from itertools import combinations, permutations
from typing import Literal

from bonaparte_tui.engine.gesture import AnyOrder, Gesture
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.games.cards.shedding.prsi import Lay, Move, Prsi
from bonaparte_tui.kit.cards import Rank, card_named


class QuickPrsi(Prsi):
    hand_size = 6

    def begin(self, referee: Referee) -> None:
        super().begin(referee)
        self.stops = int(self.must_stand)  # how many players the aces have yet to stop
        self.stopper: int | None = None

    def lays(self) -> list[Lay]:
        hand, lays = self.hands[self.to_move], []
        for first in filter(self.playable, hand):
            is_queen = first.rank is Rank.QUEEN
            # After queens the named suit counts, so their order does not.
            alike = [card for card in hand if card.rank is first.rank and (card > first if is_queen else card != first)]
            for count in range(min(len(alike) + 1, len(hand) - (not is_queen))):
                for others in (combinations if is_queen else permutations)(alike, count):
                    *under, top = first, *others
                    lays.append(Lay(top, under=tuple(under)))
        return lays

    def play(self, move: Move, referee: Referee) -> None:
        self.stops = max(self.stops - 1, 0)
        if isinstance(move, Lay) and move.card.rank is Rank.ACE:
            self.stops, self.stopper = self.stops + len(move.cards), self.to_move
        super().play(move, referee)
        if self.to_move == self.stopper:
            self.stops = 0
        self.must_stand = self.stops > 0

    def gesture(self, action: Move | Literal["deal"]) -> Gesture:
        if not isinstance(action, Lay):
            return (action,)
        cards = tuple(map(str, action.cards))
        if action.card.rank is not Rank.QUEEN:
            return cards
        return (AnyOrder(cards),) if action.named is None else (AnyOrder(cards), action.named.letter)

    def parse(self, text: str) -> Move | Literal["deal"] | None:
        """Queens may be written in any order."""
        picks = sorted(self.picks_in(text.upper()))
        queens = (move for move in self.actions() if isinstance(move, Lay) and move.card.rank is Rank.QUEEN)
        return next((lay for lay in queens if sorted(self.picks_in(str(lay))) == picks), None) or super().parse(text)

    def objection(self, picks: Sequence[str]) -> Message | None:
        hand = self.hands[self.to_move]
        first, card = card_named(picks[0], hand), card_named(picks[-1], hand)
        if first and card and self.playable(first):
            if card.rank is not first.rank:
                return msg("rychle_prsi.same_rank")
            if len(picks) == len(hand):
                return msg("rychle_prsi.queen_closes")
        return super().objection(picks)

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.is_naming(picks):
            queens = sum(card.rank is Rank.QUEEN for card in self.hands[self.to_move])
            return Prompt(msg("rychle_prsi.ask_add_or_name")) if queens > len(picks) else super().ask(picks)
        return Prompt(msg("rychle_prsi.ask_add")) if picks else super().ask(picks)

    def notes(self) -> tuple[Message, ...]:
        return (msg("rychle_prsi.stops", count=self.stops),) if self.stops > 1 else super().notes()


start = QuickPrsi
