"""A bot that looks for its longest chain."""

from collections.abc import Hashable, Sequence
from typing import Any

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.cards.bots.deal_tactics import MARGIN_WEIGHT
from bonaparte_tui.games.cards.bots.guesser import Guesser
from bonaparte_tui.games.cards.shedding.bots.chain_playout import ChainPlayout, longest_chain
from bonaparte_tui.games.cards.shedding.bots.rows_playout import BITS
from bonaparte_tui.games.cards.shedding.bots.shedding import SheddingTactics
from bonaparte_tui.games.cards.shedding.karetni_domino import CardDominoes
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.search.analysis import Analysis, Choice
from bonaparte_tui.search.monte_carlo import monte_carlo
from bonaparte_tui.search.thinking import Thinking


class ChainTactics(SheddingTactics[CardDominoes]):
    def kind(self, state: CardDominoes, move: Any) -> Hashable:
        return move.rank if isinstance(move, Card) else str(move)

    def liking(self, state: CardDominoes, move: Any) -> float:
        if not isinstance(move, Card):
            return 0
        return longest_chain(move.rank, state.hand)

    def simulated(self, state: CardDominoes, moves: Sequence[Any], thinking: Thinking) -> Analysis[Any]:
        if not isinstance(state.moves()[0], Card):
            return super().simulated(state, moves, thinking)
        playout, guesser = ChainPlayout(state), Guesser(state, BITS, thinking.rng)

        def reward(left: list[int]) -> float:
            own = left[state.to_move]
            won = 0.5 if min(left) == max(left) else own == min(left)
            return (1 - MARGIN_WEIGHT) * won + MARGIN_WEIGHT / (1 + own)

        def play_out(moves: Sequence[Any]) -> list[float]:
            hands, stock = guesser.guess()
            return [reward(playout.cards_left(hands, stock, move)) for move in moves]

        return monte_carlo(self.head_starts(state, moves), play_out, thinking)

    def motive(self, state: CardDominoes, choice: Choice[Any]) -> Message:
        if not isinstance(choice.move, Card):
            return msg("karetni_domino.why.keeps" if state.may_keep else "shedding.why.nothing_fits")
        if len(state.hand) == 1 and not state.stock:
            return msg("shedding.why.goes_out")
        if not state.pile:
            return msg("karetni_domino.why.opens")
        count, most = self.liking(state, choice.move), max(self.liking(state, move) for move in state.moves())
        key = "shorter" if count < most else "runs" if count > 1 else "single"
        return msg(f"karetni_domino.why.{key}", count=count, most=most)
