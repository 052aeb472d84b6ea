"""The settings. A change shows and is saved at once."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import Label

from bonaparte_tui.storage.settings import CHOICES
from bonaparte_tui.storage.settings_file import settings_path
from bonaparte_tui.ui.painters.sampler import paint_sampler
from bonaparte_tui.ui.screens.form import FormScreen
from bonaparte_tui.ui.widgets.bars import KeyBar, TitleBar
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.widgets.choice import Choice, setting_row, setting_words


class SettingsScreen(FormScreen):
    BINDINGS: ClassVar[list[BindingType]] = [("enter", "back"), *FormScreen.BINDINGS]

    def compose(self) -> ComposeResult:
        self._rows = {name: setting_row(name, self.settings, self.words) for name in CHOICES}
        self._sampler = CanvasView("sampler")
        self._file = Label(markup=False, classes="remark")
        yield TitleBar()
        yield VerticalScroll(*self._rows.values(), self._sampler, self._file, classes="form", can_focus=False)
        yield KeyBar()

    def on_mount(self) -> None:
        self.translate()

    def translate(self) -> None:
        super().translate()
        self.query_one(TitleBar).set(self.words("ui.settings.title"))
        for name, row in self._rows.items():
            row.reword(*setting_words(name, self.words))
        self._file.update(self.words("ui.settings.file", file=str(settings_path())))
        self._sampler.show(lambda canvas: paint_sampler(canvas, self.context.view()))

    def on_choice_changed(self, event: Choice.Changed) -> None:
        self.change_settings(**{event.name: self._rows[event.name].value})
