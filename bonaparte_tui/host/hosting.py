"""Hosting from the arcade: the host's own screen is the common table, or a player's."""

import asyncio
from collections.abc import Callable
from functools import partial

from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import Player
from bonaparte_tui.host.doors import Doors
from bonaparte_tui.host.invitation_screen import InvitationScreen
from bonaparte_tui.host.party import Party
from bonaparte_tui.host.scheduler import LoopScheduler
from bonaparte_tui.host.screens.neighbours import fail_later
from bonaparte_tui.host.screens.table import HostTable
from bonaparte_tui.host.visit import Reception
from bonaparte_tui.play.autosave import Autosave
from bonaparte_tui.play.shared import SharedController, SharedSeats
from bonaparte_tui.play.starting import rematch
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.storage.setups import company, remember_company
from bonaparte_tui.storage.store import Store
from bonaparte_tui.ui.context import ask_store, warn
from bonaparte_tui.ui.requests import Request
from bonaparte_tui.ui.table_keeper import TableKeeper
from bonaparte_tui.ui.wishes import Go


class ArcadeHosting:
    """From the first match with a guest until the host stops it, or leaves the program."""

    def __init__(
        self, keeper: TableKeeper, doors: Doors, tell_fault: Callable[[BaseException], Message], *, hints: bool = False
    ) -> None:
        self._keeper = keeper
        self._app = app = keeper.app
        self.doors = doors
        self.party = Party(app.context.words, allows_hints=hints)
        self._reception = Reception(self.party, app.context, lambda error: app.call_later(warn, app, tell_fault(error)))
        self._opening = asyncio.create_task(doors.open(self._reception))
        self._company: list[Player] = []
        self._first_name = app.context.store.submit(lambda: company(app.context.store)[0])
        self.party.listeners.add(self._keep_company)

    def seat(self, stored: StoredMatch) -> bool:
        self.party.words = self._app.context.words
        return self.party.seat(stored)

    def lay(self, autosave: Autosave) -> tuple[SharedController, HostTable]:
        app, party, stored = self._app, self.party, autosave.stored
        scheduler = LoopScheduler(partial(fail_later, app), app.context.pace)
        controller = SharedController(stored, scheduler, app.context.pacing, autosave)
        if stored.id is None:
            autosave.save()
        party.lay(controller, None if stored.is_in_tournament else partial(app.call_later, self._rematch, controller))
        invitations = partial(InvitationScreen, party, self.doors, self._stop)
        seats = SharedSeats(controller, party.own_seats)
        return controller, HostTable(seats, party, invitations, in_tournament=stored.is_in_tournament)

    def _rematch(self, controller: SharedController) -> None:
        if controller is self._keeper.controller:
            self._keeper.sit_down(rematch(controller.stored))

    def _keep_company(self) -> None:
        """The next game is set up for the company, so that has to have the guests, under their present names."""
        if (controller := self.party.controller) and not controller.is_closed and len(controller.stored.players) > 1:
            own = [controller.stored.players[seat] for seat in self.party.own_seats]
            present = [*own, *(Player(name=guest.name) for guest in self.party.company)]
            if present != self._company:
                self._company = present
                ask_store(self._app, partial(remember_company, players=present))

    def _part_with_guests(self, store: Store) -> None:
        """The next game is for those who stay at this screen."""
        for names in ([player.name for player in self._company], [self._first_name.result()], [""]):
            if staying := [name for name in names if not any(guest.answers_to(name) for guest in self.party.guests)]:
                remember_company(store, [Player(name=name) for name in staying])
                return

    def clear(self) -> None:
        self.party.clear()

    def _stop(self) -> None:
        def stop() -> None:
            self._keeper.hosting = None
            self._app.call_later(self.close)
            self._app.post_message(Request(self._app.screen, Go.HOME))

        self._keeper.leave_table(stop)

    async def close(self) -> None:
        store = self._app.context.store
        store.submit(partial(self._part_with_guests, store))
        await self._opening
        await self._reception.close()
        await self.doors.close()
