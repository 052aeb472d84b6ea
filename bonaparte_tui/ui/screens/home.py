"""The menu: families, their games, and a look at the one in hand."""

import random
from datetime import date
from typing import Any, ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import clamp
from textual.widgets import Input

from bonaparte_tui.engine.catalogue import games
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.player import usual_players
from bonaparte_tui.storage.daily import daily_match
from bonaparte_tui.storage.favourites import toggle_favourite
from bonaparte_tui.storage.rows import Summary
from bonaparte_tui.text.finding import Filters, games_matching
from bonaparte_tui.text.labels import evening_text, game_name
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas, shortened
from bonaparte_tui.ui.context import ask_store
from bonaparte_tui.ui.painters.preview import paint_preview
from bonaparte_tui.ui.screens.base import HELP_KEY, SEARCH, ArcadeScreen
from bonaparte_tui.ui.shelves import DAILY, Row, Shelf, Stock, folds_over
from bonaparte_tui.ui.widgets.bars import FIELD, KeyBar, TitleBar
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.widgets.menu import ALL_THE_WAY, Entry, Menu
from bonaparte_tui.ui.widgets.search_field import SearchField
from bonaparte_tui.ui.wishes import Go, Learn, Narrow, ReadRules, SetUp, Start

MENUS_SHARE, MENUS_WIDTHS, SHELVES_SHARE = 0.38, (42, 52), 0.4


