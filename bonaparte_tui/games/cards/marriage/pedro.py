"""Pedro: a bid for the right to name trumps, and six tricks for the fives and four trump honours."""

from collections.abc import Iterator, Sequence
from typing import Final

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.common.table import PASS
from bonaparte_tui.games.cards.common.trick_rules import follow_suit_or_trump
from bonaparte_tui.games.cards.common.trick_stages import BID, Bidding, Discarding, Exchanging, Naming
from bonaparte_tui.games.cards.common.tricks import Move, TrickGame
from bonaparte_tui.games.cards.marriage.common.sheet_lines import scored, stated
from bonaparte_tui.kit.cards import FRENCH_PACK, Card, Rank
from bonaparte_tui.scenes.sheet import Count

RIGHT_PEDRO, OFF_PEDRO, HONOUR = 5, 3, 1
HONOURS: Final = (Rank.ACE, Rank.JACK, Rank.TEN, Rank.TWO)  # of trumps
ALL_POINTS: Final = 18
DISCARDED: Final = 3
LADDER: Final = {f"{BID}{bid}": (bid, msg("pedro.bid_label", bid=bid)) for bid in range(1, ALL_POINTS + 1)}


def amount(bid: str) -> int:
    return int(bid.removeprefix(BID))


class Pedro(TrickGame):
    pack = FRENCH_PACK
    duties = (follow_suit_or_trump,)
    hand_size = 9
    target = 51
    most_deals = 40

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.in_pairs = setup.players == 4
        super().__init__(setup, referee)

    def begin(self, referee: Referee) -> None:
        super().begin(referee)
        self.stage = self.auction = Bidding(LADDER, msg("pedro.ask"), self.first)

    def worth(self, card: Card) -> int:
        if card.rank is Rank.FIVE:
            return RIGHT_PEDRO if card.suit is self.trump else OFF_PEDRO
        return HONOUR if card.suit is self.trump and card.rank in HONOURS else 0

    def moves(self) -> Sequence[Move]:
        return super().moves() if self.auction.bid else list(LADDER)

    def go_on(self, move: Move, referee: Referee) -> None:
        """After the bids and the trumps, each in turn from the bidder exchanges and then discards."""
        exchanging = Exchanging(min(len(self.pack) // self.players - self.hand_size, self.hand_size))
        if isinstance(self.stage, Bidding):
            self.auction = self.stage
            if self.to_move == self.first:
                self.stage, self.to_move = Naming(), self.auction.bidder
        elif isinstance(self.stage, Naming):
            self.stage = exchanging
        elif isinstance(self.stage, Exchanging):
            kept = frozenset(filter(self.worth, self.pack) if self.revision < 2 else ())
            self.stage = Discarding(DISCARDED, kept=kept, why_kept="pedro.must_keep")
        else:
            self.to_move = self.after(self.to_move)
            self.stage = None if self.to_move == self.auction.bidder else exchanging

    def reckoning(self) -> Iterator[Count]:
        assert self.auction.bid
        bidder = self.auction.bidder
        taken = [(self.side_of(taker), self.worth(play.card)) for taker, plays in self.tricks for play in plays]
        for label, worth in (("right_pedro", RIGHT_PEDRO), ("off_pedros", OFF_PEDRO), ("honours", HONOUR)):
            yield stated(f"pedro.line.{label}", [worth * taken.count((side, worth)) for side in range(2)])
        points, bid, opponent = self.deal_points(), amount(self.auction.bid), self.after(bidder)
        ours, theirs = points[self.side_of(bidder)], points[self.side_of(opponent)]
        yield stated("marriage.line.together", points)
        yield stated("marriage.line.bid", [bid if bidder in side else "" for side in self.sides])
        if ours >= bid:
            yield scored("pedro.line.difference", self.only_for(bidder, max(ours - theirs, 0)))
        else:
            yield scored("pedro.line.bid_lost", self.only_for(opponent, bid))
            yield scored("pedro.line.own_points", self.only_for(opponent, theirs))

    def objection(self, picks: Sequence[str]) -> Message | None:
        return msg("pedro.must_bid") if picks[-1] == PASS and not self.auction.bid else super().objection(picks)

    def fan_note(self, seat: int, viewer: int | None) -> Message | None:
        return super().fan_note(seat, viewer) or self.auction.fan_note(seat)

    def notes(self) -> tuple[Message, ...]:
        return *self.auction.notes(), *super().notes()


start = Pedro
