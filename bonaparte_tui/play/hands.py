"""The order in which a person holds their cards or tiles. It changes the picture alone, never the match."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, TypeAlias

from bonaparte_tui.engine.scene import Layout
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.kit.tiles import Tile
from bonaparte_tui.scenes.cardtable import CardTable
from bonaparte_tui.scenes.chain import Chain
from bonaparte_tui.scenes.contract import ContractTable
from bonaparte_tui.scenes.cribbage import CribbageTable
from bonaparte_tui.scenes.families import Families
from bonaparte_tui.scenes.gaming import GamingTable
from bonaparte_tui.scenes.melds import MeldTable
from bonaparte_tui.scenes.pool import Pool
from bonaparte_tui.scenes.total import Total
from bonaparte_tui.storage.settings import HandOrder

Held: TypeAlias = Card | Tile


def pick_of(thing: Held) -> str:
    return thing.pick if isinstance(thing, Card) else str(thing)


def hand_in(layout: Layout) -> Sequence[Held]:
    """Empty where the table has no hand that could be held in another order."""
    match layout:
        case Families():  # a grid, with a place for each card
            return ()
        case CardTable() | MeldTable() | CribbageTable() | Pool() | Total():
            return layout.hand
        case ContractTable():
            return layout.felt.hand
        case Chain():
            return layout.own or ()
        case GamingTable(picks_cards=True) | GamingTable(holds_cards=True):
            return [face for face in layout.places[0].faces if isinstance(face, Card)]
    return ()


def _with_hand(layout: Any, hand: tuple[Any, ...]) -> Layout:
    match layout:
        case ContractTable():
            return replace(layout, felt=replace(layout.felt, hand=hand))
        case Chain():
            return replace(layout, own=hand)
        case GamingTable():
            return replace(layout, places=(replace(layout.places[0], faces=hand), *layout.places[1:]))
        case Pool() | Total():
            values = dict(zip(layout.hand, layout.values, strict=True))
            return replace(layout, hand=hand, values=tuple(values[card] for card in hand))
    changed: Layout = replace(layout, hand=hand)
    return changed


def _by_suit(thing: Held) -> tuple[int, ...]:
    """Red and black suits by turns. A tile's suit is its higher half."""
    return (thing.is_joker, thing.suit % 2, thing.suit, thing.rank) if isinstance(thing, Card) else thing


def _by_rank(thing: Held) -> tuple[int, ...]:
    return (thing.rank, *_by_suit(thing)) if isinstance(thing, Card) else thing.weight


class Arrangement:
    """One seat's. It remembers the places of cards that have left the hand too, so that an undo puts them back."""

    def __init__(self, order: HandOrder) -> None:
        self.order = order
        self._by_hand: dict[int, list[Held]] = {}  # for each deal in which the person has moved a card

    def sort(self, order: HandOrder) -> None:
        self.order = order
        self._by_hand.clear()

    def applied(self, layout: Layout, deal: int) -> Layout:
        hand = self.hand(layout, deal)
        return layout if hand == tuple(hand_in(layout)) else _with_hand(layout, hand)

    def hand(self, layout: Layout, deal: int) -> tuple[Held, ...]:
        """A new card goes in after the one that it follows in the chosen order."""
        hand, places = self._sorted(layout), self._by_hand.get(deal)
        if places is None:
            return tuple(hand)
        for place, thing in enumerate(hand):
            if thing not in places:
                places.insert(places.index(hand[place - 1]) + 1 if place else 0, thing)
        return tuple(sorted(hand, key=places.index))

    def move(self, layout: Layout, deal: int, pick: str, onto: str) -> None:
        """The one card takes the other's place, and those between them close up."""
        hand = {pick_of(thing): thing for thing in self.hand(layout, deal)}
        if pick in hand and onto in hand:
            places = self._by_hand.setdefault(deal, list(hand.values()))
            target = places.index(hand[onto])
            places.remove(hand[pick])
            places.insert(target, hand[pick])

    def _sorted(self, layout: Layout) -> list[Held]:
        hand = hand_in(layout)
        if self.order is not HandOrder.GAME:
            return sorted(hand, key=_by_suit if self.order is HandOrder.SUIT else _by_rank)
        melded: list[Held] = list(chain(*layout.in_hand)) if isinstance(layout, MeldTable) else []
        return [*melded, *(thing for thing in hand if thing not in melded)]
