"""The table of a real match: races, hints, undo, offers, and what follows the end."""

import time
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from bonaparte_tui.engine.message import msg
from bonaparte_tui.engine.scene import Button
from bonaparte_tui.play.controller import Hint, Waiting
from bonaparte_tui.play.hot_seat import HotSeat, Question
from bonaparte_tui.play.views import SeatView
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.finale import Finale
from bonaparte_tui.ui.painters.side_panel import Remark
from bonaparte_tui.ui.screens.base import HELP_KEY, LANGUAGE_KEY
from bonaparte_tui.ui.screens.dialogs import Dialog, ask_yes_or_no, confirm
from bonaparte_tui.ui.screens.playing import PICKING_KEYS, PlayingScreen
from bonaparte_tui.ui.screens.race import RaceScreen
from bonaparte_tui.ui.screens.steady_hand import SteadyHandScreen
from bonaparte_tui.ui.widgets.bars import KeyBar
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.widgets.table_view import HAND_ON, UNVEIL, Phase
from bonaparte_tui.ui.wishes import Go, Learn

LATE_SECONDS = 0.7  # after a race, for the keys of those who came too late
REMATCH, REVIEW, ANOTHER, MENU, STANDINGS = "@rematch", "@review", "@another", "@menu", "@standings"
WISHES = {REMATCH: Go.REMATCH, REVIEW: Go.REVIEW, ANOTHER: Go.SUGGESTIONS, MENU: Go.HOME, STANDINGS: Go.TOURNAMENT}
OFFER = Remark(msg("coach.lesson.offer_title"), msg("coach.lesson.offer"), palette.LEGAL)
FOR_PRACTICE = Remark(msg("coach.lesson.closing_title"), msg("coach.lesson.closing"), palette.LEGAL)


