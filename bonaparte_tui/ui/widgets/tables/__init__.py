"""One painter for each kind of table: `paint` in `<name>.py` here draws the layouts of `scenes/<name>.py`.

A painter gets a canvas of any size from `PREVIEW_SIZE` up, and is whole and playable from `TABLE_SIZE` up.
"""

from importlib import import_module

from bonaparte_tui.engine.scene import Layout
from bonaparte_tui.ui.canvas import Canvas
from bonaparte_tui.ui.view import View

PREVIEW_SIZE = (36, 18)  # on the home screen of an 80×24 terminal, where only an opening position is shown
TABLE_SIZE = (54, 21)  # at the table of an 80×24 terminal


def paint_layout(canvas: Canvas, layout: Layout, view: View) -> None:
    kind = type(layout).__module__.rpartition(".")[2]
    import_module(f"{__name__}.{kind}").paint(canvas, layout, view)