class HomeScreen(ArcadeScreen[None]):
    AUTO_FOCUS = ""
    MORE = (
        "app.history", "app.statistics", "app.tournament", "practise", "daily", "surprise", "favourite",
        "app.open_file", "app.settings",
    )  # fmt: skip
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "play", "ui.key.play"),
        Binding("left", "go_to('shelves')", "ui.key.browse", show=False, key_display="←↑↓→"),
        Binding("right,space", "unfold", "ui.key.unfold", show=False, key_display="→"),
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
        Binding(SEARCH, "search", "ui.key.search", show=False, priority=True),
        Binding("escape", "end_search", show=False),
        Binding("c", "continue", "ui.key.continue", show=False),
        Binding("s", "set_up", "ui.key.set_up"),
        Binding("r", "rules", "ui.key.rules"),
        Binding("w", "app.suggest", "ui.key.suggest", show=False),
        Binding("g", "learn", "ui.key.learn"),
        Binding("e", "practise", "ui.key.practise", show=False),
        Binding("f", "filter", "ui.key.filter", show=False),
        Binding("h", "app.history", "ui.key.history", show=False),
        Binding("p", "app.statistics", "ui.key.statistics", show=False),
        Binding("t", "app.tournament", "ui.key.tournament", show=False),
        Binding("d", "daily", "ui.key.daily", show=False),
        Binding("n", "surprise", "ui.key.surprise", show=False),
        Binding("asterisk,multiply,b", "favourite", "ui.key.favourite", show=False),
        Binding("i", "app.open_file", "ui.key.open_file", show=False),
        Binding("o", "app.settings", "ui.key.settings", show=False),
        Binding("m", "more", "ui.key.more"),
        Binding("l", "language", "ui.key.language"),
        HELP_KEY,
        Binding("q", "app.quit", "ui.key.quit"),
    ]

    def __init__(self) -> None:
        super().__init__(id="home")
        self.filters = Filters()
        self.title_bar = TitleBar()
        self._search: Input | None = None  # until somebody searches, the title bar has a picture of it
        self.top_menu = Menu("top")
        self.top_menu.chooses_at_once = True
        self.footnote = CanvasView("footnote")
        self.shelf_menu = Menu("shelves")
        self.game_menu = Menu("games", palette.PANEL)
        self.preview = CanvasView("preview")
        self._shelves: list[Shelf] = []
        self._rows: list[Row] = []
        self._unfolded: set[str] = set()
        self._stock = Stock()
        self._previewed: Game | None = None
        self._unfinished: tuple[Game, Summary] | None = None

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield from (self.top_menu, self.preview, self.shelf_menu, self.game_menu, self.footnote)
        yield KeyBar()

    def fit_device(self) -> None:
        """A grid's columns cannot be given limits in CSS."""
        super().fit_device()
        menus = int(clamp(MENUS_SHARE * self.app.size.width, *MENUS_WIDTHS)) - 1
        shelves = int(SHELVES_SHARE * menus)
        self.styles.grid_columns = f"{shelves} {menus - shelves} 1fr"

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if not self._shelves:
            event.refresh_styles = False  # it has only just been given them
        self._read_store()
        if not self._shelves:  # the store is slow or has failed, and the catalogue does not wait for it
            self._take_stock(self._stock)

    def _read_store(self) -> None:
        ask_store(self, Stock.read, self._take_stock)

    def _take_stock(self, stock: Stock) -> None:
        self._stock, self._unfinished = stock, stock.unfinished
        self.translate()
        if self.focused in (None, self.top_menu):
            self.set_focus(self.top_menu if self._unfinished else self.game_menu)

    def translate(self) -> None:
        super().translate()
        if self._search:
            self._search.placeholder = self.words("ui.home.search")
        entries = [Entry(self.words("ui.suggest.title"), "?", "w")]
        if self._unfinished:
            game, summary = self._unfinished
            words = Words(self.context.language, summary.players)
            entries.insert(
                0, Entry(words("ui.home.continue", game=game_name(game, words), seat=summary.to_move or 0), "▶")
            )
        self.styles.grid_rows = f"{len(entries) + 2} 1fr 1"
        self.top_menu.fill(entries)
        self._stock_shelves(self.game)

    # What is on show

    @property
    def shelf(self) -> Shelf | None:
        return self._shelves[self.shelf_menu.place] if self._shelves else None

    @property
    def _row(self) -> Row | None:
        return self._rows[self.game_menu.place] if self._rows else None

    @property
    def game(self) -> Game | None:
        return self._row and self._row.game

    @property
    def _is_on_unfinished(self) -> bool:
        return bool(self._unfinished) and self.focused is self.top_menu and self.top_menu.place == 0

    def _stock_shelves(self, in_hand: Game | None) -> None:
        """Apply the search and the filters, staying at the game `in_hand` if it is still there."""
        words, query, before = self.words, self._search.value.strip() if self._search else "", self.shelf
        shown = list(filter(self.filters.admit, games_matching(query) if query else games()))
        self._shelves = self._stock.shelves(shown, searched=bool(query))
        ids = [shelf.id for shelf in self._shelves]
        entries = [shelf.entry(words) for shelf in self._shelves]
        self.shelf_menu.fill(entries, ids.index(before.id) if in_hand and before and before.id in ids else 0)
        self._open_shelf(in_hand)
        details = [words("ui.home.games", count=len(shown)), *self.filters.labels(words)]
        self.title_bar.set(self.app.title.upper(), " · ".join(details), field=words("ui.home.search"))

    def _open_shelf(self, at: Game | int | None = 0) -> None:
        """At a game, which is unfolded if need be, or at a place."""
        shelf, words = self.shelf, self.words
        if isinstance(at, Game) and shelf and at in shelf.games and not (self._row and self._row.is_heading):
            self._unfolded |= folds_over(at) if Row(at) not in shelf.rows(()) else set()
        self._rows = shelf.rows(self._unfolded) if shelf else []
        places = [place for place, row in enumerate(self._rows) if row.game is at]
        entries = [self._stock.entry(shelf, row, self._unfolded, words) for row in self._rows] if shelf else []
        self.game_menu.fill(entries, at if isinstance(at, int) else places[-1] if places else 0)
        self._show_preview()
        self.footnote.show(self._paint_footnote)

    def _paint_footnote(self, canvas: Canvas) -> None:
        stock, words = self._stock, self.words
        if self.shelf and self.shelf.id == DAILY:
            text = words("ui.home.streak", count=stock.streak)
        else:
            text = evening_text(stock.evening, words) if stock.evening else ""
        canvas.text(1, 0, shortened(text, canvas.width - 1), palette.ACCENT)

    def _turn_to(self, shelf_id: str, game: Game | None = None) -> None:
        for place, shelf in enumerate(self._shelves):
            if shelf.id == shelf_id:
                self.shelf_menu.fill(self.shelf_menu.entries, place)
                self.action_go_to("games")
                self._rows = []
                self._open_shelf(game)

    def _show_preview(self) -> None:
        game = self._previewed = self._game_in_hand()
        view = self.context.view(usual_players(game.default_players) if game else ())
        self.preview.show(lambda canvas: paint_preview(canvas, game, view))

    def _game_in_hand(self) -> Game | None:
        return self._unfinished[0] if self._unfinished and self._is_on_unfinished else self.game

    def action_unfold(self) -> None:
        if self.focused is not self.game_menu:
            self.action_go_to("games")
        elif self._row and self._row.fold:
            self._unfolded ^= {self._row.fold}
            self._open_shelf(self.game_menu.place)

    # Moving about

    def on_descendant_focus(self) -> None:
        if self._game_in_hand() is not self._previewed:
            self._show_preview()

    def on_menu_moved(self, event: Menu.Moved) -> None:
        if event.menu is self.shelf_menu:
            self._open_shelf()
        else:
            self._show_preview()

    def on_menu_left(self, event: Menu.Left) -> None:
        """The games run on from one shelf to the next, and the top menu lies above them all."""
        neighbour = self.shelf_menu.place + event.step
        if event.menu is self.top_menu:
            if event.step > 0:
                self.game_menu.focus()
        elif event.menu is self.game_menu and neighbour in range(len(self._shelves)):
            self.shelf_menu.fill(self.shelf_menu.entries, neighbour)
            self._open_shelf(0 if event.step > 0 else ALL_THE_WAY)
        elif event.step < 0:
            self.top_menu.action_leap(ALL_THE_WAY)
            self.top_menu.focus()

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        if event.menu is self.game_menu and self._row and self._row.fold and event.is_on_note:
            self.action_unfold()
        elif event.menu is not self.shelf_menu:
            self.action_play()

    async def on_canvas_view_clicked(self, event: CanvasView.Clicked) -> None:
        if event.pick == FIELD:
            await self.action_search()
        elif event.pick:
            self.action_play()

    async def action_search(self) -> None:
        if not self._search:
            self._search = SearchField(self.words("ui.home.search"))
            await self.title_bar.mount(self._search)
        self.action_go_to("search")

    def on_input_changed(self) -> None:
        self._stock_shelves(None)

    def on_input_submitted(self) -> None:
        self.game_menu.focus()
        self.action_play()

    def action_step(self, step: int) -> None:
        """An arrow key in the search field goes to the results."""
        self.game_menu.focus()
        self.game_menu.action_leap(step)

    def action_end_search(self) -> None:
        if self._search:
            self._search.value = ""
        self.game_menu.focus()

    def _clear_search(self) -> None:
        if self._search:
            with self._search.prevent(Input.Changed):
                self._search.value = ""
        self._stock_shelves(self.game)

    def action_daily(self) -> None:
        self.filters = Filters()
        self._clear_search()
        self._turn_to(DAILY)

    def action_surprise(self) -> None:
        """Turns to a game that suits the filters, and if it can, to one that nobody has tried."""
        self._clear_search()
        others = [game for game in games() if self.filters.admit(game) and game is not self.game]
        if others:
            game = random.choice([game for game in others if game.id not in self._stock.tried] or others)
            self._turn_to(game.family, game)

    def action_favourite(self) -> None:
        if game := self._game_in_hand():
            ask_store(self, lambda store: toggle_favourite(store, game.id), lambda _: self._read_store())

    # Leaving

    def action_play(self) -> None:
        if self._is_on_unfinished:
            self.action_continue()
        elif self.focused is self.top_menu:
            self.call_later(self.app.run_action, "suggest")
        elif self._row and self._row.is_heading:
            self.action_unfold()
        elif (game := self.game) and self.shelf and self.shelf.id == DAILY:
            self.fetch(lambda store: daily_match(store, game, date.today()), self.request)
        elif game:
            self.request(Start(game, self.filters.players))

    def action_continue(self) -> None:
        if unfinished := self._unfinished:
            self.fetch(lambda store: store.open(unfinished[1].id), self.request)

    def action_set_up(self) -> None:
        if game := self._game_in_hand():
            self.request(SetUp(game, self.filters.players))

    def action_rules(self) -> None:
        self.request(ReadRules(self._game_in_hand()))

    def action_learn(self) -> None:
        if game := self._game_in_hand():
            self.request(Learn(game))

    def action_practise(self) -> None:
        self.request(Go.PRACTICE)

    def action_filter(self) -> None:
        def apply(filters: Filters | None) -> None:
            self.filters = filters or Filters()
            self._stock_shelves(self.game)

        self.request(Narrow(self.filters, apply))


def close_down_to_home(app: App[Any]) -> None:
    while len(app.screen_stack) > 1 and not isinstance(app.screen, HomeScreen):
        app.pop_screen()
