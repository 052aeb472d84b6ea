"""Kvarteto: ask the others for the cards that complete a four."""

from collections.abc import Sequence
from typing import NamedTuple

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.games.cards.collecting.common.sets import Collecting
from bonaparte_tui.kit.cards import Card, Rank, card_named
from bonaparte_tui.scenes.cardtable import CardTable
from bonaparte_tui.scenes.families import Families
from bonaparte_tui.scenes.packs import seat_pick


class Request(NamedTuple):
    card: Card
    seat: int

    def __str__(self) -> str:
        return f"{self.card}:{seat_pick(self.seat)}"


class HappyFamilies(Collecting[Request]):
    def begin(self, referee: Referee) -> None:
        self.collects: list[frozenset[Rank]] = [frozenset()] * self.players  # what asking has shown a hand to hold
        super().begin(referee)

    def wanted(self) -> list[Card]:
        hand = self.hands[self.to_move]
        ranks = {card.rank for card in hand}
        return [card for card in self.pack if card.rank in ranks and card not in hand]

    def moves(self) -> list[Request]:
        others = self.holders(self.to_move)[1:]
        return [Request(card, seat) for card in self.wanted() for seat in others]

    def play(self, move: Request, referee: Referee) -> None:
        seat, (card, asked) = self.to_move, move
        has_it = card in self.hands[asked]
        # The card is only spoken of: where it lies may well stay a secret.
        referee.say("kvarteto.asks", seat=seat, card=card.message())
        referee.say("kvarteto.gives" if has_it else "kvarteto.has_not", seat=asked)
        self.collects[seat] |= {card.rank}
        self.lacks[seat] |= {card}
        self.lacks[asked] |= {card}
        if has_it:
            self.hands[asked].remove(card)
            self.collects[asked] -= {card.rank}
            self.receive(seat, [card], openly=True)
            referee.mark([str(card)])
            self.lay_sets(seat, [card.rank], referee)
        self.turns += 1
        self.go_on(seat if has_it else asked, referee)

    def objection(self, picks: Sequence[str]) -> Message | None:
        if card := card_named(picks[-1], self.pack):
            if card in self.hands[self.to_move]:
                return msg("kvarteto.held")
            return None if card in self.wanted() else msg("kvarteto.own_ranks")
        if picks[-1] not in map(seat_pick, range(self.players)):
            return None
        return msg("kvarteto.card_first" if len(picks) == 1 else "kvarteto.nobody")

    def ask(self, picks: Sequence[str]) -> Prompt:
        if picks and (card := card_named(picks[0], self.pack)):
            return Prompt(msg("kvarteto.ask_whom", card=card))
        return Prompt(msg("kvarteto.ask_card"))

    def table(self, seat: int | None, picks: Sequence[str]) -> CardTable:
        return Families(self.fans(seat), hand=self.hand_of(seat), done=tuple(cards[0].rank for _, cards in self.sets))

    def standing(self, seat: int) -> Message:
        return msg("kvarteto.count", count=len(self.sets_of(seat)))


start = HappyFamilies
