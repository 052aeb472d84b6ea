"""A match seen again step by step, with its review. It can be played on from any step."""

import time
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import takewhile
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.worker import Worker, get_current_worker

from bonaparte_tui.coach import comments
from bonaparte_tui.coach.review import Review
from bonaparte_tui.engine.message import msg
from bonaparte_tui.engine.player import Level, Player, people
from bonaparte_tui.play.practice import keep_mistakes
from bonaparte_tui.play.replay import Replay
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.storage.setups import usual_table
from bonaparte_tui.storage.store import Store
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas, shortened
from bonaparte_tui.ui.context import ask_store
from bonaparte_tui.ui.painters.course import COLOURS, STEP, paint_course, paint_progress
from bonaparte_tui.ui.painters.side_panel import Remark
from bonaparte_tui.ui.screens.base import BACK_KEY, HELP_KEY, LANGUAGE_KEY
from bonaparte_tui.ui.screens.dialogs import MenuDialog
from bonaparte_tui.ui.screens.export import export_stored
from bonaparte_tui.ui.screens.match import MatchScreen
from bonaparte_tui.ui.widgets.bars import KeyBar
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.widgets.menu import Entry
from bonaparte_tui.ui.widgets.table_view import Phase

STEP_SECONDS = 1.0
REDRAW_SECONDS = 0.2
BAR_WIDTH = 22


