"""The table: whose turn it is, and what happens next. `TableView` draws it and collects the picks."""

import time
from collections import deque
from functools import partial
from typing import Any, ClassVar

from textual.binding import Binding, BindingType

from bonaparte_tui.bots.decide import decide, verdict
from bonaparte_tui.bots.draws import accepts_draw
from bonaparte_tui.engine.chance import Measured
from bonaparte_tui.engine.ending import Ending, Way
from bonaparte_tui.engine.gesture import in_order
from bonaparte_tui.engine.message import BadInput, Message, msg
from bonaparte_tui.engine.tactics import Level, Thinking
from bonaparte_tui.storage.store import Sitting
from bonaparte_tui.ui.pending import Pending
from bonaparte_tui.ui.playback import Still, stills
from bonaparte_tui.ui.screens.base import HELP_KEY, LANGUAGE_KEY
from bonaparte_tui.ui.screens.dialogs import confirm
from bonaparte_tui.ui.screens.match import MatchScreen
from bonaparte_tui.ui.screens.race import RaceScreen
from bonaparte_tui.ui.screens.steady_hand import SteadyHandScreen
from bonaparte_tui.ui.seating import Seating
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.widgets.table_view import MENU, REMATCH, STANDINGS, UNVEIL, Phase

# The least time between two moves that no person makes, so that the eye can follow.
PAUSE, PAUSE_MID_TURN, PAUSE_AFTER_ANIMATION = 0.6, 0.35, 0.15
LEAST_TEMPO = 0.4  # of those pauses, even with the animations off
GUARD_SECONDS = 0.35  # a key pressed twice must not lift the curtain or start a rematch
CZECH_DIGITS = ("plus", *"ěščřžýáí")


