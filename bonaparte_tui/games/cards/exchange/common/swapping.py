"""Games in which a hand of four is bettered from the cards that lie open."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeAlias

from bonaparte_tui.engine.gesture import AnyOrder, Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.common.showdown import ShowdownGame, suit_points
from bonaparte_tui.kit.cards import Card, card_named
from bonaparte_tui.scenes.gaming import GamingTable, Spot

HAND = HEAPS = 4
MOST_ROUNDS = 30
GOAL = 41
STOP, ALL = "stop", "all"


@dataclass(frozen=True, slots=True)
class Swap:
    given: Card
    taken: Card

    def __str__(self) -> str:
        return f"{self.given}:{self.taken}"


Move: TypeAlias = Swap | Card | str


class Swapping(ShowdownGame[Move]):
    """Four cards in each hand, and four heaps whose top cards lie open."""

    @staticmethod
    def score(hand: Sequence[Card]) -> int:
        return max(suit_points(hand))

    def worth(self, hand: Sequence[Card]) -> Value:
        best = max(hand, key=lambda card: suit_points(hand)[card.suit])
        return msg("exchange.in_suit", count=self.score(hand), suit=best.sign)

    def begin(self, referee: Referee) -> None:
        self.turns = 0
        self.fill_hands(HAND, self.to_move)
        self.heaps = [[self.stock.pop()] for _ in range(HEAPS)]

    def elsewhere(self) -> Iterable[Card]:
        return chain(*self.heaps)

    @property
    def tops(self) -> list[Card]:
        return [heap[-1] for heap in self.heaps]

    def swaps(self) -> list[Move]:
        tops = self.tops
        return [Swap(given, taken) for given in self.hands[self.to_move] for taken in tops]

    def gesture(self, action: Move) -> Gesture:
        return (AnyOrder((str(action.given), str(action.taken))),) if isinstance(action, Swap) else (str(action),)

    def parse(self, text: str) -> Move | None:
        return super().parse(text) or super().parse(":".join(reversed(text.split(":"))))

    def swap(self, swap: Swap, referee: Referee) -> None:
        self.heaps[self.tops.index(swap.taken)][-1] = swap.given
        self.hands[self.to_move].remove(swap.given)
        self.receive(self.to_move, [swap.taken], openly=True)
        referee.say("exchange.swaps", seat=self.to_move, given=swap.given, taken=swap.taken)
        referee.mark([str(swap.given)])

    def end_turn(self, referee: Referee) -> None:
        self.turns += 1
        if self.turns == MOST_ROUNDS * self.players:
            self.show_hands(msg("exchange.too_long", count=MOST_ROUNDS), referee)
        else:
            self.to_move = self.after(self.to_move)

    def show_hands(self, why: Message, referee: Referee) -> None:
        referee.say(why.key, **why.values)
        self.expose(self.round_from(self.to_move), referee)
        scores = [self.score(hand) for hand in self.hands]
        self.end_deal(Outcome.by_score(scores, msg("exchange.best", count=max(scores))), referee)

    def standing(self, seat: int) -> Value:
        return self.score(self.hands[seat]) if self.result else ""

    def notes(self) -> tuple[Message, ...]:
        return (msg("exchange.round", number=self.turns // self.players + 1, count=MOST_ROUNDS),)

    def objection(self, picks: Sequence[str]) -> Message | None:
        if not card_named(picks[-1], self.pack):
            return None
        return msg("exchange.one_for_one")

    def ask_other_card(self, picks: Sequence[str]) -> Message | None:
        if picks and (card := card_named(picks[0], self.tops)):
            return msg("exchange.ask_given", card=card)
        if picks and (card := card_named(picks[0], self.hands[self.to_move])):
            return msg("exchange.ask_taken", card=card)
        return None

    @abstractmethod
    def spots(self) -> Iterable[Spot]: ...

    def table(self, seat: int | None, picks: Sequence[str]) -> GamingTable:
        return GamingTable(self.places(seat), tuple(self.spots()), picks_cards=not self.result)
