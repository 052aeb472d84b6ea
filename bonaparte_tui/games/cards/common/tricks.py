"""Runs a trick game from its named parts: see `trick_rules` for the play, and `trick_stages` for what comes first."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, combinations
from typing import NamedTuple, TypeAlias

from bonaparte_tui.engine.gesture import AnyOrder, Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Layout, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.common.sides import MOST_DEALS_TO_TARGET, SidedGame
from bonaparte_tui.games.cards.common.trick_rules import ACE_HIGH, Duty, DutyRule, Ranking, follow_suit
from bonaparte_tui.kit.cards import FRENCH_PACK, Card, Rank, Suit, SuitSign, card_named
from bonaparte_tui.scenes.cardtable import CardTable, Pile, Played
from bonaparte_tui.scenes.sheet import Count, Sheet

DISCARD = "discard"
_RANKINGS: dict[Hashable, Ranking] = {}


class Discard(NamedTuple):
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"{DISCARD}:{'+'.join(map(str, self.cards))}"


Move: TypeAlias = Card | Discard | str


def discards(cards: Sequence[Card], count: int) -> list[Discard]:
    return [Discard(chosen) for chosen in combinations(cards, count)]


class Stage(ABC):
    """A decision before the first lead. It never changes, so copies of a state share it."""

    shows_stock = False

    @abstractmethod
    def moves(self, game: "TrickGame") -> Sequence[Move]: ...

    @abstractmethod
    def ask(self, game: "TrickGame", picks: Sequence[str]) -> Prompt: ...

    def play(self, game: "TrickGame", move: Move, referee: Referee) -> None:
        """What the move does in any game. The game's `go_on` follows."""
        return

    def refusal(self, game: "TrickGame", picks: Sequence[str]) -> Message | None:
        return None

    def gesture(self, move: Move) -> Gesture:
        return _gesture(move)


def _gesture(move: Move) -> Gesture:
    return (AnyOrder(tuple(map(str, move.cards))),) if isinstance(move, Discard) else (str(move),)