class TableScreen(MatchScreen):
    MORE = ("autoplay", "restart", "flip", "offer_draw", "resign", "watch", "export", "app.settings")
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
        Binding("a", "autoplay", "ui.key.autoplay", show=False),
        Binding("f", "flip", "ui.key.flip", show=False),
        Binding("d", "offer_draw", "ui.key.offer_draw", show=False),
        Binding("x", "resign", "ui.key.resign", show=False),
        Binding("v", "watch", "ui.key.watch", show=False),
        Binding("e", "export", "ui.key.export", show=False),
        Binding("o", "app.settings", "ui.key.settings", show=False),
        Binding("m", "more", "ui.key.more"),
        Binding("pageup", "scroll_log(-3)", "ui.key.log", show=False),
        Binding("pagedown", "scroll_log(3)", show=False),
        LANGUAGE_KEY,
        HELP_KEY,
        Binding("q", "leave", "ui.key.leave"),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(Seating(sitting))
        self.match = sitting.match
        self._stills: deque[Still] = deque()
        self._pending = Pending(self)
        self._guarded_until = 0.0
        self._away = False

    def on_mount(self) -> None:
        self.translate()
        self._go_on()

    def translate(self) -> None:
        self.table.shows_race_keys = self.match.game.races and self.settings.timing and bool(self.seating.people)
        super().translate()

    def on_screen_suspend(self) -> None:
        """Bots wait while a person reads the rules."""
        self._away = True
        self._pending.drop()

    def on_screen_resume(self) -> None:
        if self._away and self.table.phase in (Phase.WAITING, Phase.SHOWING):
            self._go_on()
        self._away = False

    def on_unmount(self) -> None:
        self._pending.drop()

    # The course of the match

    def _go_on(self) -> None:
        self._pending.drop()
        self.seating.follow_turn()
        seat, actions = self.match.to_move, self.match.state.actions()
        tempo = max(self.arcade.tempo, LEAST_TEMPO * self.arcade.pace)
        pause = PAUSE_MID_TURN if self.match.state.mid_turn else PAUSE
        pause = (PAUSE_AFTER_ANIMATION if self.table.phase is Phase.SHOWING else pause) * tempo
        if self._stills:
            still = self._stills.popleft()
            self.table.enter(Phase.SHOWING, still)
            self._pending.pause(still.seconds * self.arcade.tempo, self._go_on)
        elif seat is None or self.seating.needs_curtain:
            self._guarded_until = time.monotonic() + GUARD_SECONDS * self.arcade.pace
            self.table.enter(Phase.OVER if seat is None else Phase.CURTAIN)
        elif (race := self.match.state.race()) and self.settings.timing and set(race.seats) & {*self.seating.people}:
            self.table.enter(Phase.RACING)
            self.app.push_screen(
                RaceScreen(race, self.sitting.players, self.table.words, self.arcade.pace), self._raced
            )
        elif level := self.seating.bot_to_move:
            self.table.enter(Phase.WAITING)
            self._let_bot_move(level, due=time.monotonic() + pause)
        elif self.seating.plays_itself(self.settings.autoplay):
            self.table.enter(Phase.WAITING)
            self._pending.pause(pause, partial(self._play, actions[0]))
        else:
            self.table.enter(Phase.PICKING)

    def _let_bot_move(self, level: Level, due: float) -> None:
        def play_when_due(action: Any) -> None:
            self._pending.pause(due - time.monotonic(), partial(self._play, action))

        self._pending.work(partial(decide, self.match.game, self.match.state, self._thinking(level)), play_when_due)

    def _raced(self, reacted: tuple[int, ...] | None) -> None:
        if reacted is None:
            self.table.tell(msg("ui.race.paused"), warning=False)
            return
        self._guarded_until = time.monotonic() + 2 * GUARD_SECONDS * self.arcade.pace  # for those who come too late
        self._play(self.match.state.actions()[0], reacted)

    def _play(self, action: Any, measured: Measured | None = None) -> None:
        frames = self.match.play(action, measured)
        self.arcade.save(self.sitting)
        if self.arcade.tempo:
            self._stills.extend(stills(frames, len(self.match.steps[-1].events)))
        self._go_on()

    def _attempt(self, action: Any) -> None:
        odds = self.match.state.steady_hand(action)
        if odds is None or not self.settings.timing:
            self._play(action)
        else:
            self.app.push_screen(
                SteadyHandScreen(odds, self.words),
                lambda tremor: self._go_on() if tremor is None else self._play(action, tremor),
            )

    def _thinking(self, level: Level) -> Thinking:
        return self.seating.thinking(level, self.arcade.effort, self._pending.dropped)

    # What a person does

    def _pick(self, pick: str | None) -> None:
        phase = self.table.phase
        if time.monotonic() < self._guarded_until or self.is_too_small:
            return
        if phase in (Phase.SHOWING, Phase.WAITING):
            self._stills.clear()
            self._pending.skip_pause()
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
        elif pick == STANDINGS:
            self.action_leave()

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

    def action_undo(self) -> None:
        try:
            self.seating.undo(self.settings.autoplay)
        except BadInput as error:
            self.table.tell(error.message)
        else:
            self._take_change()

    def _take_change(self) -> None:
        self.arcade.save(self.sitting)
        self._stills.clear()
        self._guarded_until = 0.0
        self._go_on()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        players, is_over = self.match.setup.players, self.match.to_move is None
        offered = {
            "restart": players == 1 and not self.sitting.is_in_tournament,
            "offer_draw": self.seating.has_draws and not is_over,
            "resign": bool(self.seating.people) and not is_over,
            "watch": is_over,
        }
        return offered.get(action, True) and super().check_action(action, parameters)

    def action_more(self) -> None:
        if time.monotonic() >= self._guarded_until:  # its key is also somebody's in a race
            super().action_more()

    def action_resign(self) -> None:
        if (seat := self.seating.speaker) is None:
            self.table.tell(msg("ui.table.own_turn"))
            return
        words, resign = self.table.words, partial(self._end, Ending(Way.RESIGNED, seat))
        confirm(self.arcade, words, words("ui.table.resign_question", seat=seat), words("ui.table.resign"), resign)

    def action_offer_draw(self) -> None:
        words, other, agree = self.table.words, 1 - self.match.state.to_move, partial(self._end, Ending(Way.AGREED))
        if self.table.phase is not Phase.PICKING:
            self.table.tell(msg("ui.table.own_turn"))
        elif self.sitting.players[other].level:
            self._pending.drop()
            self.table.tell(msg("ui.table.draw_pondered", seat=other), warning=False)
            decline = partial(self.table.tell, msg("ui.table.draw_declined", seat=other))
            work = partial(accepts_draw, self.match.copy(), self._thinking(Level.HARD))
            self._pending.work(work, lambda accepted: agree() if accepted else decline())
        else:
            confirm(self.arcade, words, words("ui.table.draw_question", seat=other), words("ui.table.accept"), agree)

    def _end(self, ending: Ending) -> None:
        if self.match.to_move is not None:
            self.match.ending = ending
            self._take_change()

    def action_watch(self) -> None:
        self.arcade.watch_match(self.sitting)

    def action_restart(self) -> None:
        self.arcade.restart(self.sitting)

    def action_hint(self) -> None:
        if self.table.phase is not Phase.PICKING:
            return
        self._pending.drop()
        game, state = self.match.game, self.match.state

        def work() -> tuple[Any, Message | None]:
            action = decide(game, state, thinking)
            return action, verdict(game, state, thinking.renewed())

        def show(hint: tuple[Any, Message | None]) -> None:
            self.sitting.hints += 1
            if self.sitting.id:
                self.arcade.save(self.sitting)
            self.table.hint(in_order(state.gesture(hint[0])), hint[1] or msg("ui.table.hint"))

        thinking = self._thinking(Level.HARD)
        self.table.tell(msg("ui.table.hint_coming"), warning=False)
        self._pending.work(work, show)

    def action_autoplay(self) -> None:
        self.app.clear_notifications()
        self.arcade.change_settings(autoplay=self.settings.autoplay.following)
        way = msg(f"ui.setting.autoplay.{self.settings.autoplay}")
        self.notify(self.words("ui.table.autoplay", way=way), timeout=2)
        if self.table.phase in (Phase.PICKING, Phase.WAITING):
            self._go_on()

    def action_leave(self) -> None:
        if self.sitting.is_in_tournament:
            self.arcade.action_tournament()
        else:
            self.action_back()
