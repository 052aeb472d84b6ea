"""The one-line bars at the top and the bottom of a screen."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas, shortened
from bonaparte_tui.ui.widgets.canvas_view import CanvasView

FIELD, FIELD_WIDTH = "field", 30


class Key(NamedTuple):
    name: str
    label: str
    action: str


class TitleBar(CanvasView):
    def __init__(self) -> None:
        super().__init__("title", palette.PANEL)

    def set(self, title: str, detail: str = "", status: str = "", field: str = "") -> None:
        """`field` is written on an empty search field at the right end, whose pick is `FIELD`."""

        def paint(canvas: Canvas) -> None:
            x = canvas.text(1, 0, shortened(title, canvas.width - cell_len(status) - 3), palette.ACCENT, bold=True) + 2
            canvas.text(x, 0, shortened(detail, canvas.width - x - cell_len(status) - 3), palette.DIM)
            canvas.right(canvas.width - 1, 0, status, palette.DIM)
            if field:
                box = Region(canvas.width - FIELD_WIDTH, 0, FIELD_WIDTH, 1)
                canvas.fill(box, palette.RAISED)
                canvas.text(box.x + 1, 0, field, palette.DIM)
                canvas.spot(FIELD, box)

        self.show(paint)


class KeyBar(CanvasView):
    """The screen's keys. A click on one runs its action, so the mouse alone gets everywhere."""

    def __init__(self) -> None:
        super().__init__("keys", palette.PANEL)

    def set(self, keys: Sequence[Key]) -> None:
        def paint(canvas: Canvas) -> None:
            if canvas.height > 1:
                self._paint_tall(canvas, keys)
                return
            x = 1
            for name, label, action in keys:
                end = canvas.text(canvas.text(x, 0, name, palette.ACCENT, bold=True) + 1, 0, label, palette.DIM)
                canvas.spot(action, Region(x, 0, end - x, 1))
                x = end + 2

        self.show(paint)

    @staticmethod
    def _paint_tall(canvas: Canvas, keys: Sequence[Key]) -> None:
        """Buttons for a finger, which share the whole width."""
        spare = max(canvas.width - sum(cell_len(key.label) for key in keys), 0)
        x = 0
        for place, (_, label, action) in enumerate(keys):
            button = Region(x, 0, cell_len(label) + (spare + place) // len(keys), canvas.height)
            canvas.centred(button.shrink((0, 0, 0, 1)), label, palette.ACCENT)
            for y in button.line_range if x else ():
                canvas.text(x, y, "▏", palette.RAISED)
            canvas.spot(action, button)
            x = button.right

    async def on_canvas_view_clicked(self, event: CanvasView.Clicked) -> None:
        event.stop()
        if event.pick:
            self.screen.call_later(self._run, event.pick)

    async def _run(self, action: str) -> None:
        if self.screen.is_active:  # the first of two clicks may have opened another
            await self.screen.run_action(action)

    def on_canvas_view_hovered(self, event: CanvasView.Hovered) -> None:
        event.stop()
