"""The tabs over a list."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region
from textual.message import Message

from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas, shortened
from bonaparte_tui.ui.widgets.canvas_view import CanvasView

WIDEST_TAB = 24


class Tabs(CanvasView):
    """A row of labels of which one is chosen. It scrolls to keep that one in view."""

    DEFAULT_CSS = "Tabs { height: 2; }"

    class Changed(Message):
        pass

    def __init__(self) -> None:
        super().__init__("tabs")
        self.place = 0
        self._labels: Sequence[str] = ()

    def set(self, labels: Sequence[str]) -> None:
        self._labels = labels
        self.show(self._paint)

    def _paint(self, canvas: Canvas) -> None:
        labels = [f" {shortened(label, WIDEST_TAB)} " for label in self._labels]
        first = self.place
        while first and sum(cell_len(label) + 1 for label in labels[first - 1 : self.place + 1]) < canvas.width - 2:
            first -= 1
        x = canvas.text(0, 1, "◂" if first else " ", palette.DIM)
        for place, label in enumerate(labels[first:], start=first):
            if x + cell_len(label) >= canvas.width:
                canvas.text(canvas.width - 1, 1, "▸", palette.DIM)
                break
            ink, paper = (palette.TEXT, palette.RAISED) if place == self.place else (palette.DIM, palette.GROUND)
            canvas.spot(str(place), Region(x, 1, cell_len(label), 1))
            x = canvas.text(x, 1, label, ink, paper, bold=place == self.place) + 1

    def step(self, step: int) -> None:
        self.place = (self.place + step) % len(self._labels)
        self.post_message(self.Changed())

    def on_canvas_view_clicked(self, event: CanvasView.Clicked) -> None:
        if event.pick:
            self.step(int(event.pick) - self.place)
