"""Rules of thumb for one against two, on masks: in a game for points, for no trick, and for all of them."""

from functools import cache

from bonaparte_tui.games.cards.auction.common.declarer import DeclarerGame
from bonaparte_tui.games.cards.bots.trick_playout import TrickPlayout
from bonaparte_tui.games.common.masks import highest, lowest, singles

SHARP = 10  # the worth of a card that is worth a trump
SHIELD = (
    0.55  # each higher card that is out leaves so much of a hole's danger: the third player may have to head with it
)


@cache
def _holes(own: int, out: int) -> float:
    """Where one must head: each lower card that is out forces the next of the declarer's above it."""
    covers = (lowest(own & -hole) for hole in singles(out & highest(own) - 1))
    return sum(SHIELD ** (out & -cover).bit_count() for cover in covers)


class ContractPlayout(TrickPlayout):
    def __init__(self, state: DeclarerGame) -> None:
        super().__init__(state)
        self.declarer, self.defenders = state.declarer, state.defenders
        self.points = self.bits.total(state.worth)


class ForPoints(ContractPlayout):
    """Points go to tricks that the side will take, and strong cards are not wasted."""

    def __init__(self, state: DeclarerGame) -> None:
        super().__init__(state)
        worth, power, is_trump = state.worth, state.power, state.is_trump
        self.poorest = self.bits.least(lambda card: worth(card) + power(card) / 3 + 5 * is_trump(card))
        self.richest = self.bits.least(lambda card: power(card) / 3 - min(worth(card), SHARP) + 9 * is_trump(card))

    def lead(self, hands: list[int], seat: int, cards: int) -> int:
        if seat == self.declarer:
            return self._declarers_lead(cards, hands[self.defenders[0]], hands[self.defenders[1]])
        rival, partner, over, trumps = hands[self.declarer], hands[3 - seat - self.declarer], self.over, self.trumps
        forcing = 0
        for suit in self.suits:
            if own := cards & suit:
                threat = rival & suit or rival & trumps
                if not threat & over[top := highest(own)]:
                    if threat or suit != trumps:
                        return top
                elif (partner & suit or partner & trumps) & over[highest(threat)]:
                    return self.richest(own)
                elif not rival & suit:
                    forcing |= own
        if forcing and self.points(card := self.poorest(forcing)) < SHARP:
            return card
        return self.poorest(cards)

    def _declarers_lead(self, cards: int, one: int, other: int) -> int:
        trumps, own = self.trumps, cards & self.trumps
        longest = max((one & trumps).bit_count(), (other & trumps).bit_count())
        if longest and own.bit_count() >= longest:
            if own > (one | other) & trumps:
                return highest(own)
            if own.bit_count() > longest:
                return self.poorest(own)
        for suit in self.suits:
            if suit != trumps and cards & suit:
                top = highest(cards & suit)
                if not ((one & suit or one & trumps) | (other & suit or other & trumps)) & self.over[top]:
                    return top
        return self.poorest(cards)

    def answer(self, hands: list[int], seat: int, cards: int, led: int, best: int, taker: int, table: int) -> int:
        over, declarer = self.over, self.declarer
        winners, is_ours = cards & over[best], declarer not in (seat, taker)
        if table == led:
            last = (seat + 1) % 3
            threat = (hands[last] & self.suit_of[led] or hands[last] & self.trumps) & over[best]
            if taker == declarer:
                is_ours = bool(threat)
            elif threat:
                is_ours, winners = False, winners & over[highest(threat)]
        if is_ours:
            return self.richest(cards)
        if winners:
            card = self.richest(winners)
            if not card & self.trumps or cards == winners or self.points(table | card) or led & self.trumps:
                return card
        return self.poorest(cards)


class ForNoTrick(ContractPlayout):
    """The declarer sheds danger. The defence catches it if it can, and else clears the way for its low cards."""

    def is_decided(self, taker: int) -> bool:
        return taker == self.declarer

    def _is_caught(self, hands: list[int], seat: int, card: int, led: int, best: int, taker: int, left: int) -> bool:
        """Whether the declarer can be made to take this trick, with `left` seats to play after `card`."""
        if not led or card & self.over[best]:
            led, best, taker = led or card, card, seat
        if not left:
            return taker == self.declarer
        seat = (seat + 1) % 3
        # The declarer and the defence alike do best with their lowest card.
        return self._is_caught(hands, seat, lowest(self.legal(hands[seat], led, best)), led, best, taker, left - 1)

    def _danger(self, own: int, out: int) -> float:
        """Of the declarer's cards in one suit, against the defence's."""
        if not own:
            return 0
        if self.must_head:
            return _holes(own, out)
        return max((out & card - 1).bit_count() - place for place, card in enumerate(singles(own)))

    def lead(self, hands: list[int], seat: int, cards: int) -> int:
        own, out = hands[self.declarer], hands[self.defenders[0]] | hands[self.defenders[1]]
        partner = out ^ hands[seat]

        def liking(card: int) -> float:
            suit = self.suit_of[card]
            if seat == self.declarer:
                relief = self._danger(own & suit, out & suit) - self._danger(own & suit ^ card, out & suit)
                return relief - 20 * self._is_caught(hands, seat, card, 0, 0, seat, 2)
            if not own & suit:
                return -5
            if self._is_caught(hands, seat, card, 0, 0, seat, 2):
                return 20
            if self._danger(own & suit, out & suit) <= 0:
                return 2 if not partner & suit else 1
            return -3 if card < own & suit and self.must_head else 3 - self.must_head * 3

        if seat == self.declarer:
            return max(singles(cards), key=liking)
        return max((lowest(cards & suit) for suit in self.suits if cards & suit), key=liking)

    def answer(self, hands: list[int], seat: int, cards: int, led: int, best: int, taker: int, table: int) -> int:
        own, out, left = hands[self.declarer], hands[self.defenders[0]] | hands[self.defenders[1]], int(table == led)
        if cards & self.suit_of[led]:
            if seat != self.declarer:
                is_caught = self._is_caught(hands, seat, lowest(cards), led, best, taker, left)
                return lowest(cards) if is_caught else highest(cards)
            safe = (
                card for card in singles(cards)[::-1] if not self._is_caught(hands, seat, card, led, best, taker, left)
            )
            return next(safe, lowest(cards))

        def urgency(suit: int) -> float:
            danger = self._danger(own & suit, out & suit)
            if seat == self.declarer and self.must_head:
                return danger - self._danger(own & suit ^ highest(own & suit), out & suit) + danger / 2
            if seat == self.declarer:
                return danger and 1 + 1 / (own & suit).bit_count()
            if danger <= 0:
                return 1 if own & suit else 2
            return 3 if lowest(cards & suit) > own & suit else 0

        return highest(cards & max((suit for suit in self.suits if cards & suit), key=urgency))


class ForAllTricks(ContractPlayout):
    """The defence keeps the suits in which it may yet take one."""

    def is_decided(self, taker: int) -> bool:
        return taker != self.declarer

    def lead(self, hands: list[int], seat: int, cards: int) -> int:
        out = sum(hands) ^ hands[seat]
        return highest(next((cards & suit for suit in self.suits if cards & suit > out & suit), cards))

    def answer(self, hands: list[int], seat: int, cards: int, led: int, best: int, taker: int, table: int) -> int:
        own = hands[self.declarer]
        idle = (
            cards & suit
            for suit in self.suits
            if cards & suit and (not own & suit or cards & suit < lowest(own & suit))
        )
        return lowest(cards & self.over[best] or next(idle, cards))
