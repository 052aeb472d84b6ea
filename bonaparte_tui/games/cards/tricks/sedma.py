"""Sedma: a card is beaten by its own rank or by a seven, and only aces and tens count."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, TypeAlias

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.common.sides import SidedGame
from bonaparte_tui.games.cards.common.table import PASS
from bonaparte_tui.games.common.guessing import RuledOut, after_drawing, after_playing, ruling_out
from bonaparte_tui.kit.cards import GERMAN_PACK, Card, Rank, card_named
from bonaparte_tui.scenes.cardtable import CardTable, Played

HAND_SIZE = 4
COUNTING = (Rank.TEN, Rank.ACE)
Move: TypeAlias = Card | Literal["pass"]


def start(setup: Setup, referee: Referee) -> "Sedma":
    return (StandardSedma if setup.options["rules"] == "standard" else PublisherSedma)(setup, referee)


@cache
def _of_ranks(*ranks: Rank) -> frozenset[Card]:
    return frozenset(card for card in GERMAN_PACK if card.rank in ranks)


class Sedma(SidedGame[Move]):
    """Tricks that have been taken lie in `pile`."""

    card_value: int
    last_trick_value: int

    def begin(self, referee: Referee) -> None:
        self.fill_hands(HAND_SIZE, self.to_move)
        # Beating is never forced, so this is what each hand seems not to hold.
        self.doubted: list[RuledOut[Card]] = [after_drawing((), HAND_SIZE)] * self.players
        self.trick: list[Played] = []
        self.taker = self.to_move
        self.points = [0] * self.players

    @property
    @abstractmethod
    def may_pass(self) -> bool:
        """Whether the mover chooses between beating and adding nothing, rather than among all cards."""

    @abstractmethod
    def next_in_trick(self, *, passed: bool) -> int | None:
        """Who acts after the mover, or None if the trick is over."""

    def beats(self, card: Card) -> bool:
        return card.rank in (Rank.SEVEN, self.trick[0].card.rank)

    def side_points(self, seat: int) -> int:
        return self.by_side(self.points)[self.side_of(seat)]

    def worth(self, cards: Iterable[Card]) -> int:
        return self.card_value * sum(card.rank in COUNTING for card in cards)

    def elsewhere(self) -> list[Card]:
        return [play.card for play in self.trick]

    def moves(self) -> Sequence[Move]:
        hand = self.hands[self.to_move]
        return [*filter(self.beats, hand), PASS] if self.may_pass else hand[:]

    def play(self, move: Move, referee: Referee) -> None:
        seat = self.to_move
        if isinstance(move, Card):
            verb = "cards.leads" if not self.trick else "sedma.beats" if self.beats(move) else "sedma.adds"
            self.hands[seat].remove(move)
            self.doubted[seat] = after_playing(self.doubted[seat], move)
            self.trick.append(Played(seat, move))
            if self.beats(move):
                self.taker = seat
            if referee.listening:
                referee.say(verb, seat=seat, card=move)
                referee.mark([str(move)])
        else:
            self.doubted[seat] = ruling_out(self.doubted[seat], self._declined())
            referee.say("sedma.passes", seat=seat)
        following = self.next_in_trick(passed=move == PASS)
        if following is None:
            self._gather(referee)
        else:
            self.to_move = following

    def _declined(self) -> frozenset[Card]:
        """What a player who passes would surely have beaten with. A seven is kept for a trick that counts."""
        led = self.trick[0].card.rank
        return _of_ranks(led, Rank.SEVEN) if led in COUNTING else _of_ranks(led)

    def _gather(self, referee: Referee) -> None:
        cards = self.elsewhere()
        self.points[self.taker] += self.worth(cards)
        key = "cards.takes_points" if self.worth(cards) else "cards.takes_trick"
        referee.say(key, seat=self.taker, count=self.worth(cards))
        referee.show(self, Beat.LOOK)
        self.pile += cards
        self.trick = []
        drawn = self.fill_hands(HAND_SIZE, self.taker)
        self.doubted = [after_drawing(hand, len(new)) for hand, new in zip(self.doubted, drawn, strict=True)]
        if referee.listening:
            for seat in self.round_from(self.taker):
                self.tell_drawn(seat, drawn[seat], referee)
        holders = [seat for seat in self.round_from(self.taker) if self.hands[seat]]
        if len(holders) > 1:
            self.to_move = holders[0]
        else:
            self._finish(holders, referee)

    def _finish(self, holders: list[int], referee: Referee) -> None:
        for seat in holders:
            rest, self.hands[seat] = self.hands[seat], []
            self.pile += rest
            self.points[seat] += self.worth(rest)
            referee.say("sedma.keeps_rest", seat=seat, cards=tuple(rest))
        if self.last_trick_value:
            self.points[self.taker] += self.last_trick_value
            referee.say("sedma.last_trick", seat=self.taker, count=self.last_trick_value)
        by_sides = self.on_points(self.by_side(self.points))
        self.end_deal(Outcome(by_sides.winners, tuple(self.points), by_sides.reason), referee)

    def objection(self, picks: Sequence[str]) -> Message | None:
        if picks[-1] == PASS:
            return msg("sedma.must_add" if self.trick else "sedma.must_lead")
        if card_named(picks[-1], self.hands[self.to_move]):
            return msg("sedma.does_not_beat", wanted=self._beaters()) if self.may_pass else None
        return msg("cards.not_in_hand") if card_named(picks[-1], self.pack) else None

    def _beaters(self) -> tuple[Message, ...]:
        ranks = dict.fromkeys((self.trick[0].card.rank, Rank.SEVEN))
        return tuple(msg(f"cards.rank.{rank.letter}") for rank in ranks)

    def ask(self, picks: Sequence[str]) -> Prompt:
        if not self.trick:
            return Prompt(msg("sedma.ask_lead"))
        if not self.may_pass:
            return Prompt(msg("sedma.ask_add", wanted=self._beaters()))
        can_beat = len(self.moves()) > 1
        text = msg("sedma.ask_beat", wanted=self._beaters()) if can_beat else msg("sedma.ask_pass")
        return Prompt(text, (Button(PASS, msg("sedma.let_go")),))

    def table(self, seat: int | None, picks: Sequence[str]) -> CardTable:
        taker = self.taker if self.trick else None
        return CardTable(self.fans(seat), (self.stock_pile(),), tuple(self.trick), taker, hand=self.hand_of(seat))

    def standing(self, seat: int) -> Message:
        return msg("cards.points", count=self.points[seat])

    def notes(self) -> tuple[Message, ...]:
        notes = [msg("sedma.at_stake", count=self.worth(self.elsewhere()))]
        if self.in_pairs:
            notes.append(msg("cards.pairs", first=self.side_points(0), second=self.side_points(1)))
        return tuple(notes)


class PublisherSedma(Sedma):
    """Whoever does not beat adds nothing, and the trick goes round until all have let the last beater be."""

    card_value, last_trick_value = 1, 0

    @property
    def may_pass(self) -> bool:
        return bool(self.trick)

    def next_in_trick(self, *, passed: bool) -> int | None:
        seat = self.after(self.to_move)
        while seat != self.taker and not self.hands[seat]:
            seat = self.after(seat)
        return None if seat == self.taker else seat


class StandardSedma(Sedma):
    """Everybody adds a card, and after each round a beaten leader may go on."""

    card_value, last_trick_value = 10, 10

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.in_pairs = setup.players == 4
        if setup.players == 3:
            self.pack = tuple(card for card in GERMAN_PACK if str(card) not in ("8S", "8C"))
        super().__init__(setup, referee)

    @property
    def may_pass(self) -> bool:
        return bool(self.trick) and len(self.trick) % self.players == 0

    def next_in_trick(self, *, passed: bool) -> int | None:
        seat = self.after(self.to_move)
        if passed or (self.may_pass and (self.taker == seat or not self.hands[seat])):
            return None
        return seat
