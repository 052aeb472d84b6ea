"""The table: whose turn it is, and what happens next. `TableView` draws it and collects the picks."""

import random
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.timer import Timer

from bonaparte_tui.bots.decide import decide, verdict
from bonaparte_tui.engine.chance import Measured
from bonaparte_tui.engine.gesture import in_order
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.tactics import Level, Thinking
from bonaparte_tui.storage.store import Sitting
from bonaparte_tui.ui.playback import Still, stills
from bonaparte_tui.ui.screens.base import ArcadeScreen
from bonaparte_tui.ui.screens.race import RaceScreen
from bonaparte_tui.ui.screens.steady_hand import SteadyHandScreen
from bonaparte_tui.ui.seating import Seating
from bonaparte_tui.ui.widgets.bars import KeyBar
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.widgets.table_view import MENU, REMATCH, UNVEIL, Phase, TableView

BOT_SECONDS = 1.0
# The least time between two moves that no person makes, so that the eye can follow.
PAUSE, PAUSE_MID_TURN, PAUSE_AFTER_ANIMATION = 0.6, 0.35, 0.15
GUARD_SECONDS = 0.35  # a key pressed twice must not lift the curtain or start a rematch
CZECH_DIGITS = ("plus", *"ěščřžýáí")


class TableScreen(ArcadeScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "tab(1)", "ui.key.next"),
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
        Binding("r", "rules", "ui.key.rules"),
        Binding("u", "undo", "ui.key.undo"),
        Binding("n", "restart", "ui.key.restart", show=False),
        Binding("h", "hint", "ui.key.hint"),
        Binding("a", "autoplay", "ui.key.autoplay"),
        Binding("pageup", "scroll_log(-3)", "ui.key.log", show=False),
        Binding("pagedown", "scroll_log(3)", show=False),
        Binding("l", "language", "ui.key.language", show=False),
        Binding("question_mark", "help", "ui.key.help"),
        Binding("q", "leave", "ui.key.leave"),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.match = sitting.match
        self.seating = Seating(sitting)
        self.table = TableView(sitting, self.seating)
        self._stills: deque[Still] = deque()
        self._timer: Timer | None = None
        self._after_timer: Callable[[], None] | None = None
        self._stop_thinking = threading.Event()
        self._guarded_until = 0.0
        self._away = False

    def compose(self) -> ComposeResult:
        yield self.table
        yield KeyBar()

    def on_mount(self) -> None:
        self.table.shows_race_keys = self.match.game.races and self.preferences.timing and bool(self.seating.people)
        self.translate()
        self._go_on()

    def translate(self) -> None:
        super().translate()
        self.table.set_wording(self.arcade.language, french_suits=self.preferences.french_suits)

    def on_screen_suspend(self) -> None:
        """Bots wait while a person reads the rules."""
        self._away = True
        self._interrupt()

    def on_screen_resume(self) -> None:
        if self._away and self.table.phase in (Phase.WAITING, Phase.SHOWING):
            self._go_on()
        self._away = False

    def on_unmount(self) -> None:
        self._interrupt()

    # The course of the match

    def _go_on(self) -> None:
        self._interrupt()
        self.seating.follow_turn()
        seat, actions = self.match.to_move, self.match.state.actions()
        pause = PAUSE_MID_TURN if self.match.state.mid_turn else PAUSE
        pause = (PAUSE_AFTER_ANIMATION if self.table.phase is Phase.SHOWING else pause) * self.arcade.pace
        if self._stills:
            still = self._stills.popleft()
            self.table.enter(Phase.SHOWING, still)
            self._wait(still.seconds * self.arcade.pace, self._go_on)
        elif seat is None or self.seating.needs_curtain:
            self._guarded_until = time.monotonic() + GUARD_SECONDS * self.arcade.pace
            self.table.enter(Phase.OVER if seat is None else Phase.CURTAIN)
        elif (race := self.match.state.race()) and self.preferences.timing and set(race.seats) & {*self.seating.people}:
            self.table.enter(Phase.RACING)
            self.app.push_screen(
                RaceScreen(race, self.sitting.players, self.table.words, self.arcade.pace), self._raced
            )
        elif (level := self.sitting.players[seat].level) and not (self.match.state.is_interval and self.seating.people):
            self.table.enter(Phase.WAITING)
            due = time.monotonic() + pause
            work = partial(decide, self.match.game, self.match.state, self._thinking(level))
            self._think(work, lambda action: self._wait(due - time.monotonic(), partial(self._play, action)))
        elif len(actions) == 1 and self.preferences.autoplay.covers(self.match.trial(actions[0])):
            self.table.enter(Phase.WAITING)
            self._wait(pause, partial(self._play, actions[0]))
        else:
            self.table.enter(Phase.PICKING)

    def _raced(self, reacted: tuple[int, ...] | None) -> None:
        if reacted is None:
            self.table.tell(msg("ui.race.paused"), warning=False)
            return
        self._guarded_until = time.monotonic() + 2 * GUARD_SECONDS * self.arcade.pace  # for those who come too late
        self._play(self.match.state.actions()[0], reacted)

    def _play(self, action: Any, measured: Measured | None = None) -> None:
        frames = self.match.play(action, measured)
        self.arcade.save(self.sitting)
        if self.arcade.pace:
            self._stills.extend(stills(frames, len(self.match.steps[-1].events)))
        self._go_on()

    def _attempt(self, action: Any) -> None:
        odds = self.match.state.steady_hand(action)
        if odds is None or not self.preferences.timing:
            self._play(action)
        else:
            self.app.push_screen(
                SteadyHandScreen(odds, self.words),
                lambda tremor: self._go_on() if tremor is None else self._play(action, tremor),
            )

    def _wait(self, seconds: float, then: Callable[[], None]) -> None:
        def ring() -> None:
            if self._after_timer is then:
                self._skip_wait()

        self._after_timer = then
        self._timer = self.set_timer(max(seconds, 0.001), ring)

    def _skip_wait(self) -> None:
        if then := self._after_timer:
            self._interrupt()
            then()

    def _thinking(self, level: Level) -> Thinking:
        rng = random.Random(f"{self.match.chance.seed}:{len(self.match.steps)}:{self.sitting.undos}")
        return Thinking(level, rng, BOT_SECONDS, self.arcade.effort, self._stop_thinking)

    def _think(self, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        """Do `work` on another thread. Its result is dropped if the match has gone on meanwhile."""
        stop = self._stop_thinking

        def think() -> None:
            result = work()
            self.call_later(lambda: None if stop.is_set() else then(result))

        self.run_worker(think, thread=True)

    def _interrupt(self) -> None:
        self._stop_thinking.set()
        self._stop_thinking = threading.Event()
        if self._timer:
            self._timer.stop()
        self._timer = self._after_timer = None

    # What a person does

    def _pick(self, pick: str | None) -> None:
        phase = self.table.phase
        if time.monotonic() < self._guarded_until:
            return
        if phase in (Phase.SHOWING, Phase.WAITING):
            self._stills.clear()
            self._skip_wait()
        elif phase is Phase.RACING:
            self._go_on()
        elif pick is None:
            return
        elif phase is Phase.PICKING:
            for action in self.table.pick(pick):
                self._attempt(action)
        elif pick == UNVEIL:
            self.seating.lift_curtain()
            self._go_on()
        elif pick == REMATCH:
            self.arcade.rematch(self.sitting)
        elif pick == MENU:
            self.arcade.go_home()

    def on_canvas_view_clicked(self, event: CanvasView.Clicked) -> None:
        self._pick(event.pick)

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

    def action_scroll_log(self, entries: int) -> None:
        self.table.scroll_log(entries)

    def action_undo(self) -> None:
        steps = self.seating.steps_to_undo(self.preferences.autoplay)
        if not steps:
            self.table.tell(msg("error.nothing_to_undo"))
            return
        for _ in range(steps):
            self.match.undo()
        self.sitting.undos += 1
        self.arcade.save(self.sitting)
        self._stills.clear()
        self._guarded_until = 0.0
        self._go_on()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "restart" or self.match.setup.players == 1

    def action_restart(self) -> None:
        self.arcade.restart(self.sitting)

    def action_hint(self) -> None:
        if self.table.phase is not Phase.PICKING:
            return
        self._interrupt()
        game, state = self.match.game, self.match.state

        def work() -> tuple[Any, Message | None]:
            action = decide(game, state, thinking)
            return action, verdict(game, state, thinking.renewed())

        def show(hint: tuple[Any, Message | None]) -> None:
            self.sitting.hints += 1
            self.table.hint(in_order(state.gesture(hint[0])), hint[1] or msg("ui.table.hint"))

        thinking = self._thinking(Level.HARD)
        self.table.tell(msg("ui.table.hint_coming"), warning=False)
        self._think(work, show)

    def action_autoplay(self) -> None:
        self.arcade.prefer(replace(self.preferences, autoplay=self.preferences.autoplay.following))
        self.app.clear_notifications()
        self.notify(self.words("ui.table.autoplay", way=msg(f"ui.autoplay.{self.preferences.autoplay}")), timeout=2)
        if self.table.phase in (Phase.PICKING, Phase.WAITING):
            self._go_on()

    def action_rules(self) -> None:
        self.arcade.show_rules(self.match.game, playable=False)

    def action_leave(self) -> None:
        self.arcade.leave_table()
