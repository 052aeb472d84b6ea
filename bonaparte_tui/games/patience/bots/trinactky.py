"""Which thirteen to take."""

from collections.abc import Hashable, Mapping
from typing import Any, ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.patience.bots.building import RuleOfThumb, why_deal
from bonaparte_tui.games.patience.bots.hints import Slip
from bonaparte_tui.games.patience.common.talon import DEAL
from bonaparte_tui.games.patience.trinactky import BELOW, Thirteens
from bonaparte_tui.search.analysis import Choice, after


class ThirteensTactics(RuleOfThumb):
    costs: ClassVar[Mapping[str, float]] = {"buries a partner": 0.32}

    def slip(self, state: Thirteens, move: Any, best: Any) -> Slip | None:
        """A buried king is no loss, since it takes nothing off the pyramid."""
        pairs = (other for other in state.moves() if isinstance(other, tuple) and len(other) > 1)
        is_buried = move == DEAL and any(card in pair for pair in pairs for card in state.waste[-1:])
        return Slip("buries a partner") if is_buried else None

    def key(self, state: Thirteens) -> Hashable:
        return tuple(state.pyramid), len(state.stock), tuple(state.waste)

    def worth(self, state: Thirteens, move: Any) -> int:
        """Kings first, then what takes most off the pyramid, then what holds most of it up."""
        if not isinstance(move, tuple):
            return 0
        taken = [number for number, card in state.pyramid.items() if card in move]
        held_up = sum(low in taken for number in state.pyramid for low in BELOW[number])
        return 100 if len(move) == 1 else 10 * len(taken) + held_up

    def reason(self, state: Thirteens, choice: Choice[Any]) -> Message:
        if choice.move == DEAL:
            return why_deal(state)
        free = after(state, choice.move).free()
        if freed := tuple(card for number, card in free.items() if number not in state.free()):
            return msg("trinactky.why.uncovers", cards=choice.move, freed=freed)
        count = sum(card in choice.move for card in state.pyramid.values())
        return msg("trinactky.why.thins" if count else "trinactky.why.clears_waste", cards=choice.move, count=count)
