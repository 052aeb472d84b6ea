"""The Textual widget that shows a canvas and reports the mouse in picks."""

from collections.abc import Callable, Mapping

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas
from bonaparte_tui.ui.context import context_of
from bonaparte_tui.ui.touch import within_reach


class CanvasView(Widget):
    class Clicked(Message):
        def __init__(self, pick: str | None, near: Mapping[str, float]) -> None:
            super().__init__()
            self.pick = pick
            self.near = near  # what a finger may have meant, by how far it lies

    class Hovered(Message):
        def __init__(self, pick: str) -> None:
            super().__init__()
            self.pick = pick

    class Scrolled(Message):
        def __init__(self, rows: int) -> None:
            super().__init__()
            self.rows = rows

    class Resized(Message):
        pass

    def __init__(self, id: str | None, paper: str = palette.GROUND) -> None:
        super().__init__(id=id)
        self._paper = paper
        self._painter: Callable[[Canvas], None] = lambda canvas: None
        self._hovered: str | None = None
        self.canvas = Canvas(0, 0, paper)

    def show(self, painter: Callable[[Canvas], None]) -> None:
        """Paint now, so that `canvas` has its spots, and again whenever the size changes."""
        self._painter, old = painter, self.canvas
        self._paint_anew()
        if old.area != self.canvas.area:
            self.refresh()
        elif changed := [y for y, row in enumerate(old.rows) if row != self.canvas.rows[y]]:
            self.refresh(*(Region(0, y, old.width, 1) for y in changed))

    def repaint(self) -> None:
        self.show(self._painter)

    def _paint_anew(self) -> None:
        self.canvas = Canvas(*self.size, self._paper)
        if self.canvas.area:
            self._painter(self.canvas)

    def _fit(self) -> None:
        if self.canvas.area.size != self.size:
            self._paint_anew()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual draws a widget before it tells it of a new size. Waiting for that would cost a blank frame."""
        self._fit()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        if self.canvas.area and y < self.canvas.height:
            context = context_of(self)
            return self.canvas.strip(y, context.look, in_ascii=context.settings.ascii_pieces)
        return Strip.blank(self.size.width, self.rich_style)  # Textual's filter for NO_COLOR needs a style

    def on_resize(self) -> None:
        self._fit()
        self.post_message(self.Resized())

    def on_click(self, event: events.Click) -> None:
        if event.button == 1:
            near = within_reach(self.canvas, event.x, event.y) if context_of(self).by_touch else {}
            self.post_message(self.Clicked(self.canvas.pick_at(event.x, event.y), near))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        pick = self.canvas.pick_at(event.x, event.y)
        if pick not in (None, self._hovered):
            self.post_message(self.Hovered(pick))
        self._hovered = pick

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Scrolled(-1))

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Scrolled(1))
