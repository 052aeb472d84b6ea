"""A lesson, or the practice of mistakes, at the table."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from bonaparte_tui.engine.message import msg
from bonaparte_tui.engine.scene import Button
from bonaparte_tui.play.coaching import Coaching
from bonaparte_tui.play.lesson import Lesson
from bonaparte_tui.play.views import SeatView
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.painters.side_panel import Remark
from bonaparte_tui.ui.screens.base import HELP_KEY, LANGUAGE_KEY
from bonaparte_tui.ui.screens.playing import PICKING_KEYS, PlayingScreen
from bonaparte_tui.ui.widgets.table_view import Phase
from bonaparte_tui.ui.wishes import Go, LessonDone

TURN_PAGE = "@turn_page"


class CoachingScreen(PlayingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *PICKING_KEYS,
        Binding("h", "show_move", "ui.key.show_move"),
        Binding("n", "skip", "ui.key.skip"),
        Binding("c", "crib", "ui.key.crib"),
        Binding("r", "rules", "ui.key.rules"),
        LANGUAGE_KEY,
        HELP_KEY,
        Binding("q", "back", "ui.key.leave"),
    ]

    def __init__(self, coaching: Coaching) -> None:
        super().__init__(coaching.seats)
        self.coaching = coaching

    def start(self) -> None:
        self.coaching.start(self._show)

    def translate(self) -> None:
        super().translate()
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not isinstance(self.coaching, Lesson) if action == "skip" else super().check_action(action, parameters)

    def _show(self) -> None:
        coaching = self.coaching
        if coaching.seats is not self.seats:
            self.seats, self.table.view = coaching.seats, coaching.seats.shown
            super().translate()
        page = coaching.page(self.context.language)
        is_last = isinstance(coaching, Lesson) and coaching.is_on_last_page
        label = msg("coach.lesson.play" if is_last else "coach.lesson.next")
        self.table.own_buttons[Phase.READING] = (Button(TURN_PAGE, label),)
        self.table.remark, self.table.pointed_out = Remark(page.title, page.text, palette.LEGAL), page.marks
        self.table.answer = page.answer
        super()._show()
        self.table.mark_move(page.move)

    def attempt(self, view: SeatView, move: str) -> None:
        if not isinstance(self.coaching, Lesson):
            self.table.enter(Phase.WAITING, view)
            self.table.tell(msg("coach.practice.judging"), warning=False)
        view.play(move)

    def press(self, button: str) -> None:
        if button == TURN_PAGE:
            self.action_skip()

    def action_skip(self) -> None:
        self.coaching.turn_page()
        if self.coaching.is_over:
            self.request(LessonDone(self.game) if isinstance(self.coaching, Lesson) else Go.BACK)

    def action_show_move(self) -> None:
        self.coaching.show_move()
        self._show()