class TableScreen(PlayingScreen):
    MORE: ClassVar[Sequence[str]] = (
        "learn",
        "type_move",
        "sort_hand",
        "autoplay",
        "restart",
        "flip",
        "offer_draw",
        "resign",
        "watch",
        "export",
        "app.settings",
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        *PICKING_KEYS,
        Binding("c", "crib", "ui.key.crib"),
        Binding("r", "rules", "ui.key.rules"),
        Binding("g", "learn", "ui.key.learn", show=False),
        Binding("u", "undo", "ui.key.undo"),
        Binding("n", "restart", "ui.key.restart", show=False),
        Binding("h", "hint", "ui.key.hint"),
        Binding("t", "finale", "ui.key.finale"),
        Binding("a", "autoplay", "ui.key.autoplay", show=False),
        Binding("f", "flip", "ui.key.flip", show=False),
        Binding("d", "offer_draw", "ui.key.offer_draw", show=False),
        Binding("x", "resign", "ui.key.resign", show=False),
        Binding("v", "watch", "ui.key.watch", show=False),
        Binding("e", "export", "ui.key.export", show=False),
        Binding("o", "app.settings", "ui.key.settings", show=False),
        Binding("m", "more", "ui.key.more"),
        LANGUAGE_KEY,
        HELP_KEY,
        Binding("q", "leave", "ui.key.leave"),
    ]

    def __init__(self, seats: HotSeat, *, in_tournament: bool = False) -> None:
        super().__init__(seats)
        self._is_in_tournament = in_tournament
        picks = (STANDINGS, REVIEW) if in_tournament else (REMATCH, REVIEW, ANOTHER, MENU)
        self.table.own_buttons[Phase.OVER] = tuple(Button(pick, msg(f"ui.table.{pick[1:]}")) for pick in picks)
        self._steps_at_greeting = 0
        self.finale = Finale(self.table)
        self._question: Question | None = None
        self._dialog: Dialog[bool] | None = None

    def greet(self, remark: Remark) -> None:
        """It stays until a person has moved."""
        self.table.remark, self._steps_at_greeting = remark, self.seats.onlooker.steps_of_people
        if self.table.is_mounted:
            self.translate()

    def translate(self) -> None:
        self.table.shows_race_keys = self.game.races and self.seats.is_timed and bool(self.seats.people)
        super().translate()

    def _show(self) -> None:
        seats = self.seats
        if self.table.remark and (seats.onlooker.steps_of_people > self._steps_at_greeting or seats.onlooker.outcome()):
            self.table.remark = None
        is_over = seats.onlooker.waiting is Waiting.NOTHING
        if is_over and not self.finale.has_begun:
            self.finale.begin(self.context.tempo)
        elif self.finale.has_begun and not is_over:
            self.finale.drop()
        was_over = self.table.phase is Phase.OVER
        super()._show()
        if is_over != was_over:
            self.query_one(KeyBar).set(self.keys())
        if self.table.phase is Phase.RACING and self.is_active:
            self._race()
        else:
            self._follow_question(self.seats.question)

    def _follow_question(self, question: Question | None) -> None:
        """It is put once, and taken away if it lapses unanswered."""
        if question == self._question:
            return
        self._question, words = question, self.table.words
        if self._dialog:
            self._dialog.action_answer(None)
        if question:
            answer = partial(self._answer, question)
            self._dialog = ask_yes_or_no(self.app, words, words.of(question.text), words.of(question.yes), answer)

    def _answer(self, question: Question, agreed: bool) -> None:
        if question is self._question:
            self._question = self._dialog = None
            question.answer(agreed)

    def _race(self) -> None:
        def finish(was_run: bool | None) -> None:
            if was_run and heat:
                self._deaf_until = time.monotonic() + LATE_SECONDS * self.context.pace
                heat.finish()
            else:
                self.table.tell(msg("ui.race.paused"), warning=False)

        if heat := self.seats.onlooker.heat(self.context.pace or 1.0):  # a race cannot be dropped like an animation
            self.app.push_screen(RaceScreen(heat, self.table.words), finish)

    # What a person does

    def attempt(self, view: SeatView, move: str) -> None:
        def stop(tremor: float | None) -> None:
            self._try(self._show if tremor is None else partial(view.play, move, tremor))

        if (odds := view.steady_hand(move)) is None:
            view.play(move)
        else:
            self.app.push_screen(SteadyHandScreen(odds, self.words), stop)

    def press(self, button: str) -> None:
        if self.table.phase is Phase.RACING:
            self._race()
        elif button in (UNVEIL, HAND_ON):
            self.context.presses.spend()
            self.seats.confirm()
        elif button in WISHES:
            self.request(WISHES[button])

    async def takes_key(self, event: events.Key) -> bool:
        if not self.finale.is_moving:
            return await super().takes_key(event)
        if not self.context.presses.is_spent:  # the key that made the last move may still be down
            self.finale.skip()
        return True

    def on_canvas_view_clicked(self, event: CanvasView.Clicked) -> None:
        if self.finale.is_moving:
            event.prevent_default()
            if not self.context.presses.is_spent:
                self.finale.skip()
        elif self.finale.has_begun and event.pick not in WISHES and not self.context.presses.is_spent:
            event.prevent_default()
            self.finale.turn_over()

    def action_finale(self) -> None:
        self.finale.turn_over()

    def action_learn(self) -> None:
        self.request(Learn(self.game))

    def action_undo(self) -> None:
        self._deaf_until = 0.0
        self._try(self.seats.undo)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        table = self.seats.onlooker
        is_over = table.waiting is Waiting.NOTHING
        offered = {
            "restart": table.setup.players == 1 and not self._is_in_tournament,
            "offer_draw": table.has_draws and not is_over,
            "resign": bool(self.seats.people) and not is_over,
            "watch": is_over,
            "finale": is_over,
            "hint": not is_over,
            "type_move": not is_over,
        }
        return offered.get(action, True) and super().check_action(action, parameters)

    async def action_more(self) -> None:
        if time.monotonic() >= self._deaf_until:  # its key is also somebody's in a race
            await super().action_more()

    def action_resign(self) -> None:
        if view := self.seats.speaker:
            words = self.table.words
            question = words("play.resign_question", seat=view.seat or 0)
            confirm(self.app, words, question, words("ui.table.resign"), partial(self._try, view.resign))
        else:
            self.table.tell(msg("play.own_turn"))

    def action_offer_draw(self) -> None:
        view = self.seats.asked or self.seats.onlooker
        self.table.tell(msg("ui.table.draw_pondered", seat=1 - view.mover), warning=False)
        self._try(partial(view.offer_draw, self.table.tell))

    def action_hint(self) -> None:
        def show(hint: Hint) -> None:
            self.table.hint(hint.advice.picks, hint.title, hint.text)

        if view := self.seats.asked:
            self.table.tell(msg("ui.table.hint_coming"), warning=False)
            self._try(partial(view.hint, show))

    def action_autoplay(self) -> None:
        self.app.clear_notifications()
        self.change_settings(autoplay=self.settings.autoplay.following)
        way = msg(f"ui.setting.autoplay.{self.settings.autoplay}")
        self.notify(self.words("ui.table.autoplay", way=way), timeout=2)

    def action_watch(self) -> None:
        self.request(Go.WATCH)

    def action_export(self) -> None:
        self.request(Go.EXPORT)

    def action_restart(self) -> None:
        self.request(Go.RESTART)

    def action_leave(self) -> None:
        self.request(Go.TOURNAMENT if self._is_in_tournament else Go.BACK)
