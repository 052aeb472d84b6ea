"""A match seen again step by step, from any of which it can be played on."""

from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region

from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.match import LiveMatch, new_seed
from bonaparte_tui.engine.message import msg
from bonaparte_tui.engine.player import Player
from bonaparte_tui.engine.tactics import Level
from bonaparte_tui.storage.setups import usual_table
from bonaparte_tui.storage.store import Sitting
from bonaparte_tui.ui import palette
from bonaparte_tui.ui.canvas import Canvas
from bonaparte_tui.ui.screens.base import BACK_KEY, HELP_KEY, LANGUAGE_KEY
from bonaparte_tui.ui.screens.dialogs import MenuDialog
from bonaparte_tui.ui.screens.match import MatchScreen
from bonaparte_tui.ui.seating import Hindsight, Seating
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.widgets.menu import Entry
from bonaparte_tui.ui.widgets.table_view import Phase

STEP_SECONDS = 1.0


class ReplayScreen(MatchScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "step(1)", "ui.key.step", key_display="←→"),
        Binding("left", "step(-1)", show=False),
        Binding("down", "step(10)", "ui.key.leap", show=False, key_display="↑↓"),
        Binding("up", "step(-10)", show=False),
        Binding("home", "step(-1000000)", "ui.key.ends", show=False),
        Binding("end", "step(1000000)", show=False),
        Binding("p,space", "run", "ui.key.run"),
        Binding("enter", "play_on", "ui.key.play_on"),
        Binding("tab", "next_seat", "ui.key.next_seat"),
        Binding("f", "flip", "ui.key.flip"),
        Binding("e", "export", "ui.key.export", show=False),
        Binding("r", "rules", "ui.key.rules", show=False),
        Binding("pageup", "scroll_log(-3)", "ui.key.log", show=False),
        Binding("pagedown", "scroll_log(3)", show=False),
        LANGUAGE_KEY,
        HELP_KEY,
        BACK_KEY,
    ]

    def __init__(self, sitting: Sitting) -> None:
        self._whole = sitting
        opening = replace(sitting, match=sitting.match.after(0))
        super().__init__(Hindsight(opening) if sitting.match.to_move is None else Seating(opening))
        self._plays_by_itself = False

    def compose(self) -> ComposeResult:
        self.table.paint_instead_of_prompt = self._paint_progress
        yield from super().compose()

    def on_mount(self) -> None:
        self._ticker = self.set_interval(STEP_SECONDS * (self.arcade.tempo or 0.3), self._tick, pause=True)
        self.translate()
        self._go_to(0)

    def controls(self) -> str:
        return ""

    def on_screen_suspend(self) -> None:
        self._set_running(False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_seat":
            match = self._whole.match
            return isinstance(self.seating, Hindsight) and match.game.hidden and match.setup.players > 1
        return super().check_action(action, parameters)

    @property
    def _place(self) -> int:
        return len(self.sitting.match.steps)

    def _go_to(self, steps: int) -> None:
        self.sitting.match = self._whole.match.after(max(steps, 0))
        self.table.enter(Phase.REPLAY)

    def _paint_progress(self, canvas: Canvas) -> None:
        """A click on the bar goes to that step."""
        total = len(self._whole.match.steps)
        label = self.words("ui.replay.step", number=self._place, all=total)
        canvas.text(1, 0, label, palette.TEXT)
        left = len(self.words("ui.replay.step", number=total, all=total)) + 3
        width = max(canvas.width - left - 1, 2)
        reached = self._place * (width - 1) // max(total, 1)
        canvas.text(left, 0, "─" * width, palette.DIM)
        canvas.text(left, 0, "━" * reached + "●", palette.ACCENT)
        for column in range(width):
            canvas.spot(f"@step:{round(column * total / (width - 1))}:{column}", Region(left + column, 0, 1, 1))

    def on_canvas_view_clicked(self, event: CanvasView.Clicked) -> None:
        if event.pick and event.pick.startswith("@step:"):
            self.action_step(int(event.pick.split(":")[1]) - self._place)

    def action_step(self, steps: int) -> None:
        self._set_running(False)
        self._go_to(self._place + steps)

    def action_run(self) -> None:
        if self._place == len(self._whole.match.steps):
            self._go_to(0)
        self._set_running(not self._plays_by_itself)

    def _set_running(self, running: bool) -> None:
        self._plays_by_itself = running
        (self._ticker.resume if running else self._ticker.pause)()

    def _tick(self) -> None:
        self._go_to(self._place + 1)
        if self._place == len(self._whole.match.steps):
            self._set_running(False)

    def action_next_seat(self) -> None:
        if isinstance(self.seating, Hindsight):
            self.seating.seat = (self.seating.seat + 1) % len(self.sitting.players)
            self._go_to(self._place)

    def action_export(self) -> None:
        """The whole match; a position is the one on show."""
        self.arcade.export(self._whole, self._place)

    def action_play_on(self) -> None:
        """As a new match. Its players know what came next, so it counts as one with an undo."""
        match, words = self._branch(), self.table.words
        if match.to_move is None:
            self.notify(words("ui.replay.over"), severity="warning")
            return
        count, you = match.setup.players, usual_table(self.arcade.store, 1)[0]
        # The people named in a file are not at this keyboard.
        same = self._whole.players if self._whole.id else [Player(player.level) for player in self._whole.players]
        tables = {words("ui.replay.same" if self._whole.id else "ui.replay.people"): same}
        for level in (Level.EASY, Level.MEDIUM, Level.HARD) if count > 1 else ():
            label = words("ui.replay.against", level=msg(f"common.kind.{level}"))
            tables[label] = [you if seat == match.to_move else Player(level) for seat in range(count)]

        def sit_down(choice: int | None) -> None:
            if choice is not None:
                self.arcade.sit_down(Sitting(match, list(tables.values())[choice], undos=1))

        question = words("common.to_move", seat=match.to_move)
        self.app.push_screen(
            MenuDialog(words, words("ui.replay.play_on"), list(map(Entry, tables)), question), sit_down
        )

    def _branch(self) -> LiveMatch:
        match = self.sitting.match.copy()
        match.ending = None
        if match.has_past or match.to_move is None:
            return match
        # A file's game went on past a draw by our rules, which a record cannot hold.
        return LiveMatch(match.game, replace(match.setup, position=match.state.position()), RecordedChance(new_seed()))
