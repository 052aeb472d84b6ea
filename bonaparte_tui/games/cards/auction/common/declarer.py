"""An auction of two duels, a talon, one player against two, and a running account."""

from abc import abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import Self

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Layout, Prompt
from bonaparte_tui.games.cards.common.table import PASS
from bonaparte_tui.games.cards.common.trick_rules import Order
from bonaparte_tui.games.cards.common.tricks import Discard, Move, TrickGame
from bonaparte_tui.games.common.guessing import deal_into
from bonaparte_tui.kit.cards import RANKS, Card, Rank, card_named
from bonaparte_tui.scenes.bill import Bill, Item
from bonaparte_tui.scenes.cardtable import CardTable, Pile
from bonaparte_tui.scenes.contract import ContractTable, Rung

BID, HOLD = "bid", "hold"
TEN_LOW = Order(tuple(rank for rank in RANKS if rank >= Rank.SEVEN))


class Phase(Enum):
    CHOICE = auto()  # of trumps, where there is no auction
    AUCTION = auto()
    TALON = auto()
    DISCARD = auto()
    DECLARE = auto()
    APPROVAL = auto()  # the others may yet take the talon for a higher contract
    DOUBLING = auto()
    PLAY = auto()


class DeclarerGame(TrickGame):
    """The talon is `stock` until it is taken, then the declarer's `put_away`, and `pile` once the deal is over."""

    hand_size = 10
    adds_up = False
    section: str  # of the messages
    top_step: int
    first_step: int  # where the auction stands before any bid
    challengers: tuple[int, int]  # in the order of their duels, counted from forehand

    def begin(self, referee: Referee) -> None:
        super().begin(referee)
        self.phase, self.step = Phase.AUCTION, self.first_step
        self.forehand = self.declarer = self.to_move  # until the auction ends, `declarer` is who is being bid to
        self.waiting = [(self.forehand + place) % self.players for place in self.challengers]
        self.said: dict[int, Message] = {}
        self.never_in_talon: frozenset[Card] = frozenset()
        self.items: tuple[Item, ...] = ()
        self.to_move = self.waiting[0]

    @abstractmethod
    def step_name(self, step: int) -> Value: ...

    @abstractmethod
    def auction_won(self, referee: Referee) -> None: ...

    @abstractmethod
    def contract_name(self) -> Message | None: ...

    @abstractmethod
    def rungs(self, seat: int | None) -> tuple[Rung, ...]:
        """What lies on the table to help with the calls."""

    @abstractmethod
    def is_lost(self, taker: int) -> bool:
        """Whether a trick for this seat loses the contract at once."""

    def is_decided(self) -> bool:
        return not self.trick and self.is_lost(self.to_move)

    @property
    @abstractmethod
    def is_misere(self) -> bool: ...

    def power(self, card: Card) -> int:
        """Among the cards that follow alike."""
        return self.ranking.height[card]

    @property
    def defenders(self) -> tuple[int, ...]:
        return tuple(self.round_from(self.declarer)[1:])

    def allied(self, seat: int, other: int) -> bool:
        return (seat == self.declarer) == (other == self.declarer)

    @property
    def talon(self) -> list[Card]:
        return self.stock + self.put_away[self.declarer] + self.pile

    @property
    def mid_turn(self) -> bool:
        return self.phase is Phase.DECLARE and not self.result

    # The auction

    @property
    def is_answering(self) -> bool:
        return self.to_move == self.declarer and bool(self.waiting)

    @property
    def next_step(self) -> int:
        return self.step + 1

    @property
    def step_in_question(self) -> int:
        """What the mover would bid or hold."""
        return self.step if self.is_answering or self.step == self.top_step else self.next_step

    def bids(self) -> list[str]:
        return [HOLD, PASS] if self.is_answering else [BID, PASS] if self.step < self.top_step else [PASS]

    def tell_call(self, call: str, referee: Referee) -> None:
        bid = self.step_name(self.step) if call != PASS else ""
        self.said[self.to_move] = msg(f"auction.note.{call}", bid=bid)
        referee.say(f"auction.said.{call}", seat=self.to_move, bid=bid)

    def bid(self, call: str, referee: Referee) -> None:
        if call == BID:
            self.step = self.next_step
        self.tell_call(call, referee)
        if call == PASS and not self.waiting:
            self.passed_in(referee)
            return
        if call == PASS:
            challenger = self.waiting.pop(0)
            if self.to_move == self.declarer:
                self.declarer = challenger
        self.to_move = self.waiting[0] if self.waiting and call != BID else self.declarer
        if not self.waiting:
            self.auction_won(referee)

    def passed_in(self, referee: Referee) -> None:
        """Nobody has bid, and forehand, who still had the choice, has passed too."""
        self.settle([Item(msg("auction.nobody_scores"))], [0] * self.players, msg("auction.all_pass"), referee)

    def take_talon(self, referee: Referee) -> None:
        seat, cards, self.stock = self.declarer, tuple(self.stock), []
        self.receive(seat, cards)
        self.phase = Phase.DISCARD
        referee.confide(
            [seat], msg("cards.draws_these", seat=seat, cards=cards), msg(f"{self.section}.takes", seat=seat)
        )

    def play(self, move: Move, referee: Referee) -> None:
        if isinstance(move, Discard):
            self.discard(move, referee)
            self.phase = Phase.DECLARE
        elif isinstance(move, Card):
            super().play(move, referee)
        else:
            self.bid(move, referee)

    # The account

    def settle(self, items: Sequence[Item], scores: Sequence[int], reason: Message, referee: Referee) -> None:
        self.items, self.pile, self.stock = tuple(items), self.talon, []
        self.put_away[self.declarer] = []
        winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores) > min(scores))
        self.end_deal(Outcome(winners, tuple(scores), reason), referee)

    def credit(self, result: Outcome, seat: int) -> float:
        return result.scores[seat]

    def announce_deal(self, result: Outcome, referee: Referee) -> None:
        referee.say(result.reason.key, **result.reason.values)

    # What is seen

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.phase is Phase.DISCARD:
            return Prompt(msg(f"{self.section}.ask_discard"))
        if self.phase is not Phase.AUCTION:
            return super().ask(picks)
        leave = Button(PASS, msg("auction.pass"))
        if self.is_answering:
            question = msg("auction.ask_hold", seat=self.waiting[0], bid=self.step_name(self.step))
            return Prompt(question, (Button(HOLD, msg("auction.hold")), leave))
        if self.step == self.top_step:
            return Prompt(msg("auction.at_top"), (leave,))
        bid = self.step_name(self.next_step)
        return Prompt(msg("auction.ask_bid", bid=bid), (Button(BID, msg("auction.label", name=bid)), leave))

    def objection(self, picks: Sequence[str]) -> Message | None:
        if self.phase is Phase.PLAY:
            return super().objection(picks)
        if card_named(picks[-1], self.pack) and not card_named(picks[-1], self.hands[self.to_move]):
            return msg("cards.not_in_hand")
        if self.phase is not Phase.DISCARD and card_named(picks[-1], self.pack):
            return msg("auction.talk_first")
        return None

    def fan_note(self, seat: int, viewer: int | None) -> Message | None:
        if self.phase is Phase.AUCTION:
            return self.said.get(seat, msg(f"{self.section}.seat.{(seat - self.forehand) % self.players}"))
        if seat == self.declarer:
            return msg(f"{self.section}.declarer")
        return msg("cards.partner" if viewer in self.defenders else "auction.defender")

    def headline(self) -> Message:
        if self.phase is Phase.AUCTION:
            return msg("auction.passed_in" if self.result else "auction.bidding")
        if contract := self.contract_name():
            return msg("auction.plays", seat=self.declarer, contract=contract)
        return msg("auction.has_won", seat=self.declarer)

    def terms(self) -> tuple[Value, ...]:
        """What is at stake, once the auction is over."""
        return (msg("auction.bid_was", bid=self.step_name(self.step)),)

    def table(self, seat: int | None, picks: Sequence[str]) -> Layout:
        if self.result:
            talon = msg(f"{self.section}.talon_was", cards=tuple(self.pile))
            cards = (talon, msg("auction.last_was", cards=self.last_trick)) if self.tricks else (talon,)
            return Bill(self.headline(), self.items, cards, self.result.scores, tuple(self.tally))
        felt = super().table(seat, picks)
        assert isinstance(felt, CardTable)
        if self.phase is Phase.PLAY:
            is_open = seat != self.declarer and self.sees_hand(seat, self.declarer)
            laid_open = tuple(sorted(self.hands[self.declarer], key=self.place_in_hand)) if is_open else ()
            return ContractTable(self.headline(), self.terms(), felt, laid_open=laid_open)
        terms = (msg(f"{self.section}.forehand", seat=self.forehand),) if self.phase is Phase.AUCTION else self.terms()
        calls = CardTable(felt.fans, (self.talon_pile(seat),), hand=felt.hand)
        return ContractTable(self.headline(), terms, calls, self.rungs(seat))

    def talon_pile(self, seat: int | None) -> Pile:
        faces = tuple(self.talon) if self.put_away[self.declarer] and seat == self.declarer else None
        return Pile(msg(f"{self.section}.talon"), faces or (None,) * len(self.talon))

    def standing_in_match(self, seat: int) -> Value:
        if self.phase is Phase.PLAY and not self.result:
            return super().standing_in_match(seat)
        return msg("auction.account", tally=self.tally[seat])

    def notes(self) -> tuple[Message, ...]:
        sides = () if self.phase is Phase.AUCTION else (msg("auction.defence", seats=self.defenders),)
        return *sides, *super().notes()

    # What is not seen

    def resample(self, seat: int, chance: Chance) -> Self:
        """As in any card game, except that the rules may keep some cards out of the talon."""
        twin = self.copy()
        slots = [(place, self.never_in_talon) for place in twin.face_down(seat) for _ in place]
        for place in twin.face_down(seat):
            place.clear()
        for other, hand in enumerate(twin.hands):
            if not self.sees_hand(seat, other):
                slots += [(hand, self.lacks[other]) for card in hand if card not in self.shown]
                hand[:] = [card for card in hand if card in self.shown]
        dealt = deal_into(sorted(self.secrets(seat)), lambda slot, card: card not in slots[slot][1], chance)
        for (place, _), card in zip(slots, dealt, strict=True):
            place.append(card)
        for hand in twin.hands:
            hand.sort()
        return twin
