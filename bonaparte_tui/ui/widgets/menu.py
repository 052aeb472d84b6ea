"""Lists to choose from, in which a first click only highlights."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rich.cells import cell_len
from textual import events
from textual.binding import BindingType
from textual.geometry import Region
from textual.message import Message

from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas, shortened
from bonaparte_tui.ui.widgets.canvas_view import CanvasView

T = TypeVar("T")
ALL_THE_WAY = 10**9
NOTE_WIDTH = 4


class Entry(NamedTuple):
    label: str
    icon: str = ""
    note: str = ""


class Picklist(CanvasView, Generic[T], can_focus=True):
    """The cursor, the scrolling and the mouse. A subclass paints an entry."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("up", "step(-1)"),
        ("down", "step(1)"),
        ("pageup", "leap(-10)"),
        ("pagedown", "leap(10)"),
        ("home", f"leap(-{ALL_THE_WAY})"),
        ("end", f"leap({ALL_THE_WAY})"),
    ]

    class Moved(Message, namespace="menu"):
        def __init__(self, menu: "Picklist[Any]") -> None:
            super().__init__()
            self.menu = menu

    class Chosen(Message, namespace="menu"):
        """The highlighted entry was clicked."""

        def __init__(self, menu: "Picklist[Any]", is_on_note: bool) -> None:
            super().__init__()
            self.menu, self.is_on_note = menu, is_on_note

    class Left(Message, namespace="menu"):
        """An arrow key went past the first entry (-1) or the last (1)."""

        def __init__(self, menu: "Picklist[Any]", step: int) -> None:
            super().__init__()
            self.menu, self.step = menu, step

    heading_rows = 0
    entry_rows = 1
    chooses_at_once = False  # on the first click, as a dialog's answers do

    def __init__(self, id: str, paper: str = palette.GROUND) -> None:
        super().__init__(id, paper)
        self.entries: Sequence[T] = ()
        self.place = 0
        self._top = 0

    @property
    def current(self) -> T | None:
        return self.entries[self.place] if self.entries else None

    def fill(self, entries: Sequence[T], place: int = 0) -> None:
        self.entries, self.place = entries, max(min(place, len(entries) - 1), 0)
        self.show(self._paint)

    def _paint(self, canvas: Canvas) -> None:
        rows = max((canvas.height - self.heading_rows) // self.entry_rows, 1)
        self._top = max(min(self._top, self.place - 1, len(self.entries) - rows), 0)
        self._top = max(self._top, min(self.place + 2, len(self.entries)) - rows)
        for place in range(self._top, min(self._top + rows, len(self.entries))):
            row = Region(0, self.heading_rows + (place - self._top) * self.entry_rows, canvas.width, self.entry_rows)
            current = place == self.place
            lit = current and (self.has_focus or not self.can_focus)
            if current:
                canvas.fill(row, palette.ACCENT if lit else palette.RAISED)
            self._paint_entry(canvas, row.y + self.entry_rows // 2, self.entries[place], current=current, lit=lit)
            canvas.spot(str(place), row)
        if self._top:
            canvas.text(canvas.width - 1, self.heading_rows, "▴", palette.DIM)
        if self._top + rows < len(self.entries):
            canvas.text(canvas.width - 1, canvas.height - 1, "▾", palette.DIM)

    def _paint_entry(self, canvas: Canvas, y: int, entry: T, *, current: bool, lit: bool) -> None:
        raise NotImplementedError

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.repaint()

    def action_step(self, step: int) -> None:
        if self.place + step in range(len(self.entries)):
            self.action_leap(step)
        else:
            self.post_message(self.Left(self, step))

    def action_leap(self, entries: int) -> None:
        self.fill(self.entries, self.place + entries)
        self.post_message(self.Moved(self))

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        pick = self.canvas.pick_at(event.x, event.y)
        if pick is None:
            return
        if int(pick) == self.place or self.chooses_at_once:
            self.post_message(self.Chosen(self, event.x >= self.size.width - NOTE_WIDTH))
        if int(pick) != self.place:
            self.action_leap(int(pick) - self.place)

    def on_canvas_view_scrolled(self, event: CanvasView.Scrolled) -> None:
        self.action_leap(event.rows)


class Menu(Picklist[Entry]):
    def _paint_entry(self, canvas: Canvas, y: int, entry: Entry, *, current: bool, lit: bool) -> None:
        icon, ink, dim = (palette.GROUND,) * 3 if lit else (palette.ACCENT, palette.TEXT, palette.DIM)
        x = canvas.text(1, y, entry.icon, icon) + bool(entry.icon)
        room = canvas.width - x - 1 - cell_len(entry.note)
        canvas.text(x, y, shortened(entry.label, room), ink, bold=current)
        canvas.right(canvas.width - 1, y, entry.note, dim)
