"""The keys of the screen underneath."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import ModalScreen
from textual.widgets import Static

from bonaparte_tui.text.words import Words
from bonaparte_tui.ui import palette
from bonaparte_tui.ui.widgets.bars import Key


class HelpScreen(ModalScreen[None]):
    CSS_PATH = "../styles/dialogs.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [("escape,enter,space,q,question_mark", "dismiss")]

    def __init__(self, keys: Sequence[Key], words: Words) -> None:
        super().__init__()
        self._keys = keys
        self._words = words

    def compose(self) -> ComposeResult:
        lines = [Text.assemble((f"{key.name:>7}  ", f"bold {palette.ACCENT}"), key.label) for key in self._keys]
        sheet = Static(Text("\n").join(lines), classes="dialog")
        sheet.border_title = self._words("ui.help.title")
        sheet.border_subtitle = self._words("ui.help.close")
        yield sheet

    def on_click(self) -> None:
        self.dismiss()
