"""Pětice: four deals of tricks, each with another thing to avoid, and one of laying cards in rows."""

from collections.abc import Iterator, Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Layout, Prompt
from bonaparte_tui.games.cards.common.tricks import Move
from bonaparte_tui.games.cards.hearts.common.counted import Counted, Line, for_card, for_tricks
from bonaparte_tui.kit.cards import FRENCH_PACK, Card, Rank, Suit, card_named
from bonaparte_tui.scenes.sheet import Count
from bonaparte_tui.scenes.suitrows import SuitRows

TRICK, FORFEIT = 10, 100
PRIZES = (400, 200)
QUEENS = [Card(suit, Rank.QUEEN) for suit in Suit]
DEALS = {
    "no_tricks": (for_tricks(-TRICK),),
    "no_queens": (for_tricks(TRICK), Line(msg("petice.queens"), -FORFEIT, QUEENS)),
    "no_king": (for_tricks(TRICK), for_card(Card(Suit.SPADES, Rank.KING), -FORFEIT)),
    "no_last": (for_tricks(TRICK), Line(msg("hearts.last_trick"), -FORFEIT, places=[12])),
    "rows": (),
}
ROWS = len(DEALS)  # the number of that deal


class FiveGames(Counted):
    pack = FRENCH_PACK
    hand_size = 13
    most_deals = ROWS

    def begin(self, referee: Referee) -> None:
        super().begin(referee)
        self.scoring, self.reminder = DEALS[self.topic], msg(f"petice.goal.{self.deal_number}")
        self.out: list[int] = []
        if self.deal_number == ROWS:
            self._pass_to_one_who_can(self.to_move, referee)

    @property
    def topic(self) -> str:
        return list(DEALS)[self.deal_number - 1]

    def reckoning(self) -> Iterator[Count]:
        yield from super().reckoning()
        for place, prize in enumerate(PRIZES if self.deal_number == ROWS else ()):
            holders = [self.out[place : place + 1].count(seat) for seat in range(self.players)]
            yield self.count(msg("cards.place", number=place + 1), holders, prize)

    # The rows of the fifth deal lie in `pile`.

    def _fitting(self, cards: Sequence[Card]) -> list[Card]:
        def fits(card: Card) -> bool:
            inner = card.rank + (1 if card.rank < Rank.NINE else -1)
            return card.rank is Rank.NINE or Card(card.suit, Rank(inner)) in self.pile

        return list(filter(fits, cards))

    def _pass_to_one_who_can(self, seat: int, referee: Referee) -> None:
        while not self._fitting(self.hands[seat]):
            if self.hands[seat]:
                self.lacks[seat] |= frozenset(self._fitting(self.pack))
                referee.say("petice.cannot_lay", seat=seat)
            seat = self.after(seat)
        self.to_move = seat

    def moves(self) -> Sequence[Move]:
        return self._fitting(self.hands[self.to_move]) if self.deal_number == ROWS else super().moves()

    def play(self, move: Move, referee: Referee) -> None:
        if self.deal_number != ROWS or not isinstance(move, Card):
            super().play(move, referee)
            return
        seat = self.to_move
        self.hands[seat].remove(move)
        self.pile.append(move)
        referee.say("cards.plays", seat=seat, card=move)
        referee.mark([move.pick])
        if not self.hands[seat]:
            self.out.append(seat)
            referee.say("petice.is_out", seat=seat)
        if len(self.out) == len(PRIZES):
            self.score(referee)
        else:
            self._pass_to_one_who_can(self.after(seat), referee)

    def objection(self, picks: Sequence[str]) -> Message | None:
        if self.deal_number == ROWS and card_named(picks[-1], self.hands[self.to_move]):
            return msg("petice.no_fit")
        return super().objection(picks)

    def ask(self, picks: Sequence[str]) -> Prompt:
        return Prompt(msg("petice.ask_row")) if self.deal_number == ROWS else super().ask(picks)

    def table(self, seat: int | None, picks: Sequence[str]) -> Layout:
        if self.deal_number == ROWS and not self.result:
            return SuitRows(self.fans(seat), hand=self.hand_of(seat), laid=frozenset(self.pile), opener=Rank.NINE)
        return super().table(seat, picks)


start = FiveGames
