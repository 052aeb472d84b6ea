"""Where a screen or a command can ask to be taken. They are plain values, so naming one loads no screen."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from bonaparte_tui.engine.game import Game
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.text.finding import Filters

if TYPE_CHECKING:
    from bonaparte_tui.exchange.reading import Written


class Go(Enum):
    BACK = auto()
    HOME = auto()
    TOURNAMENT = auto()
    PRACTICE = auto()
    WHAT_TO_PLAY = auto()  # asks who is there
    SUGGESTIONS = auto()  # for those who have just played
    HISTORY = auto()
    STATISTICS = auto()
    FILES = auto()
    SETTINGS = auto()
    PALETTE = auto()
    HELP = auto()
    MORE = auto()
    # With the match at the table
    REMATCH = auto()
    RESTART = auto()
    WATCH = auto()
    REVIEW = auto()
    EXPORT = auto()


class Start(NamedTuple):
    """For the company, with the game's house rules."""

    game: Game
    players: int | None = None


class SetUp(NamedTuple):
    game: Game
    players: int | None = None


class ReadRules(NamedTuple):
    game: Game | None


class Learn(NamedTuple):
    game: Game


class LessonDone(NamedTuple):
    game: Game


class Narrow(NamedTuple):
    filters: Filters
    apply: Callable[[Filters | None], None]


class Browse(NamedTuple):
    file: str
    games: Sequence["Written"]


class Keep(NamedTuple):
    """Changes to the settings, for their file."""

    changes: Mapping[str, Any]


Wish: TypeAlias = Go | StoredMatch | Start | SetUp | ReadRules | Learn | LessonDone | Narrow | Browse | Keep
