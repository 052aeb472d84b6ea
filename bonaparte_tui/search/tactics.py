"""What a game knows about playing itself well. Each search has a subclass that asks for the knowledge it needs."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.state import A, State
from bonaparte_tui.search.analysis import Analysis, Choice
from bonaparte_tui.search.thinking import Thinking

S = TypeVar("S", bound=State[Any])


class Tactics(Generic[S, A]):
    """Every state given here is resampled: its secrets are guesses."""

    plays_a_leg = False
    """Whether this is one of two legs. A narrow or slow loss may then win the match, so it is no time for a gamble."""

    def analyse(self, state: S, thinking: Thinking) -> Analysis[A]:
        """Weighs the moves as deeply as the level does, without any deliberate error.

        A thorough analysis has the best `thinking.lines` moves, or all there are, and those in `thinking.also`.
        """
        raise NotImplementedError

    def candidates(self, state: S) -> Sequence[A]:
        """The actions that any bot considers, the likeliest first. Leave out the likes of giving up."""
        return state.actions()

    def motive(self, state: S, choice: Choice[A]) -> Message | None:
        """What the move gains or gives away, as a clause in the game's words. It must hold whatever the secrets are."""
        return None

    def verdict(self, state: S, thinking: Thinking) -> Message | None:
        """A word that goes with a hint, such as that a puzzle is proved lost."""
        return None

    def solvability(self, true_states: Sequence[S], thinking: Thinking) -> Iterator[bool]:
        """Whether each state of a finished puzzle had a solution, for as long as that can be proved.

        This alone is given the true cards: it is hindsight, and no move or grade comes from it.
        """
        return iter(())

    # How the lower levels fall short

    def remembered(self, state: S, thinking: Thinking) -> S:
        """The state as this level recalls it. Lower levels may forget some of what play has shown."""
        return state

    impulsiveness: ClassVar[Mapping[Level, float]] = {}
    """How often each level makes a `beginner_move` without any analysis."""

    def beginner_move(self, state: S, rng: random.Random) -> A:
        return rng.choice(self.candidates(state))

    blur: ClassVar[Mapping[Level, float]] = {}
    """By how much each level misjudges a move, in the units of the analysis's scores."""

    def misjudging(self, state: S, analysis: Analysis[A], level: Level) -> float:
        """`blur`, for a game in which it depends on the kind of decision."""
        return self.blur.get(level, 0.0)
