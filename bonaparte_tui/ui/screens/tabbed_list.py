"""What the history and the statistics share: tabs over a list, and a few lines under it."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from textual.app import ComposeResult

from bonaparte_tui.ui.screens.base import ArcadeScreen
from bonaparte_tui.ui.widgets.bars import KeyBar, Tabs, TitleBar
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.widgets.listing import Listing

T = TypeVar("T")


class TabbedList(ArcadeScreen[None], Generic[T]):
    AUTO_FOCUS = "#list"

    def __init__(self) -> None:
        super().__init__()
        self.tabs = Tabs()
        self.listing: Listing[T] = Listing("list", self._cells)
        self.details = CanvasView("details")

    def _cells(self, entry: T, /) -> Sequence[object]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), self.tabs, self.listing, self.details, KeyBar())

    def on_tabs_changed(self) -> None:
        self.listing.place = 0
        self.translate()

    def action_tab(self, step: int) -> None:
        self.tabs.step(step)
