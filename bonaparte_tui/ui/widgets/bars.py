"""The one-line bars at the top and the bottom of a screen."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from bonaparte_tui.ui import palette
from bonaparte_tui.ui.canvas import Canvas, shortened
from bonaparte_tui.ui.widgets.canvas_view import CanvasView


class Key(NamedTuple):
    name: str
    label: str
    action: str


class TitleBar(CanvasView):
    def __init__(self) -> None:
        super().__init__("title", palette.PANEL)

    def set(self, title: str, detail: str = "", status: str = "") -> None:
        def paint(canvas: Canvas) -> None:
            x = canvas.text(1, 0, title, palette.ACCENT, bold=True) + 2
            canvas.text(x, 0, shortened(detail, canvas.width - x - cell_len(status) - 3), palette.DIM)
            canvas.right(canvas.width - 1, 0, status, palette.DIM)

        self.show(paint)


class KeyBar(CanvasView):
    """The screen's keys. A click on one runs its action, so the mouse alone gets everywhere."""

    def __init__(self) -> None:
        super().__init__("keys", palette.PANEL)

    def set(self, keys: Sequence[Key]) -> None:
        def paint(canvas: Canvas) -> None:
            x = 1
            for name, label, action in keys:
                end = canvas.text(canvas.text(x, 0, name, palette.ACCENT, bold=True) + 1, 0, label, palette.DIM)
                canvas.spot(action, Region(x, 0, end - x, 1))
                x = end + 2

        self.show(paint)

    async def on_canvas_view_clicked(self, event: CanvasView.Clicked) -> None:
        event.stop()
        if event.pick:
            self.screen.call_later(self.screen.run_action, event.pick)

    def on_canvas_view_hovered(self, event: CanvasView.Hovered) -> None:
        event.stop()
