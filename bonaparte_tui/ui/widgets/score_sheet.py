"""A paper score sheet, with a column for each player."""

from rich.cells import cell_len
from textual.geometry import Region

from bonaparte_tui.scenes.tray import Sheet
from bonaparte_tui.ui import palette
from bonaparte_tui.ui.canvas import Canvas, shortened
from bonaparte_tui.ui.view import View

LEAST_LABEL, WIDEST_COLUMN = 3, 14
BAND = palette.blend(palette.CARD, palette.WOOD, 0.35)
PENCIL = palette.blend(palette.INK, palette.CARD, 0.4)


def paint_sheet(canvas: Canvas, area: Region, sheet: Sheet, view: View) -> None:
    """The names take the first row of `area`, and the totals the last."""
    words, players = view.words, len(sheet.total.cells)
    rows = sheet.rows[max(len(sheet.rows) - area.height + 2, 0) :]
    labels = 1 + max(LEAST_LABEL, *(cell_len(words.of(row.label)) for row in (*rows, sheet.total)))
    column = min((area.width - labels - 1) // players, WIDEST_COLUMN)
    width = labels + players * column + 1
    left, last = area.x + (area.width - width) // 2, area.bottom - 1
    canvas.fill(Region(left, area.y, width, area.height), palette.CARD)
    for y in (area.y, last):
        canvas.fill(Region(left, y, width, 1), BAND)
    ends = [left + labels + (seat + 1) * column for seat in range(players)]
    for seat, end in enumerate(ends):
        if seat == sheet.writer:
            canvas.fill(Region(end - column + 1, area.y, column, 1), palette.ACCENT)
        canvas.right(end, area.y, _fitted(words.name(seat), column - 1), palette.INK, bold=seat == sheet.writer)
    for y, row in (*enumerate(rows, area.y + 1), (last, sheet.total)):
        canvas.text(left + 1, y, words.of(row.label), PENCIL)
        for end, cell in zip(ends, row.cells, strict=True):
            canvas.right(end, y, words.of(cell), palette.INK, bold=y == last)


def _fitted(name: str, width: int) -> str:
    """A number at the end is kept, since it may be all that tells two names apart."""
    if cell_len(name) > width and name[-1].isdigit():
        return shortened(name[:-1], width - 1) + name[-1]
    return shortened(name, width)
