"""A guest's app. It has no store and no way to any screen but the table, the crib sheet, the rules and the lesson."""

from collections.abc import Callable

from textual import events

from bonaparte_tui.host.party import Guest, Party
from bonaparte_tui.host.screens.arrival import NameScreen, WaitingScreen
from bonaparte_tui.host.screens.table import GuestTable
from bonaparte_tui.play.shared import SharedController, SharedSeats
from bonaparte_tui.ui.context import Context
from bonaparte_tui.ui.requests import Request, SettingsChanged
from bonaparte_tui.ui.screens.help import open_help, open_more
from bonaparte_tui.ui.shell import Shell
from bonaparte_tui.ui.wishes import Go

NOTHING_YET = object()


class GuestApp(Shell):
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, context: Context, party: Party, guest: Guest, set_title: Callable[[str], None]) -> None:
        super().__init__(context)
        self._party = party
        self._guest = guest
        self._set_title = set_title
        self._last_title = ""
        self._on_show: SharedController | object | None = NOTHING_YET
        self._seats: SharedSeats | None = None
        self._has_left = False

    def on_mount(self) -> None:
        self._party.listeners.add(self._hear_party)
        self._follow_party()

    def on_unmount(self) -> None:
        self._party.listeners.remove(self._hear_party)

    def leave(self) -> None:
        """From outside the app. Keys that are still in its queue do nothing any more."""
        self._has_left = True
        self.call_later(self.exit)

    async def on_event(self, event: events.Event) -> None:
        if not (self._has_left and isinstance(event, events.InputEvent)):
            await super().on_event(event)

    def _hear_party(self) -> None:
        self.call_later(self._follow_party)

    def _follow_party(self) -> None:
        party, guest = self._party, self._guest
        wanted = party.controller if guest.has_come else guest
        if wanted is self._on_show:
            return
        self._on_show, self._seats = wanted, party.seats_for(guest) if guest.has_come else None
        while len(self.screen_stack) > 1:
            self.pop_screen()
        if self._seats:
            self.push_screen(GuestTable(self._seats, party, guest, self._entitle))
        else:
            self.push_screen(WaitingScreen() if guest.has_come else NameScreen(party, guest))
        self._entitle()

    def _entitle(self) -> None:
        is_wanted = self._seats is not None and bool(self._seats.asked or self._seats.question)
        title = self.context.words("host.your_turn" if is_wanted else "host.title")
        if title != self._last_title:
            self._last_title = title
            self._set_title(title)

    def on_request(self, request: Request) -> None:
        if request.wish is Go.BACK and request.origin.is_active and len(self.screen_stack) > 2:
            self.pop_screen()

    def action_help(self) -> None:
        open_help(self.screen)

    def action_more(self) -> None:
        open_more(self.screen)

    def on_settings_changed(self, event: SettingsChanged) -> None:
        if self._guest is not self._party.watchers:
            self._guest.settings, self._guest.language = self.context.settings, self.context.language
        self._entitle()
