"""What any app of ours is made of: its context, its look, and its ear for held keys and double clicks."""

from typing import Any, ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.geometry import Offset
from textual.screen import Screen
from textual.worker import WorkerFailed

from bonaparte_tui.ui.context import Context
from bonaparte_tui.ui.requests import SettingsChanged
from bonaparte_tui.ui.screens.base import STYLES, ArcadeScreen
from bonaparte_tui.ui.widgets.canvas_view import CanvasView


class Shell(App[None]):
    TITLE = "Bonaparte"
    CSS_PATH = STYLES / "arcade.tcss"
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        context.no_color = self.no_color
        self.failure: BaseException | None = None
        self._pressed_on: Screen[Any] | None = None  # where the present run of clicks began
        # Assigning the theme would parse every style a second time.
        self.set_reactive(Shell.theme, self._register_look())
        self.stylesheet.set_variables(self.get_css_variables())

    def _handle_exception(self, error: Exception) -> None:
        """Keeps the error for the command line to tell of. Textual would print pages of local variables.

        It has no public hook for that, and no public way to get at the error afterwards.
        """
        if self.is_headless:
            super()._handle_exception(error)
        else:
            self.failure = self.failure or (error.error if isinstance(error, WorkerFailed) else error)
            self.panic()

    async def on_event(self, event: events.Event) -> None:
        """Follows runs of presses. The rest of a double click never lands on the screen that its start has opened."""
        presses = self.context.presses
        if isinstance(event, events.Key) and not event.is_forwarded:
            presses.note(event.key, event.time)
        elif isinstance(event, events.MouseDown) and not event.is_forwarded:
            here, before = event.screen_offset, presses.last_key
            is_near = isinstance(before, Offset) and before.get_distance_to(here) < 2
            if presses.note(before if is_near else here, event.time):
                self._pressed_on = self.screen
        elif isinstance(event, events.MouseUp) and not event.is_forwarded and self.screen is not self._pressed_on:
            return
        await super().on_event(event)

    def on_settings_changed(self, event: SettingsChanged) -> None:
        if "theme" in event.changes:
            self.theme = self._register_look()
        for screen in self.screen_stack:
            if isinstance(screen, ArcadeScreen):
                screen.translate()
            screen.query(CanvasView).refresh()

    def _register_look(self) -> str:
        theme = self.context.look.textual_theme()
        self.register_theme(theme)
        return theme.name
