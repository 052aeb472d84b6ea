"""A list to choose from, in which a first click only highlights."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from textual import events
from textual.binding import BindingType
from textual.geometry import Region
from textual.message import Message

from bonaparte_tui.ui import palette
from bonaparte_tui.ui.canvas import Canvas, shortened
from bonaparte_tui.ui.widgets.canvas_view import CanvasView


class Entry(NamedTuple):
    label: str
    icon: str = ""
    note: str = ""


class Menu(CanvasView, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("up", "step(-1)"),
        ("down", "step(1)"),
        ("pageup", "leap(-10)"),
        ("pagedown", "leap(10)"),
        ("home", "leap(-1000)"),
        ("end", "leap(1000)"),
    ]

    @dataclass
    class Moved(Message):
        menu: "Menu"

    @dataclass
    class Chosen(Message):
        """The highlighted entry was clicked."""

        menu: "Menu"

    @dataclass
    class Left(Message):
        """An arrow key went past the first entry (-1) or the last (1)."""

        menu: "Menu"
        step: int

    def __init__(self, id: str, paper: str = palette.GROUND) -> None:
        super().__init__(id, paper)
        self.entries: Sequence[Entry] = ()
        self.place = 0
        self._top = 0

    def fill(self, entries: Sequence[Entry], place: int = 0) -> None:
        self.entries, self.place = entries, max(min(place, len(entries) - 1), 0)
        self.show(self._paint)

    def _paint(self, canvas: Canvas) -> None:
        self._top = max(min(self._top, self.place - 1, len(self.entries) - canvas.height), 0)
        self._top = max(self._top, min(self.place + 2, len(self.entries)) - canvas.height)
        for y, entry in enumerate(self.entries[self._top : self._top + canvas.height]):
            row, current = Region(0, y, canvas.width, 1), self._top + y == self.place
            lit = current and self.has_focus
            if current:
                canvas.fill(row, palette.ACCENT if lit else palette.RAISED)
            icon, ink, dim = (palette.GROUND,) * 3 if lit else (palette.ACCENT, palette.TEXT, palette.DIM)
            x = canvas.text(1, y, entry.icon, icon) + bool(entry.icon)
            room = canvas.width - x - 1 - cell_len(entry.note)
            canvas.text(x, y, shortened(entry.label, room), ink, bold=current)
            canvas.right(canvas.width - 1, y, entry.note, dim)
            canvas.spot(str(self._top + y), row)
        if self._top:
            canvas.text(canvas.width - 1, 0, "▴", palette.DIM)
        if self._top + canvas.height < len(self.entries):
            canvas.text(canvas.width - 1, canvas.height - 1, "▾", palette.DIM)

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.show(self._paint)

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
        if pick == str(self.place):
            self.post_message(self.Chosen(self))
        elif pick:
            self.action_leap(int(pick) - self.place)

    def on_canvas_view_scrolled(self, event: CanvasView.Scrolled) -> None:
        self.action_leap(event.rows)
