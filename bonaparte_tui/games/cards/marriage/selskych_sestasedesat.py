"""Selských šestašedesát: two pairs, twenty cards, and five contracts above the plain game."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.common.trick_rules import TEN_HIGH, follow_suit, head_the_trick, trump_if_void
from bonaparte_tui.games.cards.common.trick_stages import BID, Bidding, Naming
from bonaparte_tui.games.cards.common.tricks import Move
from bonaparte_tui.games.cards.marriage.common.marriages import GOAL, HALF, MarriageGame
from bonaparte_tui.games.cards.marriage.common.sheet_lines import stated
from bonaparte_tui.kit.cards import GERMAN_PACK, Rank
from bonaparte_tui.scenes.cardtable import Pile
from bonaparte_tui.scenes.sheet import Count, Entry

TRICKS: Final = 5
DECLARED_TRICKS: Final = 3


class Contract(NamedTuple):
    name: str
    points: int
    alone: bool = False  # and without trumps

    @property
    def bid(self) -> str:
        return BID + self.name

    def message(self) -> Message:
        return msg(f"selskych_sestasedesat.name.{self.name}")


PLAIN: Final = Contract("plain", 5)
BEGGAR: Final = Contract("beggar", 5, alone=True)
DECLARED: Final = Contract("declared", 6)
DURCH: Final = Contract("durch", 9, alone=True)
FARMERS: Final = Contract("farmers", 12)
LORDS: Final = Contract("lords", 24, alone=True)
CONTRACTS: Final = {contract.bid: contract for contract in (BEGGAR, DECLARED, DURCH, FARMERS, LORDS)}
LADDER: Final = {
    bid: (one.message(), msg("selskych_sestasedesat.label", name=one.message(), count=one.points))
    for bid, one in CONTRACTS.items()
}


class Farmers(MarriageGame):
    pack = tuple(card for card in GERMAN_PACK if card.rank >= Rank.TEN)
    order = TEN_HIGH
    hand_size = 3  # until trumps are named
    duties = (follow_suit, trump_if_void, head_the_trick)
    in_pairs = True
    target = 50

    def begin(self, referee: Referee) -> None:
        super().begin(referee)
        self.stage = Naming()
        self.auction = Bidding(LADDER, msg("selskych_sestasedesat.ask"), self.first)
        self.resting: int | None = None

    @property
    def contract(self) -> Contract:
        return CONTRACTS[self.auction.bid] if self.auction.bid else PLAIN

    @property
    def bidder(self) -> int:
        return self.auction.bidder

    @property
    def topic(self) -> str:
        return "" if self.stage else self.contract.name

    def moves(self) -> Sequence[Move]:
        if self.stage and len({card.suit for card in self.hands[self.to_move]}) > 1:
            return [move for move in super().moves() if move != LORDS.bid]
        return super().moves()

    def go_on(self, move: Move, referee: Referee) -> None:
        if isinstance(self.stage, Bidding):
            self.auction = self.stage
            if self.to_move == self.first:
                self._start_play(referee)
        else:
            self.fill_hands(TRICKS, self.first)
            self.stage = self.auction

    def _start_play(self, referee: Referee) -> None:
        self.stage, self.to_move = None, self.bidder
        if self.contract.alone:
            self.trump, self.resting = None, self.after(self.after(self.bidder))
            referee.say("selskych_sestasedesat.rests", seat=self.resting)
        elif self.contract is PLAIN:
            referee.say("selskych_sestasedesat.plain")

    def after(self, seat: int) -> int:
        following = super().after(seat)
        return super().after(following) if following == self.resting else following

    @property
    def trick_size(self) -> int:
        return self.players - (self.resting is not None)

    def may_marry(self) -> bool:
        return super().may_marry() and self.contract in (PLAIN, DECLARED)

    def _is_made(self) -> bool | None:
        """Whether the bidder's side wins, which in the plain game is the first player's; None while it is open."""
        ours = [self.allied(taker, self.bidder) for taker, _ in self.tricks]
        side, is_played_out = self.side_of(self.bidder), len(ours) == TRICKS
        if self.contract is PLAIN:
            points = self.deal_points()
            return points[side] >= GOAL if max(points) >= GOAL else ours[-1] if is_played_out else None
        if self.contract is DECLARED:
            return True if self.deal_points()[side] >= HALF else False if len(ours) == DECLARED_TRICKS else None
        is_broken = any(ours) if self.contract is BEGGAR else not all(ours)
        return False if is_broken else is_played_out or None

    def is_decided(self) -> bool:
        return self._is_made() is not None

    def reckoning(self) -> Iterator[Count]:
        is_made, contract = self._is_made(), self.contract
        winner = self.bidder if is_made else self.after(self.bidder)
        yield stated("marriage.line.tricks", self.by_side(self.tricks_taken))
        if contract in (PLAIN, DECLARED):
            yield stated("marriage.line.cards", self.by_side(self.points_taken))
            yield stated("marriage.line.marriages", self.marriage_points())
            yield stated("marriage.line.together", self.deal_points())
        if contract is not PLAIN:
            verdict = msg("selskych_sestasedesat.line.made" if is_made else "marriage.line.lost")
            yield stated("marriage.line.bid", [verdict if self.bidder in side else "" for side in self.sides])
        elif max(self.deal_points()) < GOAL:
            yield stated("marriage.line.last", [msg("common.yes") if winner in side else "" for side in self.sides])
        entries = tuple(Entry("", points) for points in self.only_for(winner, contract.points))
        yield Count(msg("selskych_sestasedesat.line.contract", name=contract.message()), entries)

    def objection(self, picks: Sequence[str]) -> Message | None:
        if isinstance(self.stage, Bidding) and picks[-1] == LORDS.bid and self.contract is not LORDS:
            return msg("selskych_sestasedesat.one_suit")
        return super().objection(picks)

    def fan_note(self, seat: int, viewer: int | None) -> Message | None:
        if seat == self.resting:
            return msg("selskych_sestasedesat.resting")
        return super().fan_note(seat, viewer) or self.auction.fan_note(seat)

    def piles(self) -> tuple[Pile, ...]:
        return super().piles() if self.resting is None else (Pile(msg("selskych_sestasedesat.no_trumps"), ()),)

    def notes(self) -> tuple[Message, ...]:
        aim = () if self.stage else (msg(f"selskych_sestasedesat.aim.{self.contract.name}"),)
        return *self.auction.notes(), *aim, *super().notes()


start = Farmers
