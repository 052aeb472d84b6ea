"""Naming a card that lies face down. Everybody knows which cards the stock holds; the secret is where they lie."""

from collections.abc import Sequence
from typing import TypeVar

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.common.table import CardGame
from bonaparte_tui.kit.cards import Card, card_named
from bonaparte_tui.scenes.gaming import Cell

G = TypeVar("G", bound=CardGame[str])


def nameable(stock: Sequence[Card]) -> list[str]:
    return [str(card) for card in sorted(stock)]


def name_card(game: CardGame[str], text: str, referee: Referee) -> Card:
    card = card_named(text, game.stock)
    assert card
    referee.say("stakes.names", seat=game.to_move, card=card)
    return card


def naming_grid(game: CardGame[str]) -> tuple[Cell, ...]:
    return tuple(
        Cell(str(card), card if card in game.stock else None, is_spent=card not in game.stock) for card in game.pack
    )


def unnamed(stock: Sequence[Card], named: Card | None) -> list[Card]:
    """The cards that must not be shown. While one is to be named, all are on offer."""
    return [card for card in stock if card != named] if named else []


def reshuffled(game: G, chance: Chance) -> G:
    twin = game.copy()
    twin.stock = chance.shuffled(sorted(game.stock))
    return twin
