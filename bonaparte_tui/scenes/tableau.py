"""A patience: piles on a grid."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from bonaparte_tui.engine.message import Message, Wording
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.faces import faces_text


class Spread(Enum):
    SQUARED = auto()
    DOWN = auto()  # to the foot of the table, so only in the last row
    RIGHT = auto()  # into the next place; only the top card can be picked


@dataclass(frozen=True, slots=True)
class Stack:
    """A card that lies face up is picked by its text, and a back or the empty place by `pick`."""

    name: Message
    column: int
    row: int
    cards: tuple[Card | None, ...]
    pick: str
    spread: Spread = Spread.SQUARED
    sign: str = ""  # on the empty place
    counted: bool = False


@dataclass(frozen=True, slots=True)
class Tableau:
    stacks: tuple[Stack, ...]
    aliases: Mapping[str, str] = field(default_factory=dict)  # things that just now stand for another pick

    def lines(self, words: Wording) -> list[str]:
        return [f"{words.of(stack.name)}: {_stack_text(stack)}" for stack in self.stacks]


def _stack_text(stack: Stack) -> str:
    if stack.counted:
        return str(len(stack.cards))
    return faces_text(stack.cards[-1:] if stack.spread is Spread.SQUARED else stack.cards)
