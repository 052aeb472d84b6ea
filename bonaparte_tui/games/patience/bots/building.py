"""Hints for the patiences that are laid out in a figure. No move in them can be taken back, so none can circle."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.patience.bots.hints import UNSURE, PatienceTactics, Slip, unsolved, wanted
from bonaparte_tui.games.patience.bots.solving import ByTheRules, Node, solve
from bonaparte_tui.games.patience.common.building import Building, Lay
from bonaparte_tui.games.patience.common.heights import HEIGHT, KING
from bonaparte_tui.games.patience.common.patience import Patience
from bonaparte_tui.games.patience.common.refilled import Refilled
from bonaparte_tui.games.patience.common.talon import DEAL, Talon
from bonaparte_tui.games.patience.rocni_obdobi import FourSeasons
from bonaparte_tui.search.analysis import Choice, Proof, after
from bonaparte_tui.search.thinking import OutOfTime, Thinking


class RuleOfThumb(PatienceTactics):
    @abstractmethod
    def worth(self, state: Any, move: Any) -> int: ...

    @abstractmethod
    def key(self, state: Any) -> Hashable:
        """Equal for states of one deal that play the same."""

    def tries(self, state: Any) -> Sequence[Any]:
        return sorted(state.moves(), key=lambda move: -self.worth(state, move))

    def node(self, state: Any) -> Node:
        return ByTheRules(state, self.key, self.tries)

    def weigh(self, state: Patience[Any], thinking: Thinking) -> Iterable[Choice[Any]]:
        """Once every card has been seen, a search may know better than the rule of thumb."""
        choices = self.by_thumb(state, {move: self.worth(state, move) for move in state.moves()})
        if len(choices) == 1 or any(state.secrets(0)):
            return choices
        lost: set[Hashable] = set()
        needed, solves = wanted([choice.move for choice in choices], thinking), dict[Any, bool]()
        with suppress(OutOfTime):
            for choice in choices:
                if choice.move in needed or not any(solves.values()):
                    solves[choice.move] = solve(self.node(after(state, choice.move)), thinking, lost) is not None
        if not any(solves.values()):
            is_lost = len(solves) == len(choices)
            return [each._replace(value=unsolved(state.score, state.goal)) if is_lost else each for each in choices]
        ranked: dict[bool | None, tuple[float, int, Proof | None]] = {
            True: (1.0, 2, Proof()),
            None: (1 - UNSURE, 1, None),
            False: (unsolved(state.score, state.goal), 0, Proof()),
        }
        return [Choice(choice.move, *ranked[solves.get(choice.move)]) for choice in choices]


def buries(state: Talon[Any]) -> bool:
    """Whether the top of the waste could be played instead of covered."""
    return any(state.waste[-1:] == [card] for move in state.moves() if move != DEAL for card in move)


def why_deal(state: Talon[Any]) -> Message:
    if buries(state):
        return msg("patience.why.buries", card=state.waste[-1])
    if not state.stock:
        return msg("patience.why.new_pass", number=state.pass_number + 1, passes=state.passes)
    return msg("patience.why.turns" if len(state.moves()) == 1 else "patience.why.turns_early", count=len(state.stock))


class BuildingTactics(RuleOfThumb):
    costs: ClassVar[Mapping[str, float]] = {"pins": 0.3}

    def slip(self, state: Building, move: Any, best: Any) -> Slip | None:
        """Without a waste, it costs a gap to build on a card that could have moved first."""
        if (
            not isinstance(state, FourSeasons)
            or state.has_waste
            or not move.onto
            or state.home_for(move.card) is not None
        ):
            return None
        return Slip("pins") if any(isinstance(lay, Lay) and lay.card == move.onto for lay in state.moves()) else None

    def key(self, state: Building) -> Hashable:
        """Which pile lies where makes no difference, and whatever is in none of these is at home."""
        piles = frozenset(map(tuple, state.piles)) if isinstance(state, Refilled) else None
        return piles, tuple(state.stock), tuple(state.waste), state.pass_number

    def tries(self, state: Building) -> Sequence[Any]:
        """Where every move is due before the next deal, a card that can go home will, and may as well go first."""
        if isinstance(state, FourSeasons) and not state.has_waste and (homeward := state.homeward()):
            return homeward[:1]
        return super().tries(state)

    def worth(self, state: Building, move: Any) -> int:
        """Higher cards are built first, since a card that carries another can no longer move."""
        if not isinstance(move, Lay):
            return 0
        return HEIGHT[move.card] if move.onto else KING + 1

    def reason(self, state: Building, choice: Choice[Any]) -> Message:
        if not isinstance(move := choice.move, Lay):
            if isinstance(state, FourSeasons) and not state.has_waste:
                return msg("patience.why.fills", count=min(state.piles.count([]), len(state.stock)))
            return why_deal(state)
        deed = msg("patience.why.builds" if move.onto else "patience.why.home", card=move.card, onto=move.onto or "")
        piles = [state.waste, *(state.piles if isinstance(state, Refilled) else ())]
        pile = next(pile for pile in piles if pile[-1:] == [move.card])
        if len(pile) > 1:
            return msg("patience.why.frees", deed=deed, card=pile[-2])
        return msg("patience.why.empties" if pile is state.waste else "patience.why.gap", deed=deed)
