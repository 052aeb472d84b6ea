"""What the hints of all patiences share: giving up, and values for what a search has or has not found."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, NamedTuple

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.patience.bots.solving import Node, solve
from bonaparte_tui.games.patience.common.patience import MOST_MOVES, RESIGN, Patience
from bonaparte_tui.search.analysis import Analysis, Choice, Figures, clipped
from bonaparte_tui.search.tactics import Tactics
from bonaparte_tui.search.thinking import OutOfTime, Thinking

UNSURE = 0.025  # how far a move falls behind when nothing is proved against it: too little to be a fault


class Slip(NamedTuple):
    """How a move falls short of the hint, as far as the cards in sight tell."""

    kind: str
    size: float = 1


class PatienceTactics(Tactics[Any, Any], ABC):
    costs: ClassVar[Mapping[str, float]] = {}
    """The share of winnable deals that a slip of each kind and of size 1 loses, fitted by scripts/fit_slips.py."""

    @abstractmethod
    def weigh(self, state: Any, thinking: Thinking) -> Iterable[Choice[Any]]:
        """The moves other than giving up."""

    @abstractmethod
    def reason(self, state: Any, choice: Choice[Any]) -> Message: ...

    def candidates(self, state: Any) -> Sequence[Any]:
        return list(state.moves())

    def slip(self, state: Any, move: Any, best: Any) -> Slip | None:
        """Most moves only change the order in which things are done."""
        return None

    def by_thumb(self, state: Any, likings: Mapping[Any, float]) -> list[Choice[Any]]:
        """The best first. No rule of thumb knows whether the deal will come out, so that one is worth a half."""
        best, *others = sorted(likings, key=lambda move: -likings[move])
        choices = [Choice(best, 0.5, likings[best])]
        for move in others:
            slip = self.slip(state, move, best)
            choices.append(
                Choice(move, clipped(0.5 - self.costs[slip.kind] * slip.size) if slip else 0.5, likings[move])
            )
        return choices

    def node(self, state: Any) -> Node | None:
        """The state for `solve`, if the cards alone settle whether it has a solution."""
        return None

    def solvability(self, true_states: Sequence[Any], thinking: Thinking) -> Iterator[bool]:
        lost: set[Hashable] = set()
        with suppress(OutOfTime):
            for state in true_states:
                if (node := self.node(state)) is None:
                    return
                line = solve(node, thinking, lost)
                if line and state.moves_made + len(line) > MOST_MOVES:
                    return
                yield line is not None

    def analyse(self, state: Patience[Any], thinking: Thinking) -> Analysis[Any]:
        found = Analysis(self.weigh(state, thinking)).choices
        if self.candidates(state) == [RESIGN]:
            return Analysis([Choice(RESIGN, found[0].value, found[0].score + 1), *found])
        if RESIGN in thinking.also or len(found) < thinking.lines:
            found.append(Choice(RESIGN, min(unsolved(state.score, state.goal), found[-1].value), found[-1].score - 1))
        return Analysis(found)

    def motive(self, state: Patience[Any], choice: Choice[Any]) -> Message:
        if choice.move == RESIGN:
            return msg("patience.why.resigns", count=state.score, goal=state.goal)
        return self.reason(state, choice)


def unsolved(score: int, goal: int) -> float:
    """What an end short of the goal is worth."""
    return 0.5 * score / goal


def wanted(moves: Sequence[Any], thinking: Thinking) -> list[Any]:
    """The moves that a thorough analysis needs besides its best."""
    asked = [*thinking.also, *moves[: thinking.lines]] if thinking.is_thorough else []
    return [move for move in dict.fromkeys(asked) if move != RESIGN]


def reaching(deed: Message, choice: Choice[Any], goal: int) -> Message:
    """A move's own `deed`, with how far the way that was found after it leads."""
    if not isinstance(choice.evidence, Figures):
        return deed
    count = round(choice.evidence.of["reach"])
    return msg("patience.why.solves" if count == goal else "patience.why.reaches", deed=deed, count=count, goal=goal)
