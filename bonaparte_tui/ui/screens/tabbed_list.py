"""What the history and the statistics share: tabs over a list, and a few lines under it."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from textual.app import ComposeResult

from bonaparte_tui.storage.store import Store
from bonaparte_tui.ui.context import ask_store
from bonaparte_tui.ui.screens.base import ArcadeScreen
from bonaparte_tui.ui.widgets.bars import KeyBar, TitleBar
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.widgets.listing import Listing
from bonaparte_tui.ui.widgets.tabs import Tabs

T = TypeVar("T")


class TabbedList(ArcadeScreen[None], Generic[T]):
    AUTO_FOCUS = "#list"

    def __init__(self) -> None:
        super().__init__()
        self.tabs = Tabs()
        self.listing: Listing[T] = Listing("list", self._cells)
        self.details = CanvasView("details")
        self.unread: str | None = "ui.store.reading"  # what an empty list says until the store has answered

    def read(self, store: Store) -> None:
        """Takes what the screen shows from the store, on the store's thread."""
        raise NotImplementedError

    def read_store(self) -> None:
        def show(unread: str | None) -> None:
            self.unread = unread
            self.translate()

        ask_store(self, self.read, lambda _: show(None), lambda: show("ui.store.unreadable"))

    def on_mount(self) -> None:
        self.translate()
        self.read_store()

    def _cells(self, entry: T, /) -> Sequence[object]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from (TitleBar(), self.tabs, self.listing, self.details, KeyBar())

    def on_tabs_changed(self) -> None:
        self.listing.place = 0
        self.translate()

    def action_tab(self, step: int) -> None:
        self.tabs.step(step)
