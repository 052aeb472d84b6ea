"""Which of our games other programs know, and what their files call them."""

from collections.abc import Mapping
from typing import NamedTuple

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.game import Game, option_text
from bonaparte_tui.engine.setup import OptionValue, Setup
from bonaparte_tui.exchange.formats import FEN, JSON, PDN, PGN
from bonaparte_tui.exchange.squares import Numbering

STANDARD = {"rules": "standard"}
EIGHT = Numbering(8)


class Dialect(NamedTuple):
    """`label` is PGN's Variant or PDN's GameType, and empty for a game that only our own tag RuleSet can name.

    `starter` is the colour that moves first, where a file says which.
    """

    game_id: str
    options: Mapping[str, OptionValue]
    label: str = ""
    numbering: Numbering | None = None
    writes_numbers: bool = False
    results: tuple[str, str, str] = ("1-0", "0-1", "1/2-1/2")
    capture: str = "x"
    starter: str = ""

    @property
    def game(self) -> Game:
        return find_game(self.game_id)

    @property
    def format(self) -> str:
        return PGN if self.game.family == "chess" else PDN

    def position(self, text: str) -> str:
        """A position as files write it, in our own notation."""
        return self.numbering.named_position(text) if self.numbering else text

    def written(self, text: str, *, numbered: bool) -> str:
        """Our text of a move or a position, as files write it."""
        if not self.numbering or text.startswith("huff"):
            return text
        return self.numbering.written(text, numbered=numbered).replace("x", self.capture)


CHESS = Dialect("sachy", {}, "Standard")
GIVEAWAY = Dialect("zrave-sachy", STANDARD, "Antichess")
CZECH = Dialect("dama", STANDARD, "29,W,8,8,A0,0", EIGHT)
RUSSIAN = Dialect("ruska-dama", STANDARD, "25,W,8,8,A0,0", EIGHT, capture=":")
INTERNATIONAL = Dialect(
    "mezinarodni-dama", STANDARD | {"board": 10}, "20,W,10,10,N2,0", Numbering(10), True, ("2-0", "0-2", "1-1")
)
ENGLISH = Dialect("anglicka-dama", STANDARD, "21,B,8,8,N1,0", EIGHT, True, starter="B")
ITALIAN = Dialect("italska-dama", STANDARD, "22,W,8,8,N2,1", Numbering(8, on_a1=False), True)
BRAZILIAN = Dialect("mezinarodni-dama", STANDARD | {"board": 8}, "26,W,8,8,A0,0", EIGHT)
TURKISH = Dialect("turecka-dama", {}, "30,W,8,8,A0,0")
DRAUGHTS = (CZECH, RUSSIAN, INTERNATIONAL, ENGLISH, ITALIAN, BRAZILIAN, TURKISH)
# The publisher's rules of these have the federation's board and opening, so other programs can follow most games.
ALIKE = ("dama", "ruska-dama", "mezinarodni-dama")


def dialect_of(game: Game, setup: Setup) -> Dialect | None:
    if setup.has_two_legs:
        return None
    options = {**setup.options, **STANDARD} if game.id in ALIKE else setup.options
    for dialect in (CHESS, GIVEAWAY, *DRAUGHTS):
        if dialect.game_id == game.id and dialect.options.items() <= options.items():
            return dialect._replace(options=setup.options)
    return Dialect(game.id, setup.options) if game.family == "draughts" else None


def formats_of(game: Game, setup: Setup) -> list[str]:
    """The usual one first."""
    dialect = dialect_of(game, setup)
    return [dialect.format, FEN, JSON] if dialect else [JSON]


def own_position(game: Game, setup: Setup, text: str) -> str:
    """A typed position, whose draughts squares may be numbered."""
    dialect = dialect_of(game, setup)
    return dialect.position(text) if dialect else text


def rule_set_tag(dialect: Dialect) -> str:
    return " ".join([dialect.game_id, *(f"{name}={option_text(value)}" for name, value in dialect.options.items())])
