"""The games of a file that has many."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from bonaparte_tui.engine.catalogue import fold
from bonaparte_tui.exchange.reading import Written
from bonaparte_tui.ui.screens.base import BACK_KEY, HELP_KEY, SEARCH, ArcadeScreen
from bonaparte_tui.ui.screens.open_file import watch_written
from bonaparte_tui.ui.widgets.bars import KeyBar, TitleBar
from bonaparte_tui.ui.widgets.listing import Column, Listing
from bonaparte_tui.ui.widgets.search_field import SearchField

TAGS = ("white", "black", "event", "date")
SEARCH_PAUSE = 0.25  # a long file is searched once the typing stops


class CollectionScreen(ArcadeScreen[None]):
    AUTO_FOCUS = "#list"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "watch", "ui.key.watch"),
        Binding(SEARCH, "go_to('search')", "ui.key.search", priority=True),
        Binding("down", "go_to('list')", show=False),
        HELP_KEY,
        BACK_KEY,
    ]

    def __init__(self, file: str, games: Sequence[Written]) -> None:
        super().__init__()
        self._file = Path(file).name
        self._games = games
        self._searched = ""
        self.search = SearchField()
        self.listing: Listing[Written] = Listing("list", self._cells)
        self.listing.entries = games

    def compose(self) -> ComposeResult:
        yield Horizontal(TitleBar(), self.search, classes="top")
        yield self.listing
        yield KeyBar()

    def on_mount(self) -> None:
        self.translate()

    def translate(self) -> None:
        super().translate()
        words = self.words
        white, black, event, day = (words(f"ui.collection.{tag}") for tag in TAGS)
        self.listing.columns = (
            Column("", len(str(len(self._games))), right=True),
            *(Column(title, 16, stretch=True) for title in (white, black, event)),
            Column(day, 10),
            Column("", 3),
        )
        self.listing.when_empty = words("ui.collection.nothing")
        self.search.placeholder = words("ui.collection.search")
        self.listing.fill(self.listing.entries, self.listing.place)
        self.query_one(TitleBar).set(self._file, words("ui.history.count", count=len(self.listing.entries)))

    @staticmethod
    def _cells(game: Written) -> list[object]:
        tags = {"event": game.tags.get("fen", "")} | game.tags
        return [game.number, *(tags.get(tag, "") for tag in TAGS), game.result.replace("1/2", "½")]

    def on_input_changed(self) -> None:
        typed = self.search.value
        self.set_timer(SEARCH_PAUSE, lambda: self._search() if self.search.value == typed else None)

    def on_input_submitted(self) -> None:
        self._search()
        self.action_go_to("list")

    def _search(self) -> None:
        if self._searched != (query := fold(self.search.value)):
            self._searched, wanted = query, query.split()
            texts = (fold(" ".join(game.tags.get(tag, "") for tag in TAGS)) for game in self._games)
            pairs = zip(self._games, texts, strict=True)
            self.listing.fill([game for game, text in pairs if all(word in text for word in wanted)])
            self.translate()

    def on_menu_chosen(self) -> None:
        self.action_watch()

    def action_watch(self) -> None:
        if game := self.listing.current:
            watch_written(self.app, game)
