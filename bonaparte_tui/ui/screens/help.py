"""The keys of the screen underneath, and the controls of its game."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Label

from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.screens.base import ArcadeScreen
from bonaparte_tui.ui.screens.dialogs import Dialog, MenuDialog
from bonaparte_tui.ui.widgets.bars import Key
from bonaparte_tui.ui.widgets.menu import Entry


class HelpScreen(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space,q,question_mark", "answer(None)")]

    def __init__(self, keys: Sequence[Key], words: Words, controls: str = "") -> None:
        super().__init__(words)
        self._keys = keys
        self._controls = controls

    def compose(self) -> ComposeResult:
        """Beside a game's controls there is room only for two columns of keys."""
        lines = [Label(Content.assemble((f"{key.name:>6} ", "bold $accent"), key.label)) for key in self._keys]
        sheet = VerticalScroll(classes="dialog")
        sheet.border_title, sheet.border_subtitle = self.words("ui.help.title"), self.words("ui.help.close")
        with sheet:
            if self._controls:
                half = -(-len(lines) // 2)
                yield Grid(*(lines[place] for place in sorted(range(len(lines)), key=lambda place: place % half)))
                yield Label(self.words("ui.help.controls"), classes="heading")
                yield Label(self._controls, markup=False)
            else:
                yield from lines

    def on_click(self, event: events.Click) -> None:
        self.action_answer(None)


def open_help(screen: Screen[Any]) -> None:
    if isinstance(screen, ArcadeScreen):
        keys = screen.keys(all_of_them=True)
        if screen.app.use_command_palette:
            keys.append(Key("Ctrl+P", screen.words("ui.key.palette_help"), ""))
        screen.app.push_screen(HelpScreen(keys, screen.words, screen.controls()))


def open_more(screen: Screen[Any]) -> None:
    """A menu of the keys that are not on the bar."""

    async def run(action: str | None) -> None:
        if action:
            await screen.run_action(action)

    if isinstance(screen, ArcadeScreen):
        keys = [key for key in screen.keys(all_of_them=True) if key.action in screen.MORE]
        answers = {Entry(key.label[:1].upper() + key.label[1:], note=key.name): key.action for key in keys}
        screen.app.push_screen(MenuDialog(screen.words, screen.words("ui.dialog.more"), answers), run)
