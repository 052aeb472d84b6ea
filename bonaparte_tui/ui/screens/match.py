"""What the table and the replay share: a match on show."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal

from bonaparte_tui.engine.game import Game
from bonaparte_tui.play.views import MatchView
from bonaparte_tui.text import rulebook
from bonaparte_tui.text.crib import crib_sheet
from bonaparte_tui.ui.painters.tables import can_flip
from bonaparte_tui.ui.screens.base import STYLES, ArcadeScreen
from bonaparte_tui.ui.screens.crib import CribScreen
from bonaparte_tui.ui.screens.rules import RulesScreen
from bonaparte_tui.ui.widgets.bars import KeyBar
from bonaparte_tui.ui.widgets.rule_page import RulePage
from bonaparte_tui.ui.widgets.table_view import TableView

ROOM_FOR_RULES = 138  # columns: a whole table, and a page as wide as a diagram


class MatchScreen(ArcadeScreen[None]):
    LEAST_SIZE = (80, 24)
    CSS_PATH: ClassVar = [STYLES / "rules.tcss", STYLES / "table.tcss"]
    STANDS_UPRIGHT = True

    def __init__(self, view: MatchView) -> None:
        super().__init__()
        self.table = TableView(view)
        self.page = RulePage()

    @property
    def game(self) -> Game:
        return self.table.view.game

    def compose(self) -> ComposeResult:
        self.page.display = self.page.can_focus = False
        yield Horizontal(self.table, self.page)
        yield KeyBar()

    def translate(self) -> None:
        super().translate()
        self.table.prefer_order(self.settings.hand_order)
        self.table.restyle(self.context.view(self.table.view.players))
        if self.page.display:
            self.call_later(self._turn_page)

    def controls(self) -> str:
        return rulebook.controls(self.game, self.words)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "flip" or can_flip(self.table.view.scene().layout)

    def action_flip(self) -> None:
        self.table.flip()

    def action_scroll_log(self, entries: int) -> None:
        if self.page.display:
            (self.page.scroll_page_down if entries > 0 else self.page.scroll_page_up)(animate=False)
        else:
            self.table.scroll_log(entries)

    def on_resize(self) -> None:
        if self.size.width < ROOM_FOR_RULES:
            self.page.display = False

    async def action_rules(self) -> None:
        """Beside the table where there is room. They open at what is happening now."""
        if self.size.width < ROOM_FOR_RULES:
            self.app.push_screen(RulesScreen(self.game, playable=False, at=self.table.view.place_in_rules(self.words)))
        else:
            self.page.display = not self.page.display
            await self._turn_page()

    async def _turn_page(self) -> None:
        await self.page.show(self.game, rulebook.rules_of(self.game, self.context.language))
        self.page.turn_to(self.table.view.place_in_rules(self.words))

    def action_crib(self) -> None:
        view, words = self.table.view, self.words
        self.app.push_screen(CribScreen(words, crib_sheet(view.game, view.setup, view.aim(words.language), words)))
