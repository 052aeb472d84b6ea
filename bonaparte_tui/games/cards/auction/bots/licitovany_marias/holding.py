"""What a hand of Mariáš is good for, at a glance."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from bonaparte_tui.games.cards.auction.bots.tactics import FIRM, betl_risk
from bonaparte_tui.games.cards.auction.common.declarer import TEN_LOW
from bonaparte_tui.games.cards.auction.licitovany_marias.contracts import (
    LADDER,
    RATES,
    SHARP,
    Contract,
    Part,
    contracts,
)
from bonaparte_tui.games.cards.common.trick_rules import TEN_HIGH
from bonaparte_tui.kit.cards import Card, Rank, Suit

TRUMP_BONUS = {Rank.ACE: 1.0, Rank.TEN: 0.7, Rank.KING: 0.2}
MARRIAGE = frozenset({Rank.KING, Rank.QUEEN})
FEWEST_TRUMPS, FEWEST_FOR_SEVENS = 3, 8  # the latter in both suits together
HALF_A_SUIT = 4
MOST_HIGH_IN_BETL, FEWEST_HIGH_IN_DURCH = 5, 6  # queens, kings and aces among twelve cards


def betl_margin(risk: float) -> float:
    """The defence discards to open even a small hole: at a risk of 0.14 two betls in five fail."""
    return 1.4 - 10 * risk


@cache
def _risk_in_suit(held: frozenset[Card], gone: frozenset[Card]) -> float:
    return betl_risk(held, gone)


def _betl_risks(hand: Collection[Card], laid_away: Collection[Card]) -> Iterator[float]:
    """The risk as it is, and after each lead. The others must head it, so it is safe while any higher card is out."""
    rows = [[frozenset(card for card in cards if card.suit is suit) for cards in (hand, laid_away)] for suit in Suit]
    whole = sum(_risk_in_suit(held, gone) for held, gone in rows)
    yield whole
    for held, gone in rows:
        for card in sorted(held):
            if sum(other.rank > card.rank for other in held | gone) < Rank.ACE - card.rank:
                yield whole - _risk_in_suit(held, gone) + _risk_in_suit(held - {card}, gone | {card})


class Holding:
    """Margins say by how much ten cards are better than a part needs. One point is about one low trump."""

    def __init__(self, hand: Collection[Card], laid_away: Collection[Card] = ()) -> None:
        self.hand, self.laid_away = hand, laid_away
        self.ranks = [{card.rank for card in hand if card.suit is suit} for suit in Suit]
        self.married = [suit for suit in Suit if self.ranks[suit] >= MARRIAGE]

    def _losers(self, order: Sequence[Rank]) -> int:
        """The top cards that are missing, for as many rounds of each suit as an opponent is likely to follow."""
        rounds = [min(len(ranks), (2 * (len(order) - len(ranks)) + 2) // 3) for ranks in self.ranks]
        return sum(
            rank not in ranks for ranks, count in zip(self.ranks, rounds, strict=True) for rank in order[::-1][:count]
        )

    def margin(self, part: Part, suits: Sequence[Suit]) -> float:
        if part is Part.BETL:
            return betl_margin(min(_betl_risks(self.hand, self.laid_away)))
        if part is Part.DURCH:
            return 1.5 - 2.5 * self._losers(TEN_LOW.ranks)
        trumps, sides = self.ranks[suits[0]], [self.ranks[suit] for suit in Suit if suit is not suits[0]]
        tops, aces = sum(TRUMP_BONUS.get(rank, 0) for rank in sorted(trumps)), sum(Rank.ACE in ranks for ranks in sides)
        if part is Part.GAME:
            tens = sum(0.9 if Rank.ACE in ranks else 0.4 * (len(ranks) > 1) for ranks in sides if Rank.TEN in ranks)
            marriages = 1.4 * (len(self.married) + (suits[0] in self.married))
            return len(trumps) + tops + aces + tens + marriages - 7.5
        if part in (Part.SEVEN, Part.SEVEN_AGAINST) or (len(suits) == 1 and part is Part.SEVENS):
            return len(trumps) + 0.4 * (tops + aces) + 0.25 * max(map(len, sides)) - 6.55
        if part is Part.SEVENS:
            helper = self.ranks[suits[1]]
            return 1.3 * min(len(trumps), 6) + min(len(helper), 5) + 0.5 * (tops + aces + (Rank.ACE in helper)) - 12.7
        spare = 3.6 if suits[0] in self.married else 1.6 if self.married else -FIRM
        return spare - 1.1 * self._losers(TEN_HIGH.ranks) + min(1.5 * (len(trumps) - 5), 0.5 * (len(trumps) - 5))

    def against_seven(self, trump: Suit, *, with_hundred: bool) -> float:
        """The log-odds that an opponent's seven fails. Fitted to the hard level's deals with three trumps or more.

        Three trumps alone stop one seven in three. They need aces, to get the lead and make the declarer ruff.
        """
        trumps, sides = self.ranks[trump], [self.ranks[suit] for suit in Suit if suit is not trump]
        leads = sum(0.45 * (Rank.ACE in ranks) + 0.2 * (Rank.TEN in ranks) for ranks in sides)
        may_be_long = with_hundred and len(trumps) < HALF_A_SUIT
        length = 2.7 * (len(trumps) - 3) + 0.55 * (Rank.ACE in trumps) - 1.4 * may_be_long
        return length + leads + 0.3 * min(map(len, sides)) - 1.6

    def promise(self, contract: Contract, bonus: float = 0) -> float:
        """Roughly what each defender can be expected to pay. A bad contract is doubled, and a lost hundred is dear."""
        total = 0.0
        for part in contract.parts:
            odds = (self.margin(part, contract.suits) + bonus) / 2
            loss = 2 if part is Part.HUNDRED else 1
            total += RATES[part] * (min(odds, 0.9 + odds / 10) if odds > 0 else loss * max(2 * odds, odds / 4 - 1))
        return total * (1 + contract.is_red)

    @property
    def shape(self) -> float:
        """Short side suits are soon trumped, but a ten needs its guard."""
        bare = sum(ranks == {Rank.TEN} for ranks in self.ranks)
        return 0.05 * sum(not ranks for ranks in self.ranks) - 0.1 * bare


class Plan(NamedTuple):
    contract: Contract
    laid_away: tuple[Card, ...]


def likeliest_plan(cards: Collection[Card], step: int, ceiling: int = len(LADDER)) -> tuple[Plan | None, float]:
    """For twelve cards, with what it promises; None if nothing can be named. It weighs one discard a contract."""
    holdings: dict[object, Holding] = {}
    best, most = None, float("-inf")
    named = [contract for contract in contracts(step, cards) if contract.step < ceiling]
    for contract in list(_conceivable(cards, named, step)) or named:
        aim = contract.suits or contract.kind
        if aim not in holdings:
            away = _spare_cards(cards, contract)
            holdings[aim] = Holding([card for card in cards if card not in away], away)
        if (promise := holdings[aim].promise(contract)) > most:
            best, most = Plan(contract, tuple(holdings[aim].laid_away)), promise
    return best, most


def _conceivable(cards: Collection[Card], named: Sequence[Contract], step: int) -> Iterator[Contract]:
    whole, high = Holding(cards), sum(card.rank >= Rank.QUEEN for card in cards)
    for contract in named:
        length = sum(len(whole.ranks[suit]) for suit in contract.suits)
        if not contract.suits:
            is_conceivable = high <= MOST_HIGH_IN_BETL if Part.BETL in contract.parts else high >= FEWEST_HIGH_IN_DURCH
        elif Part.HUNDRED in contract.parts and not whole.married:
            is_conceivable = False
        else:
            is_conceivable = length >= (FEWEST_FOR_SEVENS if Part.SEVENS in contract.parts else FEWEST_TRUMPS)
        if is_conceivable or contract.step == step:
            yield contract


def _spare_cards(cards: Collection[Card], contract: Contract) -> tuple[Card, ...]:
    if Part.BETL in contract.parts:
        high = sorted(cards, key=lambda card: (-card.rank, card))[:MOST_HIGH_IN_BETL]
        return min(combinations(high, 2), key=lambda away: min(_betl_risks(set(cards) - set(away), away)))
    rows = [frozenset(card for card in cards if card.suit is suit) for suit in Suit]
    away = []
    for _ in range(2):
        _, card = min(_least_missed(row, contract) for row in rows if row)
        rows[card.suit] -= {card}
        away.append(card)
    return tuple(away)


@cache
def _least_missed(row: frozenset[Card], contract: Contract) -> tuple[float, Card]:
    """The card of one suit that is best laid away, after how much it would be missed."""
    ranks = {card.rank for card in row}

    def loss(card: Card) -> float:
        if not contract.suits:
            part = contract.parts[0]
            return Holding(row).margin(part, ()) - Holding(row - {card}, [card]).margin(part, ()) + len(row) / 100
        if card in SHARP or card in contract.sevens:
            return float("inf")
        if card.suit in contract.suits or (card.rank in MARRIAGE and ranks >= MARRIAGE):
            return FIRM * (1 + (card.suit is contract.trump)) + card.rank
        guards_ten = Rank.TEN in ranks and Rank.ACE not in ranks
        return (FIRM - len(row) if guards_ten else len(row) + 2 * (Rank.ACE in ranks)) + card.rank / 100

    return min((loss(card), card) for card in row)
