"""How the people at this computer like to play, whatever the game."""

from enum import StrEnum
from typing import NamedTuple


class Language(StrEnum):
    AUTO = "auto"
    CZECH = "cs"
    ENGLISH = "en"


class Theme(StrEnum):
    DARK = "dark"
    LIGHT = "light"
    CONTRAST = "high-contrast"
    COLOUR_BLIND = "colour-blind"


class Suits(StrEnum):
    """Of the 32-card pack."""

    GERMAN = "german"
    FRENCH = "french"


class Animation(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    OFF = "off"


class Autoplay(StrEnum):
    """Which of a person's moves are played for them when there is no choice."""

    OFF = "off"
    MOVES = "moves"  # but people still throw their own dice
    ALL = "all"  # a game without decisions runs by itself

    @property
    def following(self) -> "Autoplay":
        ways = list(Autoplay)
        return ways[(ways.index(self) + 1) % len(ways)]


class HandOrder(StrEnum):
    GAME = "game"  # as the game itself lays a hand out
    SUIT = "suit"
    RANK = "rank"

    @property
    def following(self) -> "HandOrder":
        ways = list(HandOrder)
        return ways[(ways.index(self) + 1) % len(ways)]


class Settings(NamedTuple):
    """The fields' names and values are those of the settings file."""

    language: Language = Language.AUTO
    theme: Theme = Theme.DARK
    suits: Suits = Suits.GERMAN
    ascii_pieces: bool = False
    four_colours: bool = False  # blue diamonds and green clubs
    animation: Animation = Animation.NORMAL
    timing: bool = True  # people really aim and race; otherwise chance stands in for them
    autoplay: Autoplay = Autoplay.OFF
    hand_order: HandOrder = HandOrder.GAME

    @property
    def french_suits(self) -> bool:
        return self.suits is Suits.FRENCH


CHOICES: dict[str, tuple[StrEnum | bool, ...]] = {
    "language": tuple(Language),
    "theme": tuple(Theme),
    "suits": tuple(Suits),
    "ascii_pieces": (False, True),
    "four_colours": (False, True),
    "animation": tuple(Animation),
    "timing": (True, False),
    "autoplay": tuple(Autoplay),
    "hand_order": tuple(HandOrder),
}
