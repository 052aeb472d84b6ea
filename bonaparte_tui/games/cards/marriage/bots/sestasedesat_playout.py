"""Sixty-Six on masks: played out by rule of thumb, or searched to its end once the stock is closed or gone."""

from collections.abc import Callable
from dataclasses import dataclass

from bonaparte_tui.games.cards.common.tricks import Move
from bonaparte_tui.games.cards.marriage.common.marriages import GOAL, HALF
from bonaparte_tui.games.cards.marriage.sestasedesat import CLOSE, LAST_TRICK, SWAP, SixtySix
from bonaparte_tui.games.common.masks import Bits, highest, lowest, singles
from bonaparte_tui.kit.cards import Card, Rank, Suit

BITS = Bits(sorted(SixtySix.pack, key=lambda card: (card.suit, SixtySix.order.ranks.index(card.rank))))
SUITS = [BITS.of(card for card in SixtySix.pack if card.suit is suit) for suit in Suit]
SUIT_OF = {bit: SUITS[card.suit] for card, bit in BITS.bit.items()}
# A king is the bit above its queen.
QUEENS, NINES = BITS.where(lambda card: card.rank is Rank.QUEEN), BITS.where(lambda card: card.rank is Rank.NINE)
SHARP = 10  # a card worth so much is worth a trump


@dataclass(slots=True)
class Position:
    hands: list[int]
    stock: list[int]  # from the bottom, where the turned-up card lies; empty once it is closed
    points: list[int]  # with the marriages that do not count yet
    has_trick: list[bool]
    seat: int
    led: int
    closer: int | None
    fine: int  # for closing in vain

    def copy(self) -> "Position":
        lists = self.hands[:], self.stock[:], self.points[:], self.has_trick[:]
        return Position(*lists, self.seat, self.led, self.closer, self.fine)


def _married(hand: int) -> int:
    """The queens whose kings are there too."""
    return hand & QUEENS & hand >> 1


