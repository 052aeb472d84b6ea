"""The dialog that narrows the menu."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Button

from bonaparte_tui.engine.catalogue import games
from bonaparte_tui.text.labels import luck_label
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.filters import Filters
from bonaparte_tui.ui.widgets.choice import Choice


class FiltersScreen(ModalScreen[Filters]):
    CSS_PATH = "../styles/dialogs.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        ("enter,escape,f", "done"),
        ("down", "app.focus_next"),
        ("up", "app.focus_previous"),
    ]

    def __init__(self, filters: Filters, words: Words) -> None:
        super().__init__()
        self._words = words
        either = words("ui.filter.any")
        counts = [(count, str(count)) for count in range(1, max(max(game.players) for game in games()) + 1)]
        kinds = [(chance, luck_label(chance, words)) for chance in (False, True)]
        self._players = Choice("players", words("ui.setup.players"), [(None, either), *counts], filters.players)
        self._chance = Choice("chance", words("ui.filter.luck"), [(None, either), *kinds], filters.chance)

    def compose(self) -> ComposeResult:
        done = Button(self._words("common.confirm"), compact=True, action="screen.done")
        dialog = Vertical(self._players, self._chance, done, classes="dialog")
        dialog.border_title = self._words("ui.filter.title")
        yield dialog

    def action_done(self) -> None:
        self.dismiss(Filters(self._players.value, self._chance.value))
