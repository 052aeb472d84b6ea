"""What the set-up, the settings and the other forms share."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from bonaparte_tui.ui.screens.base import BACK_KEY, HELP_KEY, STYLES, ArcadeScreen


class FormScreen(ArcadeScreen[None]):
    """Rows of choices."""

    CSS_PATH = STYLES / "dialogs.tcss"
    AUTO_FOCUS = "Choice"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "app.focus_next", "ui.key.row", key_display="↑↓", priority=True),
        Binding("up", "app.focus_previous", show=False, priority=True),
        Binding("right", "step", "ui.key.change", key_display="←→"),
        HELP_KEY,
        BACK_KEY,
    ]

    async def action_step(self) -> None:
        """The row itself takes the key. This is for a click on the key bar."""
        if self.focused:
            await self.focused.run_action("step(1)")
