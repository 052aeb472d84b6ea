"""Each person's results, game by game."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from bonaparte_tui.engine.catalogue import games
from bonaparte_tui.engine.game import Game
from bonaparte_tui.storage.matched import percentages, progress
from bonaparte_tui.storage.statistics import Career, careers
from bonaparte_tui.storage.store import Store
from bonaparte_tui.text.labels import HELPED, game_name
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas, shortened
from bonaparte_tui.ui.screens.base import BACK_KEY, HELP_KEY, LANGUAGE_KEY
from bonaparte_tui.ui.screens.tabbed_list import TabbedList
from bonaparte_tui.ui.widgets.bars import TitleBar
from bonaparte_tui.ui.widgets.listing import Column
from bonaparte_tui.ui.wishes import Start

GAUGE_WIDTH = 20
CURVE_WIDTH, BARS = 16, "▁▂▃▄▅▆▇█"


class StatisticsScreen(TabbedList[Game]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "tab(1)", "ui.key.person", key_display="←→"),
        Binding("left", "tab(-1)", show=False),
        Binding("enter", "play", "ui.key.play"),
        Binding("n", "untried", "ui.key.untried"),
        LANGUAGE_KEY,
        HELP_KEY,
        BACK_KEY,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._careers = [Career("", {})]
        self._shows_untried = False

    def read(self, store: Store) -> None:
        self._careers = careers(store.each_summary()) or self._careers

    @property
    def _career(self) -> Career:
        return self._careers[self.tabs.place]

    def translate(self) -> None:
        super().translate()
        words, known = self.words, {game.id: game for game in games()}
        self.query_one(TitleBar).set(words("ui.statistics.title"), status=words("ui.helped_legend"))
        self.tabs.set([career.name or words("common.person") for career in self._careers])
        if self._shows_untried:
            titles = words("ui.statistics.untried"), words("ui.statistics.family")
            self.listing.columns = [Column(title, 20, stretch=True) for title in titles]
            shown = [game for game in games() if game.id not in self._career.games]
        else:
            widths = {"played": 8, "won": 10, "streak": 7, "best": 11, "beaten": 13}
            figures = (Column(words(f"ui.statistics.{name}"), width, right=True) for name, width in widths.items())
            self.listing.columns = [Column(words("ui.history.game"), 20, stretch=True), *figures]
            shown = [known[game_id] for game_id in self._career.games if game_id in known]
        nothing = "ui.statistics.all_tried" if self._shows_untried else "ui.statistics.nothing"
        self.listing.when_empty = words(self.unread or nothing)
        self.listing.fill([] if self.unread else shown)
        if not self.unread:
            self.details.show(self._paint_totals)

    def on_menu_moved(self) -> None:
        self.details.repaint()

    def _cells(self, game: Game) -> list[object]:
        words = self.words
        if self._shows_untried:
            return [game_name(game, words), words(f"common.family.{game.family}")]
        record = self._career.record(game.id)
        score, beaten = record.best_score, record.strongest_beaten
        return [
            game_name(game, words),
            record.played,
            f"{record.won} ({record.won_with_help}{HELPED})" if record.won_with_help else record.won,
            record.streak,
            words.of(score.value) + HELPED * score.helped if score else "–",
            words(f"common.kind.{beaten.value}") + HELPED * beaten.helped if beaten else "–",
        ]

    def _paint_totals(self, canvas: Canvas) -> None:
        tried = sum(game.id in self._career.games for game in games())
        filled = -(-GAUGE_WIDTH * tried // len(games()))
        canvas.rule(0)
        canvas.text(1, 1, "━" * GAUGE_WIDTH, palette.RAISED)
        canvas.text(1, 1, "━" * filled, palette.ACCENT)
        canvas.text(GAUGE_WIDTH + 3, 1, self.words("ui.statistics.tried", count=tried, all=len(games())), palette.TEXT)
        played, won = self._career.totals()
        totals = self.words("ui.statistics.totals", played=played, won=won)
        x = canvas.text(1, 2, shortened(totals, canvas.width - 2), palette.DIM) + 2
        game = self.listing.current
        if game and (levels := percentages(game, progress(game, self._career.games.get(game.id, ())))[-CURVE_WIDTH:]):
            curve = "".join(BARS[round(level / 100 * (len(BARS) - 1))] for level in levels)
            text = self.words("ui.statistics.progress", curve=curve, level=levels[-1])
            canvas.right(canvas.width - 1, 2, shortened(text, canvas.width - x - 1), palette.ACCENT)

    def action_untried(self) -> None:
        self._shows_untried = not self._shows_untried
        self.translate()

    def on_menu_chosen(self) -> None:
        self.action_play()

    def action_play(self) -> None:
        if game := self.listing.current:
            self.request(Start(game))
