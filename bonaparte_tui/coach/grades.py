"""The judgement of one move."""

from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple

from bonaparte_tui.coach.reasons import Advice, advise
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.state import State
from bonaparte_tui.search.thinking import Thinking


class Grade(StrEnum):
    FORCED = "forced"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_fault(self) -> bool:
        return self in LOSSES

    @property
    def is_grave(self) -> bool:
        return self in (Grade.MISTAKE, Grade.BLUNDER)


LOSSES = {Grade.BLUNDER: 0.15, Grade.MISTAKE: 0.10, Grade.INACCURACY: 0.05}  # as on lichess
SECOND_LOOK = 3  # times the first


class Judgement(NamedTuple):
    seat: int
    grade: Grade
    played: Advice
    best: Advice

    @property
    def given_away(self) -> float:
        """The move's loss, unless that is a rule of thumb's mere preference."""
        return self.played.loss if self.played.is_measured or self.grade.is_fault else 0.0


def grade_of(loss: float) -> Grade:
    return next((grade for grade, least in LOSSES.items() if loss >= least), Grade.GOOD)


def judge(game: Game, state: State[Any], action: Any, thinking: Thinking) -> Judgement:
    """By what the seat knew then. A grave fault gets a longer second look, which may find the point of a sacrifice."""
    first = _glance(game, state, action, thinking)
    if not first.grade.is_grave:
        return first
    effort = thinking.effort and SECOND_LOOK * thinking.effort
    return _glance(game, state, action, replace(thinking, seconds=SECOND_LOOK * thinking.seconds, effort=effort))


def _glance(game: Game, state: State[Any], action: Any, thinking: Thinking) -> Judgement:
    advice = advise(game, state, replace(thinking, also=(action,)), lines=1)
    played = next(each for each in advice if each.move == state.text(action))
    return Judgement(state.to_move, grade_of(played.loss), played, advice[0])
