"""When a bot calls the show."""

import random
from collections.abc import Sequence
from typing import Any

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.cards.bots.simulating import SimulatingTactics
from bonaparte_tui.games.cards.bots.unseen import percent_unseen
from bonaparte_tui.games.cards.common.table import DRAW
from bonaparte_tui.games.cards.stakes.baccarat import Baccarat
from bonaparte_tui.games.cards.stakes.bots.baccarat_odds import drawing, redealing, showing
from bonaparte_tui.games.cards.stakes.common.pots import REDEAL, SHOW
from bonaparte_tui.search.analysis import Analysis, Choice, Figures, clipped
from bonaparte_tui.search.thinking import Thinking


class BaccaratTactics(SimulatingTactics[Baccarat]):
    def analyse(self, state: Baccarat, thinking: Thinking) -> Analysis[Any]:
        """The hard level works the odds out, and reads the others' draws. Medium tries a few deals."""
        if thinking.level is not Level.HARD or state.result:
            return super().analyse(state, thinking)
        hand, place = state.hands[state.to_move], state.seated.index(state.to_move)
        rivals = tuple(len(state.hands[seat]) for seat in state.seated[place + 1 :] + state.seated[:place])
        shares = {SHOW: showing(state.total(hand), rivals), DRAW: drawing(state.total(hand), len(hand), rivals)}
        if REDEAL in state.moves():
            shares[REDEAL] = redealing(len(rivals), place)
        return Analysis.of(shares, clipped, lambda move: Figures({"share": shares[move]}))

    def by_feel(self, state: Baccarat, moves: Sequence[Any], rng: random.Random) -> Any:
        return SHOW if state.total(state.hands[state.to_move]) >= rng.randint(4, 8) else DRAW

    def share(self, state: Baccarat, seat: int) -> float:
        return state.gain(seat) > 0

    def liking(self, state: Baccarat, move: Any) -> float:
        return 2 * (state.total(state.hands[state.to_move]) - 5.5) if move == SHOW else -0.5 * (move == REDEAL)

    def motive(self, state: Baccarat, choice: Choice[Any]) -> Message:
        if choice.move == REDEAL:
            return msg("baccarat.why.redeals")
        hand = state.hands[state.to_move]
        percent = percent_unseen(state, lambda card: state.total([*hand, card]) > state.total(hand))
        return msg(
            "baccarat.why.draws" if choice.move == DRAW else "baccarat.why.shows",
            total=state.total(hand),
            percent=percent,
        )