class SixtySixPlayout:
    """Results are the game points that the seat now to move wins, or loses if negative. Later marriages are called."""

    def __init__(self, state: SixtySix) -> None:
        assert state.trump is not None
        self.state, self.trumps = state, SUITS[state.trump]
        self.worth = {bit: state.worth(card) for card, bit in BITS.bit.items()}
        self.over = {bit: suit & -2 * bit | self.trumps & ~suit for bit, suit in SUIT_OF.items()}
        self.cheapest = BITS.least(lambda card: state.worth(card) + 11 * (card.suit is state.trump))
        self.points, self.has_trick = state.points_taken, [count > 0 for count in state.tricks_taken]
        for seat, _, points in state.marriages:
            self.points[seat] += points

    def position(self, hands: list[int], stock: list[int]) -> Position:
        state = self.state
        stock = [BITS.bit[state.pile[-1]], *stock] if state.is_open else []
        led, fine = BITS.of(play.card for play in state.trick), 2 + state.closed_on_no_trick
        return Position(hands, stock, self.points, self.has_trick, state.to_move, led, state.closer, fine)

    def _card_of(self, move: Move) -> int:
        return BITS.bit[move if isinstance(move, Card) else self.state.weddings()[str(move)]]

    def played_out(self, start: Position, move: Move) -> int:
        now = start.copy()
        if move in (CLOSE, SWAP):
            result = self._play(now, self._lead_closed(self._close(now)) if move == CLOSE else self._lead_open(now))
        else:
            result = self._play(now, self._card_of(move), is_quiet=isinstance(move, Card))
        while result is None:
            card = self._answer(now) if now.led else self._lead_open(now) if now.stock else self._lead_closed(now)
            result = self._play(now, card)
        return result

    def solved(self, start: Position, move: Move, spend: Callable[[], None]) -> int:
        def value(before: Position, card: int, low: int, high: int, is_quiet: bool = False) -> int:
            now = before.copy()
            if (result := self._play(now, card, is_quiet)) is not None:
                return result
            if not now.led and now.hands[0].bit_count() > 3:  # less than that costs about one playout
                spend()
            is_mine = now.seat == start.seat
            for reply in reversed(singles(self._legal(now.hands[now.seat], now.led))):
                found = value(now, reply, low, high)
                low, high = (max(low, found), high) if is_mine else (low, min(high, found))
                if low >= high:
                    break
            return low if is_mine else high

        return value(start, self._card_of(move), -3, 3, is_quiet=isinstance(move, Card))

    # The rules

    def _legal(self, hand: int, led: int) -> int:
        if not led:
            return hand
        cards = hand & SUIT_OF[led] or hand & self.trumps or hand
        return cards & self.over[led] or cards

    @staticmethod
    def _close(now: Position) -> Position:
        now.stock, now.closer, now.fine = [], now.seat, 3 - now.has_trick[1 - now.seat]
        return now

    def _play(self, now: Position, card: int, is_quiet: bool = False) -> int | None:
        seat, hands, led = now.seat, now.hands, now.led
        if not led:
            if _married(hands[seat]) * 3 & card and not is_quiet:
                now.points[seat] += 40 if card & self.trumps else 20
                if now.points[seat] >= GOAL and now.has_trick[seat]:
                    return self._result(now, seat)
            hands[seat] ^= card
            now.led, now.seat = card, 1 - seat
            return None
        hands[seat] ^= card
        now.led, now.seat = 0, (taker := seat if card & self.over[led] else 1 - seat)
        now.points[taker] += self.worth[led] + self.worth[card] + LAST_TRICK * (not hands[0] and now.closer is None)
        now.has_trick[taker] = True
        if now.points[taker] >= GOAL:
            return self._result(now, taker)
        if now.stock:
            hands[taker] |= now.stock.pop()
            hands[1 - taker] |= now.stock.pop()
        return None if hands[0] else self._result(now, None)

    def _result(self, now: Position, winner: int | None) -> int:
        if now.closer is not None and winner != now.closer:
            winner, points = 1 - now.closer, now.fine
        elif winner is None:
            return 0
        else:
            points = 1 + (now.points[1 - winner] < HALF) if now.has_trick[1 - winner] else 3
        return points if winner == self.state.to_move else -points

    # The rules of thumb

    def _spare(self, hand: int) -> int:
        return self.cheapest(hand & ~(_married(hand) * 3) or hand)

    def _lead_open(self, now: Position) -> int:
        seat = now.seat
        if (nine := now.hands[seat] & NINES & self.trumps) and now.has_trick[seat]:
            now.hands[seat] ^= nine | now.stock[0]
            now.stock[0] = nine
        hand = now.hands[seat]
        if queens := _married(hand):
            return queens & self.trumps or lowest(queens)
        if self._is_home(hand, now.hands[1 - seat] | sum(now.stock[1:]), now.points[seat]):
            return self._lead_closed(self._close(now))
        return self.cheapest(hand)

    def _is_home(self, hand: int, unseen: int, points: int) -> bool:
        """Whether the cards that nothing beats in their suits, two trumps among them, will make up the rest."""
        trumps = hand & self.trumps
        if trumps.bit_count() < 2 or trumps < unseen & self.trumps:
            return False
        tops = (card for card in singles(hand) if card > unseen & SUIT_OF[card])
        return points + sum(self.worth[card] + 2 for card in tops) >= GOAL

    def _lead_closed(self, now: Position) -> int:
        hand, theirs = now.hands[now.seat], now.hands[1 - now.seat]
        queens, trumps = _married(hand), hand & self.trumps
        if queens and now.points[now.seat] + (40 if queens & trumps else 20) >= GOAL:
            return queens & trumps or lowest(queens)
        if trumps > theirs & self.trumps > 0 and not queens & trumps:
            return highest(trumps)
        for suit in SUITS:
            if hand & suit > theirs & suit and (theirs & suit or not theirs & self.trumps):
                return highest(hand & suit)
        return lowest(queens) or self.cheapest(hand)

    def _answer(self, now: Position) -> int:
        hand, led = now.hands[now.seat], now.led
        if not now.stock:
            hand = self._legal(hand, led)
        winners = hand & self.over[led]
        if winners:
            best = highest(winners & self.trumps or winners)
            if now.points[now.seat] + self.worth[led] + self.worth[best] >= GOAL:
                return best
            queens = _married(hand)
            free = winners & ~(queens * 3)
            if plain := free & ~self.trumps:
                return highest(plain)
            if free and (self.worth[led] >= SHARP or queens):
                return lowest(free)
        return self._spare(hand)
