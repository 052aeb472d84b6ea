"""Farmers' Sixty-Six: two pairs, twenty cards, and five contracts above the plain game."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.marriage.bidding import BID, BiddingGame
from bonaparte_tui.games.cards.marriage.marriages import MarriageGame
from bonaparte_tui.games.cards.marriage.scored import TEN_HIGH, Phase
from bonaparte_tui.games.cards.marriage.sixty_six import GOAL, HALF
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
        return msg(f"marriage.farmers.name.{self.name}")


PLAIN: Final = Contract("plain", 5)
BEGGAR: Final = Contract("beggar", 5, alone=True)
DECLARED: Final = Contract("declared", 6)
DURCH: Final = Contract("durch", 9, alone=True)
FARMERS: Final = Contract("farmers", 12)
LORDS: Final = Contract("lords", 24, alone=True)
CONTRACTS: Final = {contract.bid: contract for contract in (BEGGAR, DECLARED, DURCH, FARMERS, LORDS)}


class Farmers(BiddingGame, MarriageGame):
    pack = tuple(card for card in GERMAN_PACK if card.rank >= Rank.TEN)
    order = TEN_HIGH
    hand_size = 3  # until trumps are named
    must_trump = must_head = in_pairs = True
    target = 50
    ladder = tuple(CONTRACTS)

    def begin(self, referee: Referee) -> None:
        super().begin(referee)
        self.phase = Phase.NAMING
        self.resting: int | None = None

    @property
    def contract(self) -> Contract:
        return CONTRACTS[self.bid] if self.bid else PLAIN

    def after_naming(self, referee: Referee) -> None:
        self.fill_hands(TRICKS, self.first)
        self.phase = Phase.BIDDING

    def bids(self) -> list[str]:
        is_one_suit = len({card.suit for card in self.hands[self.to_move]}) == 1
        return [bid for bid in super().bids() if bid != LORDS.bid or is_one_suit]

    def after_bidding(self, referee: Referee) -> None:
        self.phase = Phase.PLAYING
        if self.contract.alone:
            self.trump, self.resting = None, self.after(self.after(self.bidder))
            referee.say("marriage.farmers.rests", seat=self.resting)
        elif self.contract is PLAIN:
            referee.say("marriage.farmers.plain")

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
        yield self.stated("tricks", self.by_side(self.tricks_taken))
        if contract in (PLAIN, DECLARED):
            yield self.stated("cards", self.by_side(self.points_taken))
            yield self.stated("marriages", self.marriage_points())
            yield self.stated("together", self.deal_points())
        if contract is not PLAIN:
            verdict = msg("marriage.line.made" if is_made else "marriage.line.lost")
            yield self.stated("bid", [verdict if self.bidder in side else "" for side in self.sides])
        elif max(self.deal_points()) < GOAL:
            yield self.stated("last", [msg("common.yes") if winner in side else "" for side in self.sides])
        entries = tuple(Entry("", points) for points in self.only_for(winner, contract.points))
        yield Count(msg("marriage.line.contract", name=contract.message()), entries)

    def bid_name(self, bid: str) -> Message:
        return CONTRACTS[bid].message()

    def bid_label(self, bid: str) -> Message:
        return msg("marriage.farmers.label", name=self.bid_name(bid), count=CONTRACTS[bid].points)

    def ask_opening(self) -> Message:
        return msg("marriage.farmers.ask")

    def refusal(self, picks: Sequence[str]) -> Message | None:
        if self.phase is Phase.BIDDING and picks[-1] == LORDS.bid and self.contract is not LORDS:
            return msg("marriage.farmers.one_suit")
        return super().refusal(picks)

    def fan_note(self, seat: int, viewer: int | None) -> Message | None:
        return msg("marriage.farmers.resting") if seat == self.resting else super().fan_note(seat, viewer)

    def piles(self) -> tuple[Pile, ...]:
        return super().piles() if self.resting is None else (Pile(msg("marriage.farmers.no_trumps"), ()),)

    def notes(self) -> tuple[Message, ...]:
        if self.phase is not Phase.PLAYING:
            return super().notes()
        notes, aim = super().notes(), msg(f"marriage.farmers.aim.{self.contract.name}")
        return (notes[0], aim, *notes[1:]) if self.bid else (aim, *notes)
