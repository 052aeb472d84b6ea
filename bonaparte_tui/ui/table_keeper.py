"""Sits people down to a match, and lets them leave only once it is saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.engine.player import Level
from bonaparte_tui.play.autosave import Autosave
from bonaparte_tui.play.coaching import Coaching
from bonaparte_tui.play.controller import MatchController
from bonaparte_tui.play.hot_seat import HotSeat
from bonaparte_tui.storage.learning import is_new_to
from bonaparte_tui.storage.matched import match_bots_to_people
from bonaparte_tui.storage.rescue import rescue
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.ui.context import ask_store, tell_troubles, warn
from bonaparte_tui.ui.herald import Herald
from bonaparte_tui.ui.pending import Pending
from bonaparte_tui.ui.screens.coaching import CoachingScreen
from bonaparte_tui.ui.screens.home import close_down_to_home
from bonaparte_tui.ui.screens.table import FOR_PRACTICE, OFFER, TableScreen
from bonaparte_tui.ui.screens.unsaved import Unsaved, UnsavedDialog
from bonaparte_tui.ui.shell import Shell


class Hosting(Protocol):
    """Shares a table with guests. The command line supplies it, since it needs what the arcade never imports."""

    def seat(self, stored: StoredMatch) -> bool:
        """Puts its guests in their seats, and says whether the match has any."""

    def lay(self, autosave: Autosave) -> tuple[MatchController, TableScreen]: ...

    def clear(self) -> None:
        """The host has left the table."""

    async def close(self) -> None: ...


class TableKeeper:
    def __init__(self, app: Shell, new_hosting: "Callable[[TableKeeper], Hosting] | None" = None) -> None:
        self.app = app
        self.hosting: Hosting | None = None
        self._new_hosting = new_hosting
        self.controller: MatchController | None = None  # of the match at the table
        self.rescued: list[Path] = []  # the files of matches that could not be saved
        self.is_leaving = False

    @property
    def is_on_top(self) -> bool:
        return isinstance(self.app.screen, TableScreen)

    def sit_down(self, stored: StoredMatch, *, is_saved: bool = True) -> None:
        """The table takes the place of whatever lies over the home screen."""

        def open_table() -> None:
            autosave = Autosave(self.app.context.store, stored)
            autosave.on_trouble = partial(self.app.call_later, tell_troubles, self.app)
            game, pacing = stored.match.game, self.app.context.pacing
            if hosting := self._hosting_for(stored) if is_saved else None:
                self.controller, table = hosting.lay(autosave)
            else:
                self.controller = MatchController(stored, Pending(self.app), pacing, autosave if is_saved else None)
                table = TableScreen(HotSeat(self.controller), in_tournament=stored.is_in_tournament)
            self.controller.listen(Herald(self.controller, table).follow)
            if not is_saved:
                table.greet(FOR_PRACTICE)
            elif stored.id is None and not stored.match.steps and self.controller.people and not hosting:
                ask_store(
                    self.app, lambda store: is_new_to(store, game.id), lambda new: table.greet(OFFER) if new else None
                )
            close_down_to_home(self.app)
            self.app.push_screen(table)

        def match_bots() -> None:
            ask_store(self.app, partial(match_bots_to_people, stored=stored), lambda _: open_table())

        is_matched = any(player.level is Level.MATCHED for player in stored.players)
        self.leave_table(match_bots if is_matched else open_table)

    def _hosting_for(self, stored: StoredMatch) -> Hosting | None:
        """Where nothing can be hosted, guests take turns at this screen like anybody else."""
        if self.hosting is None and self._new_hosting and any(player.is_guest for player in stored.players):
            try:
                self.hosting = self._new_hosting(self)
            except BadInput as error:
                warn(self.app, error.message)
        return self.hosting if self.hosting and self.hosting.seat(stored) else None

    def coach(self, coaching: Coaching) -> None:
        def open_table() -> None:
            close_down_to_home(self.app)
            self.app.push_screen(CoachingScreen(coaching))

        self.leave_table(open_table)

    def leave_table(self, then: Callable[[], object]) -> None:
        """Only once the match is saved, or its players have said what is to become of it."""
        controller = self.controller
        if self.is_leaving:
            return
        if controller is None or controller.autosave is None:
            self.controller = None
            then()
            return
        autosave = controller.autosave

        def leave() -> None:
            self.controller, self.is_leaving = None, False
            if self.hosting:
                self.hosting.clear()
            then()

        def save() -> None:
            ask_store(self.app, lambda _: autosave.write(), lambda saved: leave() if saved else ask(failed_too=False))

        def ask(*, failed_too: bool) -> None:
            self.app.clear_notifications()
            self.app.push_screen(UnsavedDialog(self.app.context.words, failed_too=failed_too), answered)

        def answered(answer: Unsaved | None) -> None:
            if answer is Unsaved.RETRY:
                save()
            elif answer is Unsaved.DROP:
                leave()
            elif answer is None:
                self.is_leaving = False
                controller.release(self)
            elif path := rescue(self.app.context.store, controller.stored):
                self.rescued.append(path)
                self.app.notify(self.app.context.words("storage.rescued", file=str(path)), timeout=60, markup=False)
                leave()
            else:
                ask(failed_too=True)

        self.is_leaving = True
        controller.hold(self)
        (leave if autosave.is_saved else save)()
