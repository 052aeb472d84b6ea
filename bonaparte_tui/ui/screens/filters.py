"""The dialog that narrows the menu."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Button

from bonaparte_tui.engine.catalogue import games
from bonaparte_tui.text.labels import luck_label
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.filters import Filters
from bonaparte_tui.ui.screens.dialogs import Dialog
from bonaparte_tui.ui.widgets.choice import Choice


class FiltersScreen(Dialog[Filters]):
    """However it is closed, it answers with what is set."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("enter,f", "answer(None)"),
        ("down", "app.focus_next"),
        ("up", "app.focus_previous"),
    ]

    def __init__(self, filters: Filters, words: Words) -> None:
        super().__init__(words)
        either = words("ui.filter.any")
        counts = [(count, str(count)) for count in range(1, max(max(game.players) for game in games()) + 1)]
        kinds = [(chance, luck_label(chance, words)) for chance in (False, True)]
        self._players = Choice("players", words("ui.setup.players"), [(None, either), *counts], filters.players)
        self._chance = Choice("chance", words("ui.filter.luck"), [(None, either), *kinds], filters.chance)

    def compose(self) -> ComposeResult:
        done = Button(self.words("common.confirm"), compact=True, action="screen.answer(None)")
        yield self.frame(self.words("ui.filter.title"), self._players, self._chance, done)

    def action_answer(self, answer: Filters | None) -> None:
        super().action_answer(Filters(self._players.value, self._chance.value))
