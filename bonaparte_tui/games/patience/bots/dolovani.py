"""What a step in the mine does, in the light or in the dark."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.patience.bots.exploring import SearchTactics
from bonaparte_tui.games.patience.bots.hints import Slip
from bonaparte_tui.games.patience.dolovani import NEAR, SIZE, Mining, Step
from bonaparte_tui.search.analysis import Choice
from bonaparte_tui.search.thinking import Thinking

# What a neighbour of the next card counts against it, as Warnsdorff's rule would go first where few ways lead on.
OPEN_WAY, DARK_WAY, CLOSED_WAY = 1.3, 0.85, 0.4
NEEDS_MINER, CUTS = 3, 100


class MiningTactics(SearchTactics):
    costs: ClassVar[Mapping[str, float]] = {"cuts off": 0.5, "more ways on": 0.034}

    def slip(self, state: Mining, move: Step, best: Step) -> Slip | None:
        if _cuts_off(state, best):
            return None
        if _cuts_off(state, move):
            return Slip("cuts off")
        return Slip("more ways on", _ways_on(state, move) - _ways_on(state, best))

    def weigh(self, state: Any, thinking: Thinking) -> Iterable[Choice[Any]]:
        """Guessed cards hardly ever make a mine that can be cleared, so one that is known to is played by its shape."""
        cuts = {move: _cuts_off(state, move) for move in state.moves()} if state.is_winnable and state.dark else {}
        if all(cuts.values()) or min(state.dark) >= SIZE:
            return super().weigh(state, thinking)
        return self.by_thumb(state, {move: -CUTS * cut - _ways_on(state, move) for move, cut in cuts.items()})

    def deed(self, state: Mining, move: Step) -> Message:
        card, unseen = state.cards[move.place], len(state.dark.intersection(NEAR[move.place]))
        assert card
        if move.place in state.dark:
            return msg("dolovani.why.blind", count=unseen)
        if state.is_winnable and _cuts_off(state, move):
            return msg("dolovani.why.cuts_off", card=card)
        if move.miner is not None:
            return msg("dolovani.why.miner", card=card)
        if unseen:
            return msg("dolovani.why.lights", card=card, count=unseen)
        ways = len(state.field.after(move).plain_steps())
        return msg("dolovani.why.mines" if ways else "dolovani.why.mines_last", card=card, count=ways)


def _left_after(state: Mining, move: Step) -> set[int]:
    return {place for place, card in enumerate(state.field.cells) if card} - {move.place, state.field.at}


def _cuts_off(state: Mining, move: Step) -> bool:
    """Whether what is left falls apart, or has two dead ends. That takes no knowledge of the cards."""
    left = _left_after(state, move)
    reached = [place for place in NEAR[move.place] if place in left][:1]
    for place in reached:
        reached += [near for near in NEAR[place] if near in left and near not in reached]
    dead_ends = sum(len((left | {move.place}).intersection(NEAR[place])) < 2 for place in left)
    return len(reached) < len(left) or dead_ends > 1


def _ways_on(state: Mining, move: Step) -> float:
    fitting = {step.place for step in state.field.after(move).plain_steps()}
    ways = [
        DARK_WAY if state.dark & {place, move.place} else OPEN_WAY if place in fitting else CLOSED_WAY
        for place in _left_after(state, move).intersection(NEAR[move.place])
    ]
    return sum(sorted(ways)) + NEEDS_MINER * (set(ways) == {CLOSED_WAY})
