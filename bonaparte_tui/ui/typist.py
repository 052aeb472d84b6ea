"""Decides which keys at a table spell a move, and keeps the line that they go to.

Most letters are commands too, and digits are picks. One that may begin a move is in doubt for a moment: the next key
either carries the move on, or lets the first do what it does alone.
"""

import re
from collections.abc import Callable, Iterable
from functools import partial

from textual import events
from textual.timer import Timer

from bonaparte_tui.engine.message import msg
from bonaparte_tui.play.move_line import MoveLine
from bonaparte_tui.play.views import SeatView
from bonaparte_tui.ui.context import context_of
from bonaparte_tui.ui.painters.move_line import paint_move_line
from bonaparte_tui.ui.widgets.table_view import TableView

LETTER_SECONDS, DIGIT_SECONDS = 0.7, 0.4  # of doubt
CZECH_ROW = dict(zip("ěščřžýáíé", "234567890", strict=True))
# After a digit, a space or another digit is more likely the next pick than the rest of a move.
NUMBERED_MOVE = re.compile(r"\d[^\d ]|10")
STEPS = {"tab": 1, "down": 1, "shift+tab": -1, "up": -1}


def _beginnings(texts: Iterable[str]) -> set[str]:
    return {text[:2].casefold() for text in texts if len(text) > 1}


class Typist:
    def __init__(self, table: TableView, play: Callable[[SeatView, str], None]) -> None:
        self._table = table
        self._play = play
        self.line: MoveLine | None = None
        self._offered: set[str] | None = None  # how the moves of all turns so far began
        self._doubt: Timer | None = None
        self._command: str | None = None  # what the key in doubt is bound to
        self._carries_on: Callable[[str], bool] = lambda sign: True

    def open(self, line: MoveLine, text: str = "") -> None:
        self.line = line
        line.write(text)
        self._table.paint_instead_of_prompt = partial(paint_move_line, line=line, words=self._table.words)
        self._table.draw()

    def close(self) -> None:
        self._end_doubt()
        if self.line:
            self.line = self._table.paint_instead_of_prompt = None
            self._table.draw()

    def follow(self, view: SeatView) -> None:
        """The table has changed. What is being typed stays, or the rest of it would be taken for commands."""
        if moves := self._table.moves:
            self._offered = _beginnings(moves).union(self._offered or ())
        if self.line and self._doubt and self.line.text.isdigit():  # it would now pick something else
            self.close()
        elif self.line:
            self.open(MoveLine(view), self.line.text)

    def begin(self, view: SeatView, sign: str, command: str | None) -> bool:
        """Whether the letter or digit has opened the line."""
        line = MoveLine(view)
        if not command and line.begins_move(sign):
            self.open(line, sign)
            return True
        seconds = (DIGIT_SECONDS if sign.isdigit() else LETTER_SECONDS) * context_of(self._table).pace
        carries_on = self._sequel(line, sign.casefold(), is_bound=bool(command))
        if not (seconds and carries_on):
            return False
        self.open(line, sign)
        self._command, self._carries_on = command, carries_on
        self._doubt = self._table.screen.set_timer(seconds, self._run_command)
        return True

    def _sequel(self, line: MoveLine, first: str, *, is_bound: bool) -> Callable[[str], bool] | None:
        """Tells the second signs that make a move of `first`. None if there are none."""
        known = _beginnings(line.spellings)
        if first.isdigit():
            known = set(filter(NUMBERED_MOVE.match, known))
        elif not is_bound or self._offered is None:
            return lambda sign: sign.isalnum() and (sign != first or not is_bound)
        else:
            known |= self._offered | _beginnings(self._table.spots())
        seconds = {beginning[1] for beginning in known if beginning[0] == first}
        if first.isalpha() and any(map(str.isdigit, seconds)):  # a square, as in `e4` and `exd5`
            seconds |= set("0123456789x")
        return seconds.__contains__ if seconds else None

    def _end_doubt(self) -> None:
        if self._doubt:
            self._doubt.stop()
        self._doubt = None

    async def _run_command(self) -> None:
        if self._doubt:
            self.close()
            if self._command and self._table.screen.is_active:
                await self._table.screen.run_action(self._command)

    async def take(self, event: events.Key, line: MoveLine) -> bool:
        """Whether the key was for the open line."""
        sign = self._sign(event, line.text)
        goes_on = sign and self._carries_on(sign.casefold())
        if self._doubt and not goes_on and event.key not in ("escape", "backspace"):
            await self._run_command()
            return False
        self._end_doubt()
        if event.key == "escape" or (event.key == "backspace" and len(line.text) <= 1):
            self.close()
        elif event.key == "backspace":
            line.write(line.text[:-1])
        elif event.key in STEPS and line.completions:
            line.complete(STEPS[event.key])
        elif event.key in (*STEPS, "left", "right") and not line.completions:  # it was opened by a slip
            self.close()
            return False
        elif event.key == "enter":
            self._enter(line)
        elif sign:
            line.write(line.text + sign)
        if self.line:
            self._table.draw()
        return True

    def _enter(self, line: MoveLine) -> None:
        if not line.text.strip():
            self.close()
        elif not line.view.is_asked:
            self.close()
            self._table.tell(msg("play.own_turn"))
        elif move := line.move():
            self.close()
            self._play(line.view, move)

    @staticmethod
    def _sign(event: events.Key, before: str) -> str:
        """A Czech keyboard's top row gives digits. Its 1 is a plus, which after a square is a check."""
        sign = (event.character or "") if event.is_printable else ""
        return "1" if sign == "+" and not before[-1:].isdigit() and "O-O" not in before else CZECH_ROW.get(sign, sign)
