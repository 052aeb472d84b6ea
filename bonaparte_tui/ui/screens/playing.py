"""A table at which somebody picks moves: turns keys and clicks into what a seat does."""

import time
from collections.abc import Callable
from functools import partial

from textual import events
from textual.binding import Binding

from bonaparte_tui.engine.gesture import Forfeit
from bonaparte_tui.engine.message import BadInput, msg
from bonaparte_tui.play.controller import Waiting
from bonaparte_tui.play.hot_seat import Handover, HotSeat
from bonaparte_tui.play.move_line import MoveLine
from bonaparte_tui.play.views import SeatView
from bonaparte_tui.ui.screens.base import SEARCH
from bonaparte_tui.ui.screens.dialogs import confirm
from bonaparte_tui.ui.screens.match import MatchScreen
from bonaparte_tui.ui.typist import Typist
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.widgets.table_view import Phase

PHASES = {
    Handover.LOOKING: Phase.LOOKING,
    Handover.CURTAIN: Phase.CURTAIN,
    Waiting.PERSON: Phase.PICKING,
    Waiting.BOT: Phase.WAITING,
    Waiting.FORCED_MOVE: Phase.WAITING,
    Waiting.ANIMATION: Phase.SHOWING,
    Waiting.RACE: Phase.RACING,
    Waiting.READER: Phase.READING,
    Waiting.NOTHING: Phase.OVER,
}
CZECH_DIGITS = ("plus", *"ěščřžýáí")
PICKING_KEYS = [
    Binding("tab", "tab(1)", "ui.key.next", show=False),
    Binding("shift+tab", "tab(-1)", show=False),
    Binding("enter,space", "pick", "ui.key.pick"),
    Binding("left", "arrow(-1, 0)", "ui.key.arrows", show=False, key_display="←↑↓→"),
    Binding("right", "arrow(1, 0)", show=False),
    Binding("up", "arrow(0, -1)", show=False),
    Binding("down", "arrow(0, 1)", show=False),
    Binding("escape,backspace", "take_back", "ui.key.take_back", show=False),
    Binding("1,plus", "digit(1)", "ui.key.digits", show=False, key_display="1–9"),
    *(Binding(f"{digit},{key}", f"digit({digit})", show=False) for digit, key in enumerate(CZECH_DIGITS[1:], 2)),
    Binding("0,é", "digit(10)", show=False),
    Binding(SEARCH, "type_move", "ui.key.type_move", show=False),
    Binding("s", "sort_hand", "ui.key.sort_hand", show=False),
    Binding("less_than_sign,shift+left", "shift_card(-1)", "ui.key.shift_card", show=False, key_display="< >"),
    Binding("greater_than_sign,shift+right", "shift_card(1)", show=False),
    Binding("pageup", "scroll_log(-3)", "ui.key.log", show=False),
    Binding("pagedown", "scroll_log(3)", show=False),
]