class TrickGame(SidedGame[Move]):
    """Cards that were turned up for trumps lie in `pile`."""

    order = ACE_HIGH
    duties: Sequence[DutyRule] = (follow_suit,)
    card_points: Mapping[Rank, int] = {}
    hand_size = len(FRENCH_PACK)  # as many as there are
    plays_whole_pack = False  # where it does not divide, its lowest cards are left out, clubs first
    adds_up = True  # the deals' points make the match; otherwise the deals won do
    most_deals = MOST_DEALS_TO_TARGET
    takes_points = "cards.takes_points"  # the message for a trick that is worth something

    def __init__(self, setup: Setup, referee: Referee) -> None:
        if self.plays_whole_pack:
            from_lowest = sorted(self.pack, key=lambda card: (self.order.ranks.index(card.rank), -card.suit))
            left_out = from_lowest[: len(self.pack) % setup.players]
            self.pack = tuple(card for card in self.pack if card not in left_out)
        super().__init__(setup, referee)

    def begin(self, referee: Referee) -> None:
        self.first = self.to_move
        self.stage: Stage | None = None  # none while tricks are played
        self.trump: Suit | None = None
        self.trick: list[Played] = []
        self.best: Played | None = None
        self.tricks: list[tuple[int, tuple[Played, ...]]] = []  # each with its taker
        self.put_away: list[list[Card]] = [[] for _ in range(self.players)]  # face down
        self.sheet: tuple[Count, ...] = ()
        self.fill_hands(self.hand_size, self.to_move)

    # What a game may add

    def go_on(self, move: Move, referee: Referee) -> None:
        """After a move of a stage: sets who is to move, and the next stage."""

    def after_trick(self, taker: int, referee: Referee) -> None:
        self.to_move = taker

    def is_decided(self) -> bool:
        """Whether the deal ends with the card just played, although others are left."""
        return False

    def worth(self, card: Card) -> int:
        """What a card counts for whoever takes it."""
        return self.card_points.get(card.rank, 0)

    def deal_points(self) -> list[int]:
        """What each side has so far."""
        return self.by_side(self.points_taken)

    def reckoning(self) -> Iterable[Count]:
        """The lines of the deal's score sheet. A game without one overrides `score`."""
        return ()

    def score(self, referee: Referee) -> None:
        self.sheet = tuple(self.reckoning())
        self.reckon(self.sheet, referee)

    @property
    def trick_size(self) -> int:
        return self.players

    # Handling cards

    def turn_up(self, referee: Referee) -> None:
        self.pile.append(self.stock.pop())
        self.trump = self.pile[-1].suit
        referee.say("tricks.turned_up", card=self.pile[-1])

    def discard(self, move: Discard, referee: Referee) -> None:
        seat = self.to_move
        self.hands[seat] = [card for card in self.hands[seat] if card not in move.cards]
        self.put_away[seat] += move.cards
        public = msg("tricks.discards", seat=seat, count=len(move.cards))
        referee.confide([seat], msg("tricks.discards_these", seat=seat, cards=move.cards), public)

    def refill(self, taker: int, referee: Referee) -> None:
        """A card each after a trick, the taker first."""
        drawn = self.fill_hands(self.hand_size, taker)
        for seat in self.round_from(taker):
            self.tell_drawn(seat, drawn[seat], referee)

    # The play

    @property
    def ranking(self) -> Ranking:
        key = type(self), len(self.pack), self.trump, self.order
        return _RANKINGS.get(key) or _RANKINGS.setdefault(key, Ranking(self.order, self.pack, self.trump))

    def beats(self, card: Card, best: Card) -> bool:
        return card in self.ranking.over[best]

    def is_trump(self, card: Card) -> bool:
        return card in self.ranking.trumps

    def _duties_now(self) -> list[Duty]:
        if self.best is None:
            return []
        ranking, led = self.ranking, self.trick[0].card
        return [rule(ranking, led, self.best.card) for rule in self.duties]

    def _narrowing(self) -> Iterator[tuple[Duty, list[Card]]]:
        """Each duty that binds the mover, with the cards that it leaves."""
        cards = self.hands[self.to_move]
        for duty in self._duties_now():
            if not duty.cards.isdisjoint(cards):
                cards = [card for card in cards if card in duty.cards or card in duty.excused]
                yield duty, cards

    def moves(self) -> Sequence[Move]:
        if self.stage:
            return self.stage.moves(self)
        cards = self.hands[self.to_move]
        for _, left in self._narrowing():
            cards = left
        return cards[:]

    def play(self, move: Move, referee: Referee) -> None:
        if self.stage:
            self.stage.play(self, move, referee)
            self.go_on(move, referee)
            return
        assert isinstance(move, Card)
        seat = self.to_move
        self._note_lacks(move)
        if referee.listening:
            referee.say("cards.plays" if self.trick else "cards.leads", seat=seat, card=move)
            referee.mark([move.pick])
        self.hands[seat].remove(move)
        self.trick.append(Played(seat, move))
        if self.best is None or self.beats(move, self.best.card):
            self.best = self.trick[-1]
        if len(self.trick) < self.trick_size:
            self.to_move = self.after(seat)
        else:
            self._gather(self.best.seat, referee)
        if self.is_decided() or not any(self.hands):
            if self.trick:
                referee.show(self, Beat.LOOK)
            self.score(referee)

    def _note_lacks(self, played: Card) -> None:
        """A duty that a card does not meet shows that its player had none that does."""
        met: list[frozenset[Card]] = []
        for duty in self._duties_now():
            if played in duty.cards:
                met.append(duty.cards)
            elif played not in duty.excused:
                self.lacks[self.to_move] |= duty.cards.intersection(*met)

    def _gather(self, taker: int, referee: Referee) -> None:
        if referee.listening:
            points = sum(self.worth(play.card) for play in self.trick)
            referee.say(self.takes_points if points else "cards.takes_trick", seat=taker, count=points)
            referee.show(self, Beat.LOOK)
        self.tricks.append((taker, tuple(self.trick)))
        self.trick, self.best = [], None
        self.after_trick(taker, referee)

    @property
    def last_trick(self) -> tuple[Card, ...]:
        return tuple(play.card for _, plays in self.tricks[-1:] for play in plays)

    @property
    def tricks_taken(self) -> list[int]:
        takers = [taker for taker, _ in self.tricks]
        return [takers.count(seat) for seat in range(self.players)]

    @property
    def points_taken(self) -> list[int]:
        points = [0] * self.players
        for taker, plays in self.tricks:
            points[taker] += sum(self.worth(play.card) for play in plays)
        return points

    @property
    def plays(self) -> list[Played]:
        return list(chain(self.trick, *(plays for _, plays in self.tricks)))

    def played_by(self, card: Card) -> int | None:
        return next((play.seat for play in self.plays if play.card == card), None)

    def elsewhere(self) -> list[Card]:
        return [play.card for play in self.plays]

    def face_down(self, seat: int | None) -> list[list[Card]]:
        return [self.stock, *(cards for other, cards in enumerate(self.put_away) if other != seat)]

    # The match

    def only_for(self, seat: int | None, points: int) -> list[int]:
        return [points if seat in side else 0 for side in self.sides]

    def credit(self, result: Outcome, seat: int) -> float:
        return result.scores[seat] if self.adds_up else super().credit(result, seat)

    def match_result(self, last_deal: Outcome) -> Outcome:
        return self.on_points(self.match_points) if self.adds_up else super().match_result(last_deal)

    # Picks and words

    def gesture(self, action: Move) -> Gesture:
        return self.stage.gesture(action) if self.stage else _gesture(action)

    def picks_in(self, text: str) -> Sequence[str]:
        if self.stage and any(button.pick == text for button in self.stage.ask(self, ()).buttons):
            return [text]
        return super().picks_in(text.removeprefix(f"{DISCARD}:").replace("+", " "))

    def parse(self, text: str) -> Move | None:
        """Discards may come in any order."""
        typed = sorted(pick.upper() for pick in self.picks_in(text))
        offered = (move for move in self.actions() if isinstance(move, Discard))
        return next((move for move in offered if sorted(map(str, move.cards)) == typed), None) or super().parse(text)

    def sign(self, suit: Suit) -> SuitSign:
        return SuitSign(suit, self.pack[0].german)

    def _worded(self, kind: str, duty: Duty) -> Message:
        assert self.best
        has_way_out = duty.name_if_excused and (duty.excused - duty.cards).intersection(self.hands[self.to_move])
        led = self.trick[0].card
        suit = self.sign(self.trump) if self.trump is not None and self.is_trump(led) else led.sign
        name = duty.name_if_excused if has_way_out else duty.name
        return msg(f"tricks.{kind}.{name}", suit=suit, card=self.best.card)

    def objection(self, picks: Sequence[str]) -> Message | None:
        card = card_named(picks[-1], self.pack)
        if card and card not in self.hands[self.to_move]:
            return msg("cards.not_in_hand")
        if self.stage:
            return self.stage.refusal(self, picks)
        return next((self._worded("must", duty) for duty, left in self._narrowing() if card and card not in left), None)

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.stage:
            return self.stage.ask(self, picks)
        if binding := [duty for duty, _ in self._narrowing()]:
            return Prompt(self._worded("ask", binding[-1] if binding[-1].name == "head" else binding[0]))
        return Prompt(msg("tricks.ask.any" if self.trick else "tricks.ask.lead"))

    # What is seen

    def place_in_hand(self, card: Card) -> tuple[int, ...]:
        return (len(Suit) if self.is_trump(card) else card.suit), self.ranking.height[card]

    def piles(self) -> tuple[Pile, ...]:
        stock = (self.stock_pile(),) if self.stage and self.stage.shows_stock else ()
        if self.trump is None:
            return stock
        return *stock, Pile(msg("tricks.trumps"), (self.pile[-1] if self.pile else self.sign(self.trump),))

    def table(self, seat: int | None, picks: Sequence[str]) -> Layout:
        if self.sheet:
            return Sheet(tuple(self.sides), self.sheet, tuple(self.match_points))
        hand, piles = tuple(sorted(self.hand_of(seat), key=self.place_in_hand)), self.piles()
        if self.result and self.tricks:
            taker, plays = self.tricks[-1]
            return CardTable(self.fans(seat), piles, plays, taker)
        if not self.trick and (self.tricks or not piles):
            piles += (Pile(msg("tricks.last" if self.tricks else "tricks.trick"), self.last_trick),)
        return CardTable(self.fans(seat), piles, tuple(self.trick), self.best.seat if self.best else None, hand=hand)

    def tricks_of(self, seat: int) -> Message:
        return msg("tricks.count", count=self.tricks_taken[seat])

    def standing(self, seat: int) -> Message:
        return msg("cards.points", count=self.deal_points()[self.side_of(seat)])

    def standing_in_match(self, seat: int) -> Value:
        if self.deals == 1 or not self.adds_up:
            return super().standing_in_match(seat)
        return msg("cards.tallied", score=self.deal_points()[self.side_of(seat)], tally=self.tally[seat])

    def notes(self) -> tuple[Message, ...]:
        trumps = () if self.trump is None else (msg("tricks.trumps_are", suit=self.sign(self.trump)),)
        return (*trumps, msg("tricks.last_was", cards=self.last_trick)) if self.tricks else trumps
