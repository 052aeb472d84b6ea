"""How bots play Dudák and its variants."""

from collections.abc import Sequence
from typing import Any

from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.bots.unseen import may_hold
from bonaparte_tui.games.cards.shedding.bots.dudak_playout import bagpiper_winner
from bonaparte_tui.games.cards.shedding.bots.shedding import LONGEST_PLAYOUT, SheddingTactics
from bonaparte_tui.games.cards.shedding.common.covering import TAKE
from bonaparte_tui.games.cards.shedding.dudak import NAMINGS, Bagpiper
from bonaparte_tui.games.cards.shedding.prsi import SIGNS
from bonaparte_tui.kit.cards import Card, Rank
from bonaparte_tui.search.analysis import Analysis, Choice, after
from bonaparte_tui.search.monte_carlo import monte_carlo
from bonaparte_tui.search.thinking import Thinking


class BagpiperTactics(SheddingTactics[Bagpiper]):
    def liking(self, state: Bagpiper, move: Any) -> float:
        """Low cards go first and trumps last; the longest suit makes the best trump."""
        if isinstance(move, Card):
            return -0.5 * (move.rank - Rank.SEVEN) - 4 * (move.suit is state.trumps[state.to_move])
        if move in NAMINGS:
            return sum(card.suit is NAMINGS[move] for card in state.hand)
        return -10 if move == TAKE else 0

    def simulated(self, state: Bagpiper, moves: Sequence[Any], thinking: Thinking) -> Analysis[Any]:
        guess, referee, rng = self.determiniser(state, thinking), Referee(LooseChance(thinking.rng)), thinking.rng

        def value(start: Bagpiper, move: Any, whims: bytes) -> float:
            after = start.copy()
            after.apply(move, referee)
            if after.result:
                return state.to_move in after.result.winners
            winner = bagpiper_winner(after, whims)
            return 1 / state.players if winner is None else winner == state.to_move

        def play_out(moves: Sequence[Any]) -> list[float]:
            start, whims = guess(), rng.randbytes(2 * LONGEST_PLAYOUT)
            return [value(start, move, whims) for move in moves]

        return monte_carlo(self.head_starts(state, moves), play_out, thinking)

    def motive(self, state: Bagpiper, choice: Choice[Any]) -> Message:
        move, trump = choice.move, state.trumps[state.to_move]
        if move in NAMINGS:
            count = sum(card.suit is NAMINGS[move] for card in state.hand)
            return msg("dudak.why.names", suit=SIGNS[NAMINGS[move]], count=count)
        if not isinstance(move, Card):
            key = "turns_up" if move != TAKE else "takes_anyway" if len(state.moves()) > 1 else "takes"
            return msg(f"dudak.why.{key}", card=state.pile[-1])
        if len(state.hand) == 1:
            return msg("shedding.why.goes_out")
        cards = [card for card in state.moves() if isinstance(card, Card)]
        lowest = min(cards, key=lambda card: (card.suit is trump, card.rank))
        is_lowest = (move.suit is trump, move.rank) == (lowest.suit is trump, lowest.rank)
        if not state.lays_freely:
            key = "beats_dearly" if not is_lowest else "trumps" if move.suit is trump else "beats"
            return msg(f"dudak.why.{key}", card=state.pile[-1], lowest=lowest)
        then = after(state, move)
        if then.trumps[then.to_move] is not None and not any(map(then.covers, may_hold(state, then.to_move))):
            return msg("dudak.why.unbeaten")
        return msg("dudak.why.weakest" if is_lowest else "dudak.why.stronger", lowest=lowest)