class PlayingScreen(MatchScreen):
    def __init__(self, seats: HotSeat) -> None:
        super().__init__(seats.shown)
        self.seats = seats
        self._last_asked: SeatView | None = None
        self._deaf_until = 0.0
        self.typist = Typist(self.table, self._play_typed)

    def on_mount(self) -> None:
        self.translate()
        self.start()

    def start(self) -> None:
        self.seats.start(self._show)

    def on_screen_suspend(self) -> None:
        """Bots wait while a person reads the rules."""
        self.seats.hold(self)

    def on_screen_resume(self) -> None:
        self.seats.release(self)

    def on_unmount(self) -> None:
        self.seats.hold(self)

    def _show(self) -> None:
        seats, asked = self.seats, self.seats.asked
        phase = PHASES[seats.handover or seats.onlooker.waiting]
        is_for_another = asked is not None and self._last_asked is not None and self._last_asked.seat != asked.seat
        if is_for_another or phase in (Phase.LOOKING, Phase.CURTAIN, Phase.OVER):
            self.context.presses.spend()
        self._last_asked = asked or self._last_asked
        if phase in (Phase.OVER, Phase.RACING):
            self.typist.close()
        self.table.enter(phase, seats.shown, asked)
        self.typist.follow(asked or seats.shown)

    def _try(self, act: Callable[[], None]) -> None:
        try:
            act()
        except BadInput as error:
            self.table.tell(error.message)

    def attempt(self, view: SeatView, move: str) -> None:
        view.play(move)

    def press(self, button: str) -> None:
        """One of the table's own buttons, or "" for Enter without any."""

    def _pick(self, pick: str | None) -> None:
        asked = self.seats.asked
        if time.monotonic() < self._deaf_until or self.is_too_small or not self.is_active:
            return
        self.typist.close()
        if self.table.phase in (Phase.SHOWING, Phase.WAITING):
            self.seats.hurry()
        elif self.context.presses.is_spent:
            self.table.flash(msg("play.let_go"))
        elif not asked:
            self.press(pick or "")
        elif pick:
            for move in self.table.pick(pick):
                self.attempt(asked, move)
        elif self.table.cursor is None:
            self.table.tell(msg("ui.table.choose_first"), warning=False)

    def on_canvas_view_clicked(self, event: CanvasView.Clicked) -> None:
        self._pick(self.table.pick_meant(event.pick, event.near))

    def action_pick(self) -> None:
        self._pick(self.table.cursor)

    def action_digit(self, digit: int) -> None:
        self._pick(self.table.pick_for_digit(digit))

    def action_tab(self, step: int) -> None:
        self.table.tab(step)

    def action_arrow(self, across: int, down: int) -> None:
        self.table.arrow(across, down)

    def action_take_back(self) -> None:
        self.table.take_back()

    # The hand

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_for_hand = action.startswith(("sort_hand", "shift_card"))
        return bool(self.table.hand) if is_for_hand else super().check_action(action, parameters)

    def action_sort_hand(self) -> None:
        order = self.table.arrangement.order.following
        self.table.sort_hand(order)
        self.change_settings(hand_order=order)
        self.table.tell(msg("ui.table.sorted", way=msg(f"ui.setting.hand_order.{order}")), warning=False)

    def action_shift_card(self, step: int) -> None:
        self.table.shift_card(step)

    # Typed moves

    async def on_key(self, event: events.Key) -> None:
        if await self.takes_key(event):
            event.stop()
            event.prevent_default()

    async def takes_key(self, event: events.Key) -> bool:
        """Before the bindings have their turn."""
        if self.typist.line and await self.typist.take(event, self.typist.line):
            return True
        if not self.is_active:  # the letter before it was a command, and has opened another screen
            self.app.post_message(events.Key(event.key, event.character))
            return True
        sign, seats = event.character or "", self.seats
        if event.key in SEARCH.split(","):  # its binding would come too late for a move that is pasted after it
            self.action_type_move()
            return True
        is_in_play = seats.people and self.table.phase not in (Phase.OVER, Phase.RACING)
        if not (is_in_play and sign.isascii() and sign.isalnum()) or self.is_too_small:
            return False
        if time.monotonic() < self._deaf_until or self.context.presses.is_spent:
            return False
        keys = (binding for binding in self.BINDINGS if isinstance(binding, Binding))
        command = next((binding.action for binding in keys if event.key in binding.key.split(",")), None)
        is_idle_digit = sign.isdigit() and not self.table.pick_for_digit(int(sign) or 10)
        return self.typist.begin(seats.asked or seats.shown, sign, None if is_idle_digit else command)

    def action_type_move(self) -> None:
        if asked := self.seats.asked:
            self.typist.open(MoveLine(asked))
        else:
            self.table.tell(msg("play.own_turn"))

    def _play_typed(self, view: SeatView, move: str) -> None:
        play, words = partial(self._try, partial(self.attempt, view, move)), self.table.words
        if view.forfeits().get(move) is Forfeit.MATCH:
            confirm(self.app, words, words("ui.table.give_up_question"), words("ui.table.resign"), play)
        else:
            play()
