"""The ways from one screen to another. A module here leads to some of them, and is imported when first followed."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.storage.store import Store
from bonaparte_tui.ui.context import ask_store
from bonaparte_tui.ui.screens.home import HomeScreen, close_down_to_home
from bonaparte_tui.ui.shell import Shell
from bonaparte_tui.ui.wishes import Browse, Go, Keep, Learn, LessonDone, Narrow, ReadRules, SetUp, Start, Wish

if TYPE_CHECKING:
    from bonaparte_tui.ui.table_keeper import Hosting, TableKeeper

# Each module, with the wishes that its `follow` takes.
WAYS: Mapping[str, tuple[Go | type, ...]] = {
    "playing": (StoredMatch, Start, Learn, LessonDone, Go.PRACTICE, Go.REMATCH, Go.RESTART),
    "choosing": (Narrow, SetUp, ReadRules, Go.WHAT_TO_PLAY, Go.SUGGESTIONS, Go.TOURNAMENT, Go.PALETTE),
    "records": (Browse, Go.FILES, Go.HISTORY, Go.STATISTICS, Go.WATCH, Go.REVIEW, Go.EXPORT),
    "settings": (Keep, Go.SETTINGS),
    "help": (Go.HELP, Go.MORE),
}


class Routes:
    def __init__(self, app: Shell, new_hosting: "Callable[[TableKeeper], Hosting] | None" = None) -> None:
        self.app = app
        self.new_hosting = new_hosting
        self.table: TableKeeper | None = None  # until somebody first sits down

    def follow(self, wish: Wish) -> None:
        if wish is Go.HOME:
            self.leave_table(self._go_home)
        elif wish is Go.BACK and self.table and self.table.is_on_top:
            self.leave_table(self._go_back)
        elif wish is Go.BACK:
            self._go_back()
        else:
            (name,) = (
                name for name, wishes in WAYS.items() if (wish if isinstance(wish, Go) else type(wish)) in wishes
            )
            import_module(f"{__name__}.{name}").follow(self, wish)

    def fetch(self, work: Callable[[Store], Any], then: Callable[[Any], object]) -> None:
        """An answer that comes after the person has gone elsewhere is dropped."""
        origin = self.app.screen
        ask_store(self.app, work, lambda found: origin.is_active and then(found))

    def leave_table(self, then: Callable[[], object]) -> None:
        if self.table:
            self.table.leave_table(then)
        else:
            then()

    def open_over_home(self, screen: Callable[[], Screen[None]]) -> None:
        def go() -> None:
            self._go_home()
            self.app.push_screen(screen())

        self.leave_table(go)

    def _go_home(self) -> None:
        close_down_to_home(self.app)
        if not isinstance(self.app.screen, HomeScreen):
            self.app.push_screen(HomeScreen())

    def _go_back(self) -> None:
        """To the screen underneath, or to the shell if the program was started on this one."""
        if len(self.app.screen_stack) > 2 or isinstance(self.app.screen_stack[0], HomeScreen):
            self.app.pop_screen()
        else:
            self.app.exit()
