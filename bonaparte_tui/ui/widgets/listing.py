"""A menu in columns under a heading. Only the rows on screen are worded, so its length costs nothing."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from textual.geometry import Region

from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas, shortened, wrapped
from bonaparte_tui.ui.widgets.menu import Picklist

T = TypeVar("T")
GAP = 1
WIDEST = 130


class Column(NamedTuple):
    """Columns that `stretch` share the spare room, in proportion to their widths."""

    title: str
    width: int
    stretch: bool = False
    right: bool = False


class Listing(Picklist[T], Generic[T]):
    DEFAULT_CSS = "Listing { height: 1fr; }"
    heading_rows = 1

    def __init__(self, id: str, cells: Callable[[T], Sequence[Any]]) -> None:
        super().__init__(id)
        self._cells = cells
        self.columns: Sequence[Column] = ()
        self.when_empty = ""

    def _paint(self, canvas: Canvas) -> None:
        if not self.entries:
            lines = wrapped(self.when_empty, max(canvas.width - 4, 1))
            for row, line in enumerate(lines, start=(canvas.height - len(lines)) // 2):
                canvas.centred(Region(0, row, canvas.width, 1), line, palette.DIM)
            return
        self._paint_cells(canvas, 0, [column.title for column in self.columns], palette.DIM, bold=False)
        super()._paint(canvas)

    def _paint_entry(self, canvas: Canvas, y: int, entry: T, *, current: bool, lit: bool) -> None:
        self._paint_cells(canvas, y, self._cells(entry), palette.GROUND if lit else palette.TEXT, bold=current)

    def _paint_cells(self, canvas: Canvas, y: int, cells: Sequence[Any], ink: str, *, bold: bool) -> None:
        spare = min(canvas.width, WIDEST) - 1 - sum(column.width + GAP for column in self.columns)
        stretching = sum(column.width for column in self.columns if column.stretch)
        x = 1
        for column, cell in zip(self.columns, cells, strict=True):
            width = max(column.width + (spare * column.width // stretching if column.stretch else 0), 1)
            if column.right:
                canvas.right(x + width, y, shortened(str(cell), width), ink, bold=bold)
            else:
                canvas.text(x, y, shortened(str(cell), width), ink, bold=bold)
            x += width + GAP
