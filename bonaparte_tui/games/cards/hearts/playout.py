"""Rules of thumb on masks for the games of the hearts kind, in which three cards are passed."""

from bonaparte_tui.games.cards.hearts.avoiding import PASSED, PassingThree
from bonaparte_tui.games.cards.tricks.playout import Taken, TrickPlayout
from bonaparte_tui.games.masks import highest, lowest
from bonaparte_tui.kit.cards import Rank, Suit

DEAR = 5  # the harm from which a card is feared by itself


class HeartsPlayout(TrickPlayout):
    """Nobody looks into another hand here: a player who did would duck far better than any real one."""

    def __init__(self, state: PassingThree) -> None:
        super().__init__(state)
        self.state, harm = state, state.harm
        self.harm = self.bits.total(harm)
        self.counting = self.bits.where(harm)
        self.dear, self.prized = (
            self.bits.where(lambda card: harm(card) >= DEAR),
            self.bits.where(lambda c: harm(c) < 0),
        )
        self.worst = self.bits.least(
            lambda card: -card.rank - harm(card) - 4 * (card.suit is Suit.SPADES and card.rank > Rank.QUEEN)
        )

    def worst_three(self, hand: int, first: int = 0) -> int:
        """The cards to pass, starting with those of `first`."""
        cards = 0
        for _ in range(PASSED):
            cards |= self.worst(hand & first & ~cards or hand & ~cards)
        return cards

    def lead_of(self, seat: int, taken: list[Taken]) -> float:
        """How many points better `seat` has done than the others on average."""
        harms, takers = [0] * self.players, set()
        for taker, _, cards in taken:
            if cards & self.counting:
                harms[taker] += self.harm(cards & self.counting)
                takers.add(taker)
        if len(takers) == 1 and self.state.for_taking_all:
            harms[takers.pop()] = -self.state.for_taking_all
        return (sum(harms) - self.players * harms[seat]) / (self.players - 1)

    def lead(self, hands: list[int], seat: int, cards: int) -> int:
        out, choice, least = sum(hands) ^ cards, 0, 99.0
        for suit in self.suits:
            if own := cards & suit:
                card, theirs = lowest(own), out & suit
                if own & self.prized > theirs:
                    return own & self.prized
                under = (theirs & card - 1).bit_count()
                risk = 20.0 if card > theirs else 6 * under / theirs.bit_count() + 0.2 * own.bit_count()
                if card & (self.dear | self.prized):
                    risk += 6
                elif theirs & self.dear:
                    risk += 2 if own > lowest(theirs & self.dear) else -1
                if risk < least:
                    choice, least = card, risk
        return choice

    def answer(self, hands: list[int], seat: int, cards: int, led: int, best: int, taker: int, table: int) -> int:
        if not cards & self.suit_of[led]:
            return self.worst(cards)
        winners, is_last = cards & self.over[best], table.bit_count() == self.players - 1
        harm, plain = self.harm(table & self.counting), winners & ~self.dear
        if is_last and winners & self.prized:
            return winners & self.prized
        if plain and (harm < 0 or (is_last and not harm and not (cards ^ winners) & self.dear)):
            return highest(plain)
        if ducks := (cards ^ winners) & ~self.prized:
            return highest(ducks & self.dear or ducks)
        plain = plain & ~self.prized or cards
        return highest(plain) if is_last else lowest(plain)
