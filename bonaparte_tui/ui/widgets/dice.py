"""Dice with pips, in three sizes."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from bonaparte_tui.engine.scene import Die
from bonaparte_tui.ui import palette
from bonaparte_tui.ui.canvas import Canvas
from bonaparte_tui.ui.view import Mark, View

# The places of the pips on a 3×3 grid, counted row by row.
PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


class DieSize(NamedTuple):
    width: int
    height: int


TINY, SMALL, LARGE = DieSize(3, 1), DieSize(7, 3), DieSize(9, 5)


def paint_die(canvas: Canvas, x: int, y: int, die: Die, size: DieSize, view: View, digit: int | None = None) -> None:
    region = Region(x, y, *size)
    face = die.face
    if die.fresh and view.tumble:
        face = hash((view.tumble, x, y)) % 6 + 1
    colour = _colour(die, view, canvas.paper_at(x, y))
    if die.pick:
        canvas.spot(die.pick, region, digit)
    if size is TINY:
        canvas.text(x, y, f" {face} ", palette.INK, colour, bold=True)
        return
    margin = (size.height - 3) // 2
    for half_row in range(2 * y + margin, 2 * region.bottom - margin):
        for column in range(x, region.right):
            canvas.pixel(column, half_row, colour)
    for pip in PIPS[face]:
        canvas.text(x + margin + 1 + pip % 3 * 2, y + margin + pip // 3, "●", palette.INK)


def _colour(die: Die, view: View, paper: str) -> str:
    marks = view.marks(die.pick) if die.pick else []
    if marks and marks[0] in (Mark.CURSOR, Mark.SELECTED, Mark.HINTED):
        return palette.blend(palette.CARD, marks[0].colour, 0.7)
    useless = die.pick is not None and view.picking and Mark.LEGAL not in marks
    return palette.blend(palette.CARD, paper, 0.45) if die.spent or useless else palette.CARD


def paint_dice(canvas: Canvas, area: Region, dice: Sequence[Die], view: View) -> None:
    """A centred row of dice, as large as fit."""
    size = next(
        (s for s in (LARGE, SMALL) if len(dice) * (s.width + 1) - 1 <= area.width and s.height <= area.height), TINY
    )
    shown = dice[-((area.width + 1) // (size.width + 1)) :]
    x = area.x + (area.width + 1 - len(shown) * (size.width + 1)) // 2
    for place, die in enumerate(shown):
        paint_die(canvas, x + place * (size.width + 1), area.y + (area.height - size.height) // 2, die, size, view)
