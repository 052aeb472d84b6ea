"""The arcade: the app that opens on the menu."""

import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from bonaparte_tui.engine.message import Message
from bonaparte_tui.ui.context import Context, tell_troubles, warn
from bonaparte_tui.ui.requests import Request, SettingsChanged
from bonaparte_tui.ui.routes import Routes
from bonaparte_tui.ui.screens.home import HomeScreen
from bonaparte_tui.ui.shell import Shell
from bonaparte_tui.ui.terminal import leave_on_signals
from bonaparte_tui.ui.wishes import Go, Keep, Wish

if TYPE_CHECKING:
    from bonaparte_tui.ui.table_keeper import Hosting, TableKeeper

# A thinking bot holds the interpreter for this long at a time. The default of 5 ms makes the screen lag.
THREAD_SWITCH_SECONDS = 0.0005


class Arcade(Shell):
    """Opens on the home screen, unless `opening` takes it elsewhere."""

    def __init__(
        self,
        context: Context,
        opening: Wish | None = None,
        troubles: Sequence[Message] = (),
        new_hosting: "Callable[[TableKeeper], Hosting] | None" = None,
    ) -> None:
        super().__init__(context)
        self._opening = opening
        self._troubles = troubles
        self.routes = Routes(self, new_hosting)

    def get_default_screen(self) -> Screen[Any]:
        """A blank screen under the menu would be laid out and drawn for nothing."""
        return super().get_default_screen() if self._opening else HomeScreen()

    def on_mount(self) -> None:
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        leave_on_signals(self, self.context.store.drain)
        if self._opening:
            self.routes.follow(self._opening)
        for trouble in self._troubles:
            warn(self, trouble)
        tell_troubles(self)

    async def on_unmount(self) -> None:
        if self.routes.table and self.routes.table.hosting:
            await self.routes.table.hosting.close()

    def on_request(self, request: Request) -> None:
        if request.origin.is_active:
            self.routes.follow(request.wish)

    def on_settings_changed(self, event: SettingsChanged) -> None:
        self.routes.follow(Keep(event.changes))

    async def action_quit(self) -> None:
        """Pressed again, it does not wait for an answer: the command line then sees to a match that is not saved."""
        if self.routes.table and self.routes.table.is_leaving:
            self.exit()
        else:
            self.routes.leave_table(self.exit)

    def action_help(self) -> None:
        self.routes.follow(Go.HELP)

    def action_more(self) -> None:
        self.routes.follow(Go.MORE)

    def action_suggest(self) -> None:
        self.routes.follow(Go.WHAT_TO_PLAY)

    def action_history(self) -> None:
        self.routes.follow(Go.HISTORY)

    def action_statistics(self) -> None:
        self.routes.follow(Go.STATISTICS)

    def action_tournament(self) -> None:
        self.routes.follow(Go.TOURNAMENT)

    def action_open_file(self) -> None:
        self.routes.follow(Go.FILES)

    def action_settings(self) -> None:
        self.routes.follow(Go.SETTINGS)

    def action_command_palette(self) -> None:
        self.routes.follow(Go.PALETTE)
