"""The two steps to a tournament: who plays, and which games."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button

from bonaparte_tui.engine.catalogue import games
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.player import Player
from bonaparte_tui.storage.favourites import favourites
from bonaparte_tui.storage.store import Store
from bonaparte_tui.storage.tournament import ENTRANTS, MOST_GAMES, Tournament, seatings
from bonaparte_tui.text.finding import games_matching
from bonaparte_tui.text.labels import game_name
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas, wrapped
from bonaparte_tui.ui.screens.base import BACK_KEY, HELP_KEY, SEARCH, ArcadeScreen
from bonaparte_tui.ui.screens.dialogs import confirm
from bonaparte_tui.ui.screens.form import FormScreen
from bonaparte_tui.ui.screens.rules import RulesScreen
from bonaparte_tui.ui.widgets.bars import KeyBar, TitleBar
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.widgets.choice import Choice
from bonaparte_tui.ui.widgets.listing import Column, Listing
from bonaparte_tui.ui.widgets.search_field import SearchField
from bonaparte_tui.ui.widgets.seat_row import SeatRow
from bonaparte_tui.ui.wishes import Go


class EntrantsScreen(FormScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "go_on", "ui.key.go_on", priority=True),
        *FormScreen.BINDINGS,
    ]

    def __init__(self, names: Sequence[str], players: Sequence[Player] = ()) -> None:
        super().__init__()
        self._before = [replace(player, name="") if player.level else player for player in players]
        self._names = names

    def compose(self) -> ComposeResult:
        words, names = self.words, self._names
        players = self._before or [Player(name=name) for name in names[: ENTRANTS[0]]]
        counts = [(count, str(count)) for count in ENTRANTS]
        self._count = Choice("players", words("ui.setup.players"), counts, max(len(players), ENTRANTS[0]))
        self._seats = [
            SeatRow(words("ui.tournament.entrant", number=number), player, words, names)
            for number, player in enumerate(players + [Player()] * (ENTRANTS[-1] - len(players)), start=1)
        ]
        yield TitleBar()
        go_on = Button(words("ui.tournament.choose_games"), compact=True, action="screen.go_on")
        yield VerticalScroll(self._count.add_class("group-end"), *self._seats, go_on, classes="form", can_focus=False)
        yield KeyBar()

    def on_mount(self) -> None:
        self.translate()
        self.query_one(TitleBar).set(self.words("ui.tournament.title"), self.words("ui.tournament.who"))
        self.on_choice_changed()

    def on_choice_changed(self) -> None:
        for place, row in enumerate(self._seats):
            row.display = place < self._count.value

    def action_go_on(self) -> None:
        """Everybody gets a name, since "Player 2" would be somebody else at each table."""
        players = [row.player for row in self._seats[: self._count.value]]
        words = Words(self.context.language, players)
        named = [replace(player, name=" ".join(words.name(seat).split())) for seat, player in enumerate(players)]
        if len({player.name.casefold() for player in named}) < len(named):
            self.notify(words("ui.tournament.same_names"), severity="warning")
        else:
            self.fetch(favourites, lambda starred: self.app.push_screen(ProgrammeScreen(named, starred)))


def _way_of(tables: Sequence[Sequence[int | None]]) -> str:
    if len(tables[0]) == 1:
        return "alone"
    if len(tables) > 1:
        return "tables"
    return "filled" if None in tables[0] else "one"


class ProgrammeScreen(ArcadeScreen[None]):
    AUTO_FOCUS = "#list"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "toggle_game", "ui.key.toggle"),
        Binding(SEARCH, "go_to('search')", "ui.key.search", priority=True),
        Binding("down", "go_to('list')", show=False),
        Binding("s", "begin", "ui.key.begin"),
        Binding("r", "rules", "ui.key.rules"),
        HELP_KEY,
        BACK_KEY,
    ]

    def __init__(self, players: Sequence[Player], starred: Sequence[str]) -> None:
        super().__init__()
        self._players = players
        self._starred = starred
        self._chosen: list[Game] = []
        self.search = SearchField()
        self.listing: Listing[Game] = Listing("list", self._cells)
        self.programme = CanvasView("details")

    def compose(self) -> ComposeResult:
        yield from (Horizontal(TitleBar(), self.search, classes="top"), self.listing, self.programme, KeyBar())

    def on_mount(self) -> None:
        self.translate()

    def translate(self) -> None:
        super().translate()
        words = self.words
        self.query_one(TitleBar).set(words("ui.tournament.title"), words("ui.tournament.which"))
        self.search.placeholder = words("ui.home.search")
        titles = words("ui.history.game"), words("ui.statistics.family"), words("ui.tournament.how")
        widths = zip(titles, (26, 14, 30), strict=True)
        self.listing.columns = [Column("", 2), *(Column(title, width, stretch=True) for title, width in widths)]
        self.listing.when_empty = words("ui.home.nothing")
        self.on_input_changed()
        self.programme.show(self._paint_programme)

    def _cells(self, game: Game) -> list[str]:
        tables, words = seatings(game, len(self._players), 0), self.words
        place = f"{self._chosen.index(game) + 1}." if game in self._chosen else ""
        how = words(f"ui.tournament.way.{_way_of(tables)}", count=len(tables), size=len(tables[0]))
        return [place, game_name(game, words), words(f"common.family.{game.family}"), how]

    def _paint_programme(self, canvas: Canvas) -> None:
        names = ", ".join(game_name(game, self.words) for game in self._chosen)
        text = self.words("ui.tournament.programme", games=names) if names else self.words("ui.tournament.pick")
        canvas.rule(0)
        for y, line in enumerate(wrapped(text, max(canvas.width - 2, 1))[:2], start=1):
            canvas.text(1, y, line, palette.ACCENT if names else palette.DIM)

    def on_input_changed(self) -> None:
        starred, query = self._starred, self.search.value
        self.listing.fill(games_matching(query) if query else sorted(games(), key=lambda game: game.id not in starred))

    def on_input_submitted(self) -> None:
        self.action_go_to("list")
        self.action_toggle_game()

    def on_menu_chosen(self) -> None:
        self.action_toggle_game()

    def action_toggle_game(self) -> None:
        if (game := self.listing.current) in self._chosen:
            self._chosen.remove(game)
        elif len(self._chosen) == MOST_GAMES:
            self.notify(self.words("ui.tournament.too_many", count=MOST_GAMES), severity="warning")
        elif game:
            self._chosen.append(game)
        self.listing.fill(self.listing.entries, self.listing.place)
        self.programme.show(self._paint_programme)

    def action_rules(self) -> None:
        self.app.push_screen(RulesScreen(self.listing.current, playable=False))

    def action_begin(self) -> None:
        def replaces_unfinished(store: Store) -> bool:
            """Asked only now, since another window may have begun one meanwhile."""
            present = Tournament.recall(store)
            return present is not None and bool(present.tables_left(present.matches(store)))

        def begin() -> None:
            self.fetch(
                lambda store: Tournament.begin(store, self._players, self._chosen),
                lambda _: self.request(Go.TOURNAMENT),
            )

        def ask(must_ask: bool) -> None:
            if must_ask:
                confirm(self.app, words, words("ui.tournament.replace_question"), words("ui.tournament.replace"), begin)
            else:
                begin()

        words = self.words
        if self._chosen:
            self.fetch(replaces_unfinished, ask)
        else:
            self.notify(words("ui.tournament.pick"), severity="warning")
