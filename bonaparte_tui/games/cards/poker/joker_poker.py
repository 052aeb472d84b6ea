"""Joker Poker: draw poker with two wild jokers."""

from functools import partial

from bonaparte_tui.games.cards.poker.common.betting import Rules
from bonaparte_tui.games.cards.poker.poker import DrawPoker
from bonaparte_tui.kit.cards import FRENCH_PACK, JOKERS

start = partial(DrawPoker, rules=Rules(pack=FRENCH_PACK + JOKERS[:2]))
