"""Hints for Solitaire. Each gains something for good, is a step on the shortest way to such a gain, or is due."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.patience.bots.hints import UNSURE, PatienceTactics, Slip
from bonaparte_tui.games.patience.bots.open_solitaire import OpenSolitaire, is_needless
from bonaparte_tui.games.patience.bots.solving import Node
from bonaparte_tui.games.patience.common.patience import RESIGN
from bonaparte_tui.games.patience.solitaire import COLUMNS, DEAL, Klondike, Solitaire
from bonaparte_tui.games.patience.solitaire.columns import HOME, Shift
from bonaparte_tui.search.analysis import Choice
from bonaparte_tui.search.thinking import Thinking


class SolitaireTactics(PatienceTactics):
    costs: ClassVar[Mapping[str, float]] = {"gains nothing": UNSURE}  # too little for the fit to tell from 0

    def slip(self, state: Solitaire, move: Any, best: Any) -> Slip | None:
        return None if isinstance(move, Shift) and _gain(state, move) else Slip("gains nothing")

    def candidates(self, state: Solitaire) -> Sequence[Any]:
        return [RESIGN] if self._is_at_a_loss(state) else state.moves()

    def node(self, state: Solitaire) -> Node:
        return OpenSolitaire.of(state)

    def weigh(self, state: Solitaire, thinking: Thinking) -> Iterable[Choice[Any]]:
        gains = {move: _gain(state, move) if isinstance(move, Shift) else 0 for move in state.moves()}
        if not any(gains.values()):
            first = state.way_forward().first
            next_step = first if first in gains else next(iter(state.due()), DEAL)
            gains = {move: int(move == next_step) for move in gains}
        return self.by_thumb(state, gains)

    def reason(self, state: Solitaire, choice: Choice[Any]) -> Message:
        if not isinstance(shift := choice.move, Shift):
            if not isinstance(state, Klondike):
                return msg("solitaire.why.deals_row", count=min(len(state.stock), COLUMNS))
            return (
                msg("solitaire.why.draws", count=len(state.stock)) if state.stock else msg("solitaire.why.turns_over")
            )
        board, card = state.board, shift.card
        if covered := board.uncovers(shift):
            return msg("solitaire.why.turns_up", card=card, count=covered)
        if shift.to == HOME:
            return msg(
                "solitaire.why.needless" if is_needless(board, shift.card) else "solitaire.why.home_early", card=card
            )
        if card in state.waste:
            return msg("solitaire.why.from_waste", card=card)
        if (number := board.column_of(card)) is None:
            return msg("solitaire.why.from_home", card=card)
        if not (place := board.columns[number].index(card)):
            return msg("solitaire.why.space", card=card)
        key = "solitaire.why.prepares" if shift == state.way_forward().first else "solitaire.why.bares"
        return msg(key, card=board.columns[number][place - 1])

    def verdict(self, state: Solitaire, thinking: Thinking) -> Message | None:
        if not self._is_at_a_loss(state):
            return None
        return msg("solitaire.hint_hopeless" if state.is_hopeless() else "solitaire.hint_none")

    @staticmethod
    def _is_at_a_loss(state: Solitaire) -> bool:
        return not state.has_unseen_stock and state.way_forward().first is None


def _gain(state: Solitaire, shift: Shift) -> int:
    """How much a shift is to be preferred; 0 for one that could be taken back."""
    board = state.board
    is_from_waste = shift.card in state.waste
    goes_home = shift.to == HOME and (is_from_waste or state.score == state.most_home)
    if goes_home and is_needless(board, shift.card):
        return 100
    if covered := board.uncovers(shift):
        return 50 + covered
    return 20 if goes_home else 10 * is_from_waste
