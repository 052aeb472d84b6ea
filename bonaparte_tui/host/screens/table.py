"""The table of a shared match, at a guest's screen and at the host's."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.screen import Screen

from bonaparte_tui.engine.message import msg
from bonaparte_tui.engine.scene import Button
from bonaparte_tui.host.party import Guest, Party
from bonaparte_tui.host.screens.neighbours import fail_later, is_on_stack
from bonaparte_tui.play.controller import Waiting
from bonaparte_tui.play.lesson import Lesson
from bonaparte_tui.play.shared import SharedSeats
from bonaparte_tui.ui.pending import Pending
from bonaparte_tui.ui.screens.coaching import CoachingScreen
from bonaparte_tui.ui.screens.dialogs import confirm
from bonaparte_tui.ui.screens.playing import PICKING_KEYS
from bonaparte_tui.ui.screens.table import REMATCH, TableScreen
from bonaparte_tui.ui.widgets.table_view import Phase
from bonaparte_tui.ui.wishes import Wish

NOT_FOR_GUESTS = ("restart", "autoplay", "watch", "export", "app.settings")


class LessonAside(CoachingScreen):
    """Over a table whose match goes on. However it ends, it leads back there."""

    def request(self, wish: Wish) -> None:
        if self.is_active:
            self.app.pop_screen()


class SharedTable(TableScreen):
    def __init__(self, seats: SharedSeats, party: Party, *, in_tournament: bool = False) -> None:
        super().__init__(seats, in_tournament=in_tournament)
        self.shared = seats
        self.party = party

    def start(self) -> None:
        self.party.listeners.add(self._hear_party)
        super().start()

    def on_unmount(self) -> None:
        self.party.listeners.remove(self._hear_party)
        self.shared.stop()

    def _hear_party(self) -> None:
        """Somebody's coming or going leaves a half-made move as it is."""
        self._follow(self.translate)

    def _show(self) -> None:
        self._follow(super()._show)

    def _follow(self, show: Callable[[], None]) -> None:
        """This runs in the middle of another's move. A fault here is for this app alone to fail by."""
        if is_on_stack(self):
            try:
                self._take_notes()
                show()
            except Exception as error:
                fail_later(self.app, error)

    def _take_notes(self) -> None:
        names = tuple(guest.name for guest in self.party.guests if guest in self.party.wanting_rematch)
        is_over = self.seats.onlooker.waiting is Waiting.NOTHING
        wishes = [msg("host.table.rematch", names=names)] if names and is_over else []
        self.table.notes = [*self.shared.notes(), *wishes]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The record of a match in play holds everybody's cards."""
        has_seat = bool(self.seats.people)
        offered = {
            "hint": has_seat and self.shared.allows_hints,
            "export": self.seats.onlooker.waiting is Waiting.NOTHING,
            "restart": False,
            **dict.fromkeys(("pick", "undo", "type_move", "offer_draw"), has_seat),
        }
        return offered.get(action, True) and super().check_action(action, parameters)

    def action_learn(self) -> None:
        self.app.push_screen(LessonAside(Lesson(self.game, Pending(self.app), self.context.pacing)))


class GuestTable(SharedTable):
    MORE: ClassVar[Sequence[str]] = (
        "learn",
        "type_move",
        "sort_hand",
        "flip",
        "offer_draw",
        "resign",
        "language",
        "leave",
    )

    def __init__(self, seats: SharedSeats, party: Party, guest: Guest, shown: Callable[[], None]) -> None:
        super().__init__(seats, party)
        self._guest = guest
        self._shown = shown

    def _take_notes(self) -> None:
        super()._take_notes()
        may_wish = self.seats.people and self.party.offers_rematch
        self.table.own_buttons[Phase.OVER] = (Button(REMATCH, msg("ui.table.rematch")),) if may_wish else ()

    def _show(self) -> None:
        super()._show()
        self._shown()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in NOT_FOR_GUESTS and super().check_action(action, parameters)

    def press(self, button: str) -> None:
        if button == REMATCH:
            self.party.wish_rematch(self._guest)

    def action_leave(self) -> None:
        """A finger may have slipped, and the others would be left waiting."""
        if self.context.by_touch:
            confirm(self.app, self.words, self.words("host.table.leave"), self.words("host.table.go"), self.app.exit)
        else:
            self.app.exit()


class HostTable(SharedTable):
    MORE: ClassVar[Sequence[str]] = ("guests", *TableScreen.MORE)
    BINDINGS: ClassVar[list[BindingType]] = [
        *PICKING_KEYS,
        Binding("i", "guests", "ui.key.guests"),
        *TableScreen.BINDINGS[len(PICKING_KEYS) :],
    ]

    def __init__(
        self, seats: SharedSeats, party: Party, invitations: Callable[[], Screen[None]], *, in_tournament: bool
    ) -> None:
        super().__init__(seats, party, in_tournament=in_tournament)
        self._invitations = invitations

    def start(self) -> None:
        super().start()
        if self.party.expected:
            self.call_later(self.action_guests)

    def action_guests(self) -> None:
        self.app.push_screen(self._invitations())

    def action_leave(self) -> None:
        """The match stops for everybody."""
        if self.seats.onlooker.waiting is Waiting.NOTHING or not any(guest.is_present for guest in self.party.guests):
            super().action_leave()
        else:
            confirm(
                self.app, self.words, self.words("host.table.stop"), self.words("host.table.go"), super().action_leave
            )