class ReplayScreen(MatchScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "step(1)", "ui.key.step", key_display="←→"),
        Binding("left", "step(-1)", show=False),
        Binding("down", "step(10)", "ui.key.leap", show=False, key_display="↑↓"),
        Binding("up", "step(-10)", show=False),
        Binding("home", "step(-1000000)", "ui.key.ends", show=False),
        Binding("end", "step(1000000)", show=False),
        Binding("p,space", "run", "ui.key.run"),
        Binding("a", "review", "ui.key.review"),
        Binding("n", "turning_point(1)", "ui.key.turning_point", key_display="n b"),
        Binding("b", "turning_point(-1)", show=False),
        Binding("enter", "play_on", "ui.key.play_on"),
        Binding("tab", "next_seat", "ui.key.next_seat"),
        Binding("f", "flip", "ui.key.flip", show=False),
        Binding("e", "export", "ui.key.export", show=False),
        Binding("c", "crib", "ui.key.crib", show=False),
        Binding("r", "rules", "ui.key.rules", show=False),
        Binding("pageup", "scroll_log(-3)", "ui.key.log", show=False),
        Binding("pagedown", "scroll_log(3)", show=False),
        LANGUAGE_KEY,
        HELP_KEY,
        BACK_KEY,
    ]

    def __init__(self, stored: StoredMatch, *, reviewed: bool = False) -> None:
        self.replay = Replay(stored)
        super().__init__(self.replay.view)
        self._plays_by_itself = False
        self._opens_reviewed = reviewed and self.replay.review is not None
        self._review: Review | None = None  # once it has been asked for
        self._judging: Worker[None] | None = None

    def compose(self) -> ComposeResult:
        self.table.paint_instead_of_prompt = self._paint_progress
        yield from super().compose()

    def on_mount(self) -> None:
        self._ticker = self.set_interval(STEP_SECONDS * (self.context.tempo or 0.3), self._tick, pause=True)
        self.translate()
        self._go_to(self.replay.length if self._opens_reviewed else 0)
        if self._opens_reviewed:
            self.action_review()

    def controls(self) -> str:
        return ""

    def on_screen_suspend(self) -> None:
        self._set_running(False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        offered = {
            "next_seat": self.replay.has_other_seats,
            "review": self.replay.review is not None and not (self._review and self._review.is_done),
            "turning_point": self._review is not None,
            "run": self._review is None,
        }
        return offered.get(action.partition("(")[0], True) and super().check_action(action, parameters)

    @property
    def _place(self) -> int:
        return self.replay.view.steps

    def _go_to(self, steps: int) -> None:
        self.replay.go_to(steps)
        judgement = self._review and self._review.judgements.get(self._place)
        self.table.remark = self._comment(self._review) if self._review else None
        self.table.pointed_out = judgement.played.picks if judgement and self._sees(judgement.seat) else ()
        self.table.enter(Phase.REPLAY, self.replay.view)
        if judgement and judgement.grade.is_fault and self._sees(judgement.seat):
            self.table.mark_move(judgement.best.picks)

    def _sees(self, seat: int) -> bool:
        return not self.replay.has_other_seats or self.replay.view.seat == seat

    def _paint_progress(self, canvas: Canvas) -> None:
        total, review = self.replay.length, self._review
        canvas.text(1, 0, self.words("ui.replay.step", number=self._place, all=total), palette.TEXT)
        left = len(self.words("ui.replay.step", number=total, all=total)) + 3
        grades = {place: each.grade for place, each in dict(review.judgements).items()} if review else {}
        paint_progress(canvas, left, total, self._place, grades)

    def on_canvas_view_clicked(self, event: CanvasView.Clicked) -> None:
        if event.pick and event.pick.startswith(STEP):
            self.action_step(int(event.pick.split(":")[1]) - self._place)

    # The review

    def action_review(self) -> None:
        """Starts it, stops it, or takes it up again."""
        if self._judging and not self._judging.is_finished:
            self._judging.cancel()
        elif review := self.replay.review:
            self._review, self.table.chart = review, partial(self._paint_course, review)
            self._judging = self.run_worker(partial(self._judge, review), thread=True)
            self.translate()
        self._go_to(self._place)

    def _judge(self, review: Review) -> None:
        worker, shown = get_current_worker(), 0.0
        with closing(review.judging(effort=self.context.effort)) as judging:
            for _ in takewhile(lambda _: not worker.is_cancelled, judging):
                if time.monotonic() > shown + REDRAW_SECONDS:
                    shown = time.monotonic()
                    self.call_later(self._go_to_same)
        if review.is_done:
            self.call_later(ask_store, self, partial(keep_mistakes, stored=self.replay.stored, review=review))
        self.call_later(self._go_to_same)

    def _go_to_same(self) -> None:
        self.query_one(KeyBar).set(self.keys())
        self._go_to(self._place)

    def _comment(self, review: Review) -> Remark | None:
        """On the move that is about to be made. Both ends of the match have the progress, and then the summary."""
        words, place = self.table.words, self._place
        if place in (0, self.replay.length) and not review.is_done:
            done, total = len(review.judgements), len(review.decisions)
            key = "coach.review.stopped" if self._judging and self._judging.is_cancelled else "coach.review.working"
            filled = BAR_WIDTH * done // total
            return Remark(msg(key, done=done, all=total), "█" * filled + "░" * (BAR_WIDTH - filled), palette.SELECTION)
        if place == self.replay.length:
            seats = people(self.replay.stored.players) or range(len(self.replay.stored.players))
            text = "\n".join(words.of(comments.summary(review, seat)) for seat in seats)
            return Remark(msg("coach.review.title"), text, palette.SELECTION)
        lost = comments.in_hindsight(review, place)
        if not (judgement := review.judgements.get(place)):
            return Remark(msg("coach.review.title"), words.of(lost), palette.SELECTION) if lost else None
        text = words.of(comments.comment(judgement))
        if swing := review.stroke_of_luck(place):
            stroke = words.of(comments.stroke(judgement.seat, swing))
            # Where the panel is too short for both, the fault must not be what is cut off.
            text = f"{text}\n{stroke}" if judgement.grade.is_fault else f"{stroke}\n{text}"
        if lost:
            text = f"{words.of(lost)}\n{text}"
        return Remark(comments.heading(judgement), text, COLOURS.get(judgement.grade, palette.LEGAL))

    def _paint_course(self, review: Review, canvas: Canvas, area: Region) -> None:
        seat = self.replay.view.seat or 0
        canvas.text(
            area.x, area.y, shortened(self.table.words("coach.review.prospects", seat=seat), area.width), palette.DIM
        )
        paint_course(canvas, area.shrink((1, 0, 0, 0)), review.course(seat), self.replay.length, self._place)

    def action_turning_point(self, way: int) -> None:
        """Past the last one comes the first."""
        if review := self._review:
            points = review.turning_points()[::way]
            if points:
                place = next((place for place in points if (place - self._place) * way > 0), points[0])
                if judgement := review.judgements.get(place):
                    self.replay.look_from(judgement.seat)
                self.action_step(place - self._place)
            else:
                self.notify(self.words("coach.review.no_turning_point"), timeout=2)

    # Stepping

    def action_step(self, steps: int) -> None:
        self._set_running(False)
        self._go_to(self._place + steps)

    def action_run(self) -> None:
        if self._place == self.replay.length:
            self._go_to(0)
        self._set_running(not self._plays_by_itself)

    def _set_running(self, running: bool) -> None:
        self._plays_by_itself = running
        (self._ticker.resume if running else self._ticker.pause)()

    def _tick(self) -> None:
        self._go_to(self._place + 1)
        if self._place == self.replay.length:
            self._set_running(False)

    def action_next_seat(self) -> None:
        self.replay.next_seat()
        self._go_to(self._place)

    def action_export(self) -> None:
        """The whole match; a position is the one on show."""
        export_stored(self, self.replay.stored, self._place)

    def action_play_on(self) -> None:
        if self.replay.can_branch:
            self.fetch(lambda store: usual_table(store, 1)[0], self._offer_tables)
        else:
            self.notify(self.words("ui.replay.over"), severity="warning")

    def _offer_tables(self, you: Player) -> None:
        stored, words, mover = self.replay.stored, self.table.words, self.replay.view.mover
        # The people named in a file are not at this keyboard.
        same = stored.players if stored.id else [Player(player.level) for player in stored.players]
        tables = {Entry(words("ui.replay.same" if stored.id else "ui.replay.people")): same}
        if len(same) > 1 and not self.replay.keeps_its_seats:
            for level in (level for level in stored.match.game.levels_on_offer if level is not Level.RANDOM):
                label = words("ui.replay.against", level=msg(f"common.kind.{level}"))
                tables[Entry(label)] = [you if seat == mover else Player(level) for seat in range(len(same))]
        question = words("common.to_move", seat=mover)
        if stored.id and stored.keeps_secrets:
            question += " " + words("ui.replay.stars")
        self.app.push_screen(MenuDialog(words, words("ui.replay.play_on"), tables, question), self._play_on)

    def _play_on(self, players: Sequence[Player] | None) -> None:
        def star(store: Store) -> None:
            if stored.id and stored.keeps_secrets:
                store.count_hints(stored.id)

        stored = self.replay.stored
        if players:
            self.fetch(star, lambda _: self.request(self.replay.branch(players)))
