"""All that a painter is told besides the layout: the language, the marks and the buttons."""

from collections.abc import Collection
from enum import Enum
from typing import NamedTuple

from bonaparte_tui.engine.gesture import meaning
from bonaparte_tui.engine.scene import Button
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.art import palette

FEW_PICKS = 6  # where more things than this can start a move, their mark says little and is kept faint


class Mark(Enum):
    """How a thing stands out, the strongest first, with its colour and how much of it shows on a board."""

    CURSOR = (palette.CURSOR, 1.0)
    SELECTED = (palette.SELECTION, 1.0)
    HINTED = (palette.HINT, 0.9)
    PREVIEWED = (palette.LEGAL, 0.85)
    LAST = (palette.LAST_MOVE, 1.0)
    LEGAL = (palette.LEGAL, 0.35)

    def __init__(self, colour: str, share: float) -> None:
        self.colour = colour
        self.share = share

    def on(self, paper: str) -> str:
        return palette.blend(paper, self.colour, self.share)


class View(NamedTuple):
    words: Words
    buttons: tuple[Button, ...] = ()  # those that a painter gives no spot are drawn beside the table
    picking: bool = False  # whether a person is to move
    cursor: str | None = None
    selected: Collection[str] = ()
    legal: Collection[str] = ()
    hinted: Collection[str] = ()
    previewed: Collection[str] = ()
    last: Collection[str] = ()
    tumble: int = 0  # above 0 while fresh dice roll; it changes with each picture
    letters: bool = False  # stand for the men, as where the terminal has no chess glyphs
    four_colours: bool = False  # each French suit has its own
    brackets: bool = False  # mark the cursor by signs as well as by colour
    flipped: bool = False  # the board is turned round from the way that its scene has it

    def is_legal(self, pick: str) -> bool:
        return meaning(pick) in self.legal and (pick == meaning(pick) or pick not in self.selected)

    def marks(self, pick: str, *, but: Collection[Mark] = ()) -> list[Mark]:
        """Every mark that `pick` has, the strongest first."""
        held = (
            pick == self.cursor,
            pick in self.selected,
            pick in self.hinted,
            pick in self.previewed,
            pick in self.last,
            self.is_legal(pick),
        )
        return [mark for mark, holds in zip(_MARKS, held, strict=True) if holds and mark not in but]

    @property
    def legal_share(self) -> float:
        return Mark.LEGAL.share / (2 if not self.selected and len(self.legal) > FEW_PICKS else 1)

    def paper(self, pick: str, plain: str) -> str:
        """The colour of a place whose own colour is `plain`."""
        marks = self.marks(pick)
        if marks == [Mark.LEGAL]:
            return palette.blend(plain, palette.LEGAL, self.legal_share)
        return marks[0].on(plain) if marks else plain


_MARKS = tuple(Mark)
