"""What stands beside every table: the seats, the log, and at the bottom dice, buttons or the result."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from textual.geometry import Region

from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.scene import Button, Colour, Scene
from bonaparte_tui.engine.state import Outcome
from bonaparte_tui.text.labels import result_text
from bonaparte_tui.ui import palette
from bonaparte_tui.ui.canvas import Canvas, shortened, wrapped
from bonaparte_tui.ui.view import View
from bonaparte_tui.ui.widgets.buttons import paint_button
from bonaparte_tui.ui.widgets.dice import paint_dice

LEAST_LOG_ROWS = 4


@dataclass(frozen=True)
class SidePanel:
    scene: Scene
    view: View
    active: Sequence[int]  # the seat to move, or the winners
    log: Sequence[Message]
    fresh: int  # how many entries at the end of the log are news
    buttons: Sequence[Button]
    numbered: bool  # whether the digit keys are free for the buttons
    outcome: Outcome | None

    def paint(self, canvas: Canvas) -> None:
        top = self._paint_seats(canvas)
        bottom = self._paint_buttons(canvas, canvas.height - top - LEAST_LOG_ROWS)
        if self.outcome:
            bottom = self._paint_result(canvas, self.outcome, bottom)
        elif self.scene.dice:
            height = 5 if bottom - top >= 2 * LEAST_LOG_ROWS + 5 else 3
            bottom -= height + (height == 3)
            paint_dice(canvas, Region(1, bottom + (height == 3), canvas.width - 2, height), self.scene.dice, self.view)
        canvas.clipped |= bottom < top
        self._paint_log(canvas, Region(2, top, canvas.width - 3, max(bottom - top, 0)))

    def _paint_seats(self, canvas: Canvas) -> int:
        words, y = self.view.words, 1
        for seat, standing in enumerate(self.scene.standings):
            active = seat in self.active
            if active:
                canvas.fill(Region(0, y, canvas.width, 1), palette.RAISED)
                canvas.text(0, y, "▌", palette.ACCENT)
            x = 2
            if standing.colour:
                colour, shape = palette.SIDES[standing.colour]
                if standing.colour in (Colour.WHITE, Colour.BLACK):  # one of them would be lost on any theme's panel
                    canvas.text(x - 1, y, "▐ ▌", palette.DARK_SQUARE)
                    canvas.text(x, y, "●", colour, palette.DARK_SQUARE)
                else:
                    canvas.text(x, y, shape, colour)
                x += 2
            score = words.of(standing.score)
            room = canvas.width - x - cell_len(score) - 1 - bool(score)
            name, level = words.name(seat), words.players[seat].level
            if level and cell_len(titled := f"{name} ({words(f'common.kind.{level}')})") <= room:
                name = titled
            canvas.text(x, y, shortened(name, room), palette.TEXT if active else palette.DIM, bold=active)
            canvas.right(canvas.width - 1, y, score, palette.TEXT, bold=active)
            y += 1
        for note in self.scene.notes:
            for line in wrapped(words.of(note), canvas.width - 3):
                canvas.text(2, y, line, palette.ACCENT)
                y += 1
        canvas.text(1, y, "─" * (canvas.width - 2), palette.RAISED)
        return y + 1

    def _paint_buttons(self, canvas: Canvas, room: int) -> int:
        """From the bottom edge up, side by side where the labels are short; returns the first row that they take."""
        if not self.buttons:
            return canvas.height
        widest = max(cell_len(self.view.words.of(button.label)) for button in self.buttons)
        across = max(min((canvas.width - 1) // (widest + 3), len(self.buttons)), 1)
        if len(self.buttons) <= 4 and not self.outcome:
            across = 1
        rows = -(-len(self.buttons) // across)
        height = 3 if rows == 1 else 1
        pitch = 3 if rows == 1 else 2 if 2 * rows + 4 * bool(self.scene.dice) <= room else 1
        width, top = (canvas.width - 1) // across, canvas.height - rows * pitch
        for place, button in enumerate(self.buttons):
            region = Region(1 + place % across * width, top + place // across * pitch, width - 1, height)
            digit = place + 1 if self.numbered and 1 < len(self.buttons) < 10 else None
            paint_button(canvas, region, button, self.view, digit)
        return top - (rows > 1)

    def _paint_result(self, canvas: Canvas, outcome: Outcome, bottom: int) -> int:
        words, width = self.view.words, canvas.width - 4
        headline, reason = wrapped(result_text(outcome, words), width), wrapped(words.of(outcome.reason), width)
        top = bottom - len(headline) - len(reason) - 2
        canvas.text(1, top, "▄" * (width + 2), palette.ACCENT)
        canvas.fill(Region(1, top + 1, width + 2, bottom - top - 2), palette.ACCENT)
        canvas.text(1, bottom - 1, "▀" * (width + 2), palette.ACCENT)
        for row, line in enumerate(headline + reason):
            canvas.centred(Region(2, top + 1 + row, width, 1), line, palette.GROUND, bold=row < len(headline))
        return top

    def _paint_log(self, canvas: Canvas, area: Region) -> None:
        lines: list[tuple[str, str]] = []
        for age, entry in enumerate(reversed(self.log)):
            ink = palette.TEXT if age < self.fresh else palette.DIM
            older = [(line, ink) for line in wrapped(self.view.words.of(entry), area.width, "  ")]
            if len(lines) + len(older) > area.height:
                lines = lines or older[: area.height]
                break
            lines = older + lines
        for row, (line, ink) in enumerate(lines):
            canvas.text(area.x, area.y + row, shortened(line, area.width), ink)
