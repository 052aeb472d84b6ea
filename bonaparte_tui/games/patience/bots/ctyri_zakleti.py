"""Which pile to start from."""

from collections.abc import Hashable, Mapping
from typing import Any, ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.patience.bots.building import RuleOfThumb
from bonaparte_tui.games.patience.bots.hints import Slip
from bonaparte_tui.games.patience.common.heights import HEIGHT, KING
from bonaparte_tui.games.patience.ctyri_zakleti import FourEnchanted
from bonaparte_tui.kit.cards import Suit
from bonaparte_tui.search.analysis import Choice


class EnchantedTactics(RuleOfThumb):
    costs: ClassVar[Mapping[str, float]] = {"shorter first chain": 0.055, "shorter chain": 0.088}

    def slip(self, state: FourEnchanted, move: Any, best: Any) -> Slip | None:
        kind = "shorter chain" if state.moves_made else "shorter first chain"
        return Slip(kind, self.worth(state, best) - self.worth(state, move)) if state.in_chains else None

    def key(self, state: FourEnchanted) -> Hashable:
        return tuple(map(len, state.unsorted)), state.moves_made

    def worth(self, state: FourEnchanted, move: Any) -> int:
        """A chain lasts until the last card of its own rank turns up, so it should have many to wait for."""
        in_sight = sum(HEIGHT[pile[-1]] == move + 1 for pile in state.unsorted[:-1] if pile)
        return 2 * (len(state.unsorted[move]) - in_sight) + in_sight

    def reason(self, state: FourEnchanted, choice: Choice[Any]) -> Message:
        card = state.unsorted[choice.move][-1]
        if state.in_chains:
            return msg("ctyri_zakleti.why.chain", card=card, count=len(Suit) - len(state.placed[choice.move]))
        key = "ctyri_zakleti.why.king" if HEIGHT[card] == KING else "ctyri_zakleti.why.sorts"
        return msg(key, card=card, count=len(state.unsorted[choice.move]) - 1)
