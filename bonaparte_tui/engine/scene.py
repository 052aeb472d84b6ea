"""What a seat sees, and what the player to move is asked: plain data for widgets and for plain text."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, Protocol

from bonaparte_tui.engine.message import Message, Value, Wording


class Colour(StrEnum):
    """A side's colour. On screen each has a shape of its own too."""

    WHITE = "white"
    BLACK = "black"
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    PURPLE = "purple"
    ORANGE = "orange"


class Layout(Protocol):
    """What lies on one kind of table; the kinds are in `scenes/`."""

    def lines(self, words: Wording) -> list[str]:
        """The table as plain text, with things named as they are in moves."""


class Standing(NamedTuple):
    """A seat's line beside the table. Keep `score` to about eight characters."""

    score: Value = ""
    colour: Colour | None = None


class Die(NamedTuple):
    face: int
    pick: str | None = None
    fresh: bool = False  # just thrown, so it tumbles in a `Beat.THROW`
    spent: bool = False


class Scene(NamedTuple):
    layout: Layout
    standings: tuple[Standing, ...]
    status: Message | None = None  # in the title bar: the move, round or deal
    notes: tuple[Message, ...] = ()  # under the standings: trumps, a countdown
    dice: tuple[Die, ...] = ()  # beside the table, for games whose layout has no place for them


class Button(NamedTuple):
    """A pick that is not a thing on the table. It is greyed while it cannot be picked."""

    pick: str
    label: Message


class Prompt(NamedTuple):
    """`text` follows the player's name and a colon. `previews` marks other things while the cursor is on a pick."""

    text: Message
    buttons: tuple[Button, ...] = ()
    previews: Mapping[str, tuple[str, ...]] = {}
