"""The curtain between two people's turns."""

from textual.geometry import Region

from bonaparte_tui.ui import palette
from bonaparte_tui.ui.canvas import Canvas
from bonaparte_tui.ui.view import View
from bonaparte_tui.ui.widgets.buttons import paint_button_row

VELVET = "#6e1f2c"
FOLDS = (0.0, 0.12, 0.3, 0.42, 0.3, 0.12)


def paint_curtain(canvas: Canvas, seat: int, view: View) -> None:
    for x in range(canvas.width):
        canvas.fill(Region(x, 0, 1, canvas.height), palette.blend(VELVET, palette.GROUND, FOLDS[x % len(FOLDS)]))
    sign = Region((canvas.width - 42) // 2, canvas.height // 2 - 4, 42, 9)
    canvas.fill(sign, palette.PANEL)
    row = Region(sign.x, sign.y + 1, sign.width, 1)
    canvas.centred(row, view.words("common.to_move", seat=seat), palette.ACCENT, bold=True)
    canvas.centred(row.translate((0, 2)), view.words("ui.table.look_away"), palette.TEXT)
    paint_button_row(canvas, Region(sign.x, sign.y + 5, sign.width, 3), view.buttons, view)
