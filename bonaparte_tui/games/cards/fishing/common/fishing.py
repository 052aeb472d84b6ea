"""What the fishing games share: a card takes its like or a sum from the table, or else stays there."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from bonaparte_tui.engine.gesture import AnyOrder, Gesture
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Layout, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.common.sides import MOST_DEALS_TO_TARGET, SidedGame, sole_best
from bonaparte_tui.games.cards.fishing.common.sums import Sum, Values, sums_to
from bonaparte_tui.kit.cards import FRENCH_PACK, Card, Rank, Suit, card_named
from bonaparte_tui.scenes.pool import Lying, Pool
from bonaparte_tui.scenes.sheet import Count, Entry, Sheet

Catches: TypeAlias = dict[tuple[Card, ...], tuple[Sum, ...]]


class Cast(NamedTuple):
    """A card from the hand, and what it takes."""

    card: Card
    catch: tuple[Card, ...] = ()

    def __str__(self) -> str:
        return f"{self.card}:{'+'.join(map(str, self.catch))}" if self.catch else str(self.card)


def by_rank(card: Card) -> tuple[int, int]:
    """With the ace lowest."""
    return card.rank % 14, card.suit


class Fishing(SidedGame[Cast]):
    pack: Sequence[Card] = FRENCH_PACK
    values: ClassVar[Mapping[Card, Values]]  # a card with none takes only its own rank
    hand_size = 4
    table_size = 4

    def __init__(self, setup: Setup, referee: Referee) -> None:
        if "target" in setup.options:
            self.target, self.most_deals = setup.number("target"), MOST_DEALS_TO_TARGET
        super().__init__(setup, referee)

    def begin(self, referee: Referee) -> None:
        self.first = self.to_move
        self.fill_hands(self.hand_size, self.first)
        self.lying = sorted((self.stock.pop() for _ in range(self.table_size)), key=by_rank)
        self.won: list[tuple[Card, ...]] = [()] * self.players
        self.last_taker: int | None = None
        self.hauling: Cast | None = None  # only while a catch is shown
        # What was within each seat's reach whenever it took nothing, since the hands were dealt.
        self.passed_over: list[tuple[tuple[Card, ...], ...]] = [()] * self.players

    def within_reach(self, seat: int) -> list[Card]:
        return self.lying

    def owner_of(self, card: Card) -> int | None:
        return None

    def ways_to_take(self, card: Card, reach: tuple[Values, ...]) -> Sequence[tuple[Sum, ...]]:
        return [(one,) for value in self.values[card] for one in sums_to(value, reach)]

    def catches(self, card: Card) -> Catches:
        """What the mover's card can take, each with the sums that it is made of."""
        return self.catches_from(self.within_reach(self.to_move), card)

    def catches_from(self, reach: Sequence[Card], card: Card) -> Catches:
        if not self.values[card]:
            return {(other,): () for other in reach if other.rank is card.rank}
        ways = self.ways_to_take(card, tuple(map(self.values.__getitem__, reach)))
        return {tuple([reach[place] for place, _ in sorted(chain(*way))]): way for way in ways}

    def moves(self) -> list[Cast]:
        hand, reach = self.hands[self.to_move], self.within_reach(self.to_move)
        return [Cast(card, catch) for card in hand for catch in self.catches_from(reach, card) or [()]]

    def play(self, move: Cast, referee: Referee) -> None:
        seat = self.to_move
        self.hands[seat].remove(move.card)
        if move.catch:
            self.haul(move, referee)
        else:
            self.passed_over[seat] += (tuple(self.within_reach(seat)),)
            self.lying = sorted([*self.lying, move.card], key=by_rank)
            referee.say("fishing.lays", seat=seat, card=move.card)
            referee.mark([move.card.pick])
        self.to_move = self.after(seat)
        if self.hands[self.to_move]:
            return
        if self.stock:
            self.fill_hands(self.hand_size, self.first)
            self.passed_over = [()] * self.players
            referee.say("fishing.new_hands" if self.stock else "fishing.last_hands")
        else:
            self._finish(referee)

    def haul(self, move: Cast, referee: Referee) -> None:
        seat = self.last_taker = self.to_move
        referee.say("fishing.takes", seat=seat, card=move.card, cards=move.catch)
        self.hauling = move
        referee.show(self, Beat.LOOK)
        self.hauling = None
        self.lying = [card for card in self.lying if card not in move.catch]
        self.won[seat] += (*move.catch, move.card)

    def _finish(self, referee: Referee) -> None:
        if self.lying and self.last_taker is not None:
            referee.say("fishing.takes_rest", seat=self.last_taker, count=len(self.lying))
            referee.show(self, Beat.LOOK)
            self.won[self.last_taker] += tuple(self.lying)
            self.lying = []
        if counts := self.counts():
            self.reckon(counts, referee)
        else:
            self.end_deal(self.on_points(self.cards_won, "fishing.on_cards"), referee)

    @property
    def cards_won(self) -> list[int]:
        return self.by_side([len(cards) for cards in self.won])

    def counts(self) -> tuple[Count, ...]:
        """What a deal is scored on in a match to a target. Otherwise the most cards simply win."""
        if not self.target:
            return ()
        most = sole_best(self.cards_won)
        entries = (Entry(count, int(side == most)) for side, count in enumerate(self.cards_won))
        return (Count(msg("fishing.most_cards"), tuple(entries)),)

    def elsewhere(self) -> list[Card]:
        return [*self.lying, *chain(*self.won)]

    def gesture(self, action: Cast | Literal["deal"]) -> Gesture:
        if not isinstance(action, Cast):
            return (action,)
        return (str(action.card), AnyOrder(tuple(map(str, action.catch)))) if action.catch else (str(action.card),)

    def picks_in(self, text: str) -> Sequence[str]:
        return super().picks_in(text.upper().replace("+", " "))

    def parse(self, text: str) -> Cast | Literal["deal"] | None:
        """The cards taken may come in any order."""
        if self.result:
            return super().parse(text)
        first, *rest = self.picks_in(text)
        typed = (first, sorted(rest))
        return next((move for move in self.moves() if (str(move.card), sorted(map(str, move.catch))) == typed), None)

    def objection(self, picks: Sequence[str]) -> Message | None:
        picked = card_named(picks[-1], self.pack)
        if picked is None:
            return None
        hand, is_there = self.hands[self.to_move], picked in self.within_reach(self.to_move)
        card = card_named(picks[0], hand)
        if card is None:
            return msg("fishing.hand_first" if is_there else "cards.not_in_hand")
        if not is_there:
            return msg("fishing.one_card" if picked in hand else "fishing.not_there")
        return self.why_not(card, picked)

    def why_not(self, card: Card, wanted: Card) -> Message:
        if not self.values[card] or not self.values[wanted]:
            return msg("fishing.courts")
        return msg("fishing.no_sum", card=wanted, value=self.values[card])

    def ask(self, picks: Sequence[str]) -> Prompt:
        hand = self.hands[self.to_move]
        if picks and (card := card_named(picks[0], hand)):
            if any(set(map(str, catch)) == set(picks[1:]) for catch in self.catches(card)):
                return Prompt(msg("fishing.ask_more"))
            return Prompt(msg("fishing.ask_sum" if self.values[card] else "fishing.ask_like", value=self.values[card]))
        previews = {str(card): tuple(dict.fromkeys(map(str, chain(*self.catches(card))))) for card in hand}
        return Prompt(msg("fishing.ask_card" if any(previews.values()) else "fishing.ask_lay"), previews=previews)

    def table(self, seat: int | None, picks: Sequence[str]) -> Layout:
        if self.result and (counts := self.counts()):
            return Sheet(tuple(self.sides), counts, tuple(self.match_points))
        cast = self.hauling
        if seat == self.to_move and picks and (card := card_named(picks[0], self.hands[seat])):
            cast = Cast(card, tuple(other for other in self.within_reach(seat) if str(other) in picks))
        caught = (*self.hauling.catch, self.hauling.card) if self.hauling else ()
        cards = [*self.on_view(), *caught[-1:]]
        lying = tuple(Lying(card, self._value_text(card), self.owner_of(card), card in caught) for card in cards)
        hand = tuple(sorted(self.hand_of(seat), key=by_rank))
        caption = self._spelled_out(cast) if cast else None
        return Pool(self.fans(seat), lying, caption, hand, tuple(map(self._value_text, hand)))

    def on_view(self) -> list[Card]:
        return self.lying

    def _value_text(self, card: Card) -> str:
        text = "/".join(map(str, self.values[card]))
        return "" if text == card.rank.letter else text

    def _spelled_out(self, cast: Cast) -> Message:
        """The sums of the smallest catch that has the cards picked so far."""
        if not self.values[cast.card]:
            return msg("fishing.like", card=cast.card)
        if not cast.catch:
            return msg("fishing.sum_wanted", card=cast.card, value=self.values[cast.card])
        catches, reach = self.catches(cast.card), self.within_reach(self.to_move)
        way = catches[min((catch for catch in catches if set(cast.catch) <= set(catch)), key=len)]
        total, parts, missing = sum(value for _, value in way[0]), [], 0
        for one in way:
            picked = [value for place, value in one if reach[place] in cast.catch]
            parts.append(" + ".join([*map(str, picked), *["?"] * (len(picked) < len(one))]))
            missing += total - sum(picked)
        key = "fishing.sum_short" if missing else "fishing.sum"
        return msg(key, card=cast.card, total=total, sums=" = ".join(parts), missing=missing)

    def standing(self, seat: int) -> Message:
        return msg("cards.count", count=len(self.won[seat]))

    def notes(self) -> tuple[Message, ...]:
        return (msg("fishing.stock", count=len(self.stock)),)


LITTLE_CASINO, BIG_CASINO = Card(Suit.SPADES, Rank.TWO), Card(Suit.DIAMONDS, Rank.TEN)
ACE_TO_KING: dict[Card, Values] = {card: (1 if card.rank is Rank.ACE else card.rank.value,) for card in FRENCH_PACK}
COURTS = tuple(card for card in FRENCH_PACK if Rank.JACK <= card.rank <= Rank.KING)
