"""The shapes in which the fifteen cards of Continental rummy go down, and how near a hand is to one."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from bonaparte_tui.games.cards.melding.melds import LOW_ACE, Cards, Meld, Melding, card_at
from bonaparte_tui.kit.cards import Card, Rank

RULES = Melding(wild=Rank.TWO)
LEAST_NATURALS = 2


class Part(NamedTuple):
    size: int
    is_run: bool = True


Contract: TypeAlias = tuple[Part, ...]
PUBLISHER = (
    (Part(3),) * 5,
    (Part(4, is_run=False),) * 3 + (Part(3),),
    (Part(5, is_run=False), Part(4, is_run=False), Part(3), Part(3)),
)
STANDARD = tuple(tuple(map(Part, sizes)) for sizes in ((3, 3, 3, 3, 3), (4, 4, 4, 3), (5, 4, 3, 3)))


def _groups(naturals: Cards, contract: Contract) -> Iterator[tuple[Cards, int, Part, Contract]]:
    """The ways to use the first card: its group, where that begins, the part it fills and the parts left."""
    first = naturals[0]
    for part in dict.fromkeys(contract):
        at = contract.index(part)
        if part.is_run:
            places = (LOW_ACE, Rank.ACE) if first.rank is Rank.ACE else (first.rank,)
            starts = [place - step for place in places for step in range(part.size)]
            spans = [
                range(start, start + part.size) for start in starts if LOW_ACE <= start <= Rank.ACE + 1 - part.size
            ]
            suit = [card for card in naturals[1:] if card.suit is first.suit]
            near = {
                span[0]: [card for card in suit if card.rank in span or (card.rank is Rank.ACE and LOW_ACE in span)]
                for span in spans
            }
        else:
            near = {first.rank: [card for card in naturals[1:] if card.rank is first.rank]}
        for start, others in near.items():
            for count in range(len(others), LEAST_NATURALS - 2, -1):
                for more in combinations(others, count):
                    yield (first, *more), start, part, contract[:at] + contract[at + 1 :]


def naturals_in(cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if not RULES.is_wild(card))


def spread(cards: Cards, contracts: tuple[Contract, ...]) -> tuple[Meld, ...] | None:
    naturals, wilds = naturals_in(cards), tuple(RULES.wilds_in(cards))
    return next(filter(None, (_laid_out(naturals, wilds, contract) for contract in contracts)), None)


@lru_cache(maxsize=1024)
def spare_cards(hand: Cards, contracts: tuple[Contract, ...]) -> Cards:
    """The cards without which the others go down."""
    return tuple(card for at, card in enumerate(hand) if spread(hand[:at] + hand[at + 1 :], contracts))


@lru_cache(maxsize=4096)
def _laid_out(naturals: Cards, wilds: Cards, contract: Contract) -> tuple[Meld, ...] | None:
    """All of the cards as the melds of the contract, if they make it."""
    if not naturals:
        return None if contract or wilds else ()
    for group, start, part, parts_left in _groups(naturals, contract):
        gaps = part.size - len(group)
        rest = tuple(card for card in naturals if card not in group)
        if gaps > len(wilds) or (others := _laid_out(rest, wilds[gaps:], parts_left)) is None:
            continue
        if not part.is_run:
            return Meld(group + wilds[:gaps], start), *others
        suit, fillers = group[0].suit, iter(wilds)
        run = [card_at(suit, place) for place in range(start, start + part.size)]
        return Meld(tuple(card if card in group else next(fillers) for card in run), start, suit), *others
    return None


@lru_cache(maxsize=50_000)
def usable(naturals: Cards, contract: Contract) -> int:
    """How many of the cards at most have a place in the contract."""
    if len(naturals) < LEAST_NATURALS or not contract:
        return 0
    best = usable(naturals[1:], contract)
    for group, _, _, parts_left in _groups(naturals, contract):
        best = max(best, len(group) + usable(tuple(card for card in naturals if card not in group), parts_left))
    return best
