"""Mughrabieh: nothing is hit, one man holds a point, and a first man has to get through alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.backgammon.common.rules import BAR, MEN, OFF, Board, Rules, Side, Step, pips, side_of
from bonaparte_tui.games.backgammon.common.state import Backgammon
from bonaparte_tui.games.backgammon.common.stepping import Action
from bonaparte_tui.games.common.fields import require

START, GOAL = 24, 1


def movers(side: Side) -> list[int]:
    """The points whose men may move, the rearmost first."""
    points = [point for point in range(START, GOAL, -1) if side[point]]
    return points if side[GOAL] else points[-1:]


class MughrabiehRules(Rules):
    def has_won(self, side: Side) -> bool:
        return side[GOAL] == MEN

    def pips(self, side: Side) -> int:
        return pips(side) - MEN

    def is_sheltered(self, point: int) -> bool:
        return point in (START, GOAL)

    def steps(self, board: Board, die: int) -> Iterator[Step]:
        for start in movers(board[0]):
            end = max(start - die, GOAL)
            if end == GOAL or not board[1][BAR - end]:
                yield Step(start, end, die)

    def _distinct(self, board: Board, steps: list[Step]) -> list[Step]:
        """Which die finishes a man matters while there are others to move."""
        return steps if board[0][GOAL] < MEN - 1 else super()._distinct(board, steps)


class Mughrabieh(Backgammon):
    def __init__(self, setup: Setup, referee: Referee) -> None:
        super().__init__(MughrabiehRules(side_of({START: MEN})), setup)

    def check_position(self) -> None:
        require(not any(side[OFF] or side[BAR] for side in self.board), "men")
        require(all(side[GOAL] or side[START] >= MEN - 1 for side in self.board), "men")

    @property
    def topic(self) -> str:
        return "" if self.board[0][GOAL] else "first_man"

    def outcome(self) -> Outcome | None:
        # Both sides are never stuck at once: six points that shut a man in leave their own last man a move.
        outcome = super().outcome()
        return outcome and replace(outcome, reason=msg("mughrabieh.all_in"))

    # Where either die would finish a man, the move names the die.

    def _has_twin(self, step: Step) -> bool:
        return step.end == GOAL and sum(other[:2] == step[:2] for other in self.steps()) > 1

    def text(self, action: Action) -> str:
        suffix = f"({action.die})" if isinstance(action, Step) and self._has_twin(action) else ""
        return super().text(action) + suffix

    def gesture(self, action: Action) -> Gesture:
        die = (f"die{action.die}",) if isinstance(action, Step) and self._has_twin(action) else ()
        return *super().gesture(action), *die

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if len(picks) == 2:
            buttons = tuple(Button(f"die{die}", msg("mughrabieh.use_die", face=die)) for die in self.dice)
            return Prompt(msg("mughrabieh.which_die"), buttons)
        prompt = super().prompt(picks)
        if self.steps() and not (picks or self.board[0][GOAL] or self.may_stop):
            return prompt._replace(text=msg("mughrabieh.pick_first", dice=self.dice))
        return prompt

    def _why_not(self, start: int, end: int | None = None) -> Message:
        own, other = self.board
        if start == OFF or not own[start]:
            return msg("backgammon.no_man")
        if start not in movers(own):
            return msg("mughrabieh.has_finished" if start == GOAL else "mughrabieh.first_man_first")
        if end is None and not any(
            step.start == start for die in self.dice for step in self.rules.steps(self.board, die)
        ):
            return msg("backgammon.man_stuck")
        if end == OFF:
            return msg("mughrabieh.goal_is_one")
        if end is not None and GOAL < end < start and other[BAR - end]:
            return msg("mughrabieh.one_holds")
        return super()._why_not(start, end)

    def _notes(self) -> tuple[Message, ...]:
        return (msg("mughrabieh.finished", first=self.sides[0][GOAL], second=self.sides[1][GOAL]),)


start = Mughrabieh
