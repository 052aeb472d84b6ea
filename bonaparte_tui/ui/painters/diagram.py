"""A diagram of a rule text, with the game's own pieces."""

from itertools import groupby

from textual.geometry import Region

from bonaparte_tui.coach.diagrams import Diagram
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas, wrapped
from bonaparte_tui.ui.art.dice import paint_dice
from bonaparte_tui.ui.art.view import View
from bonaparte_tui.ui.painters.tables import TABLE_SIZE, paint_layout

DICE_HEIGHT = 3


def painted(diagram: Diagram, view: View) -> Canvas:
    """As small as a table can be, and with its bare bands drawn together."""
    view = view._replace(hinted=diagram.marks)
    canvas = Canvas(*TABLE_SIZE)
    paint_layout(canvas, diagram.scene.layout, view)
    bands = groupby(range(canvas.height), lambda y: canvas.is_bare(y) and canvas.rows[y][0].paper)
    rows = [canvas.rows[y] for bare, band in bands for y in list(band)[: 1 if bare else None]]
    notes = [line for note in diagram.notes for line in wrapped(view.words.of(note), canvas.width - 1, "  ")]
    dice_height = DICE_HEIGHT * bool(diagram.scene.dice)
    whole = Canvas(canvas.width, len(rows) + dice_height + len(notes))
    whole.rows[: len(rows)], whole.spots, whole.clipped = rows, canvas.spots, canvas.clipped
    if dice_height:
        paint_dice(whole, Region(0, len(rows), canvas.width, dice_height), diagram.scene.dice, view)
    for y, line in enumerate(notes, start=len(rows) + dice_height):
        whole.text(1, y, line, palette.TEXT)
    return whole
