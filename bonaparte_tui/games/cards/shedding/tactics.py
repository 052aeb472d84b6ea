"""How bots get rid of their cards."""

from typing import Any, TypeVar

from bonaparte_tui.engine.tactics import Level, Tactics, Thinking
from bonaparte_tui.games.cards.deal_tactics import DealTactics
from bonaparte_tui.games.cards.prsi import Lay, Prsi
from bonaparte_tui.games.cards.shedding.bagpiper import NAMINGS, Bagpiper
from bonaparte_tui.games.cards.shedding.covering import TAKE, Covering
from bonaparte_tui.games.cards.shedding.dominoes import NEIGHBOURS, CardDominoes, RowBuilding
from bonaparte_tui.games.cards.shedding.going_out import Shedding
from bonaparte_tui.games.cards.shedding.old_maid import OldMaid
from bonaparte_tui.games.cards.tactics import MatchingTactics
from bonaparte_tui.kit.cards import Card, Rank

S = TypeVar("S", bound=Shedding[Any])
SLIPS = 0.4  # how often the easy level takes any card that it may
LONGEST_PLAYOUT = 60  # turns


class SheddingTactics(DealTactics[S]):
    def choose(self, state: S, thinking: Thinking) -> Any:
        moves = state.moves()
        if thinking.level is not Level.EASY:
            return self.best_by_trial(state, moves, thinking)
        cards = [move for move in moves if isinstance(move, Card)]
        if cards and thinking.rng.random() < SLIPS:
            return thinking.rng.choice(cards)
        return self.habit(state, moves, thinking.rng)

    def share(self, state: S, seat: int) -> float:
        return 1 / (1 + state.cards_left(seat))

    def rewards(self, state: S, start: S) -> list[float] | None:
        """A playout that drags on is judged by the cards left."""
        if state.result is None and state.turns - start.turns >= LONGEST_PLAYOUT:
            shares = [self.share(state, seat) for seat in range(state.players)]
            return [share / sum(shares) for share in shares]
        rewards = super().rewards(state, start)
        return None if rewards is None else list(rewards)


class CoveringTactics(SheddingTactics[Covering]):
    def liking(self, state: Covering, move: Any) -> float:
        """Shed the longest suit, to keep an answer to each, and best one that the next player is known to lack."""
        if not isinstance(move, Card) or not state.lays_freely:
            return 0
        lacked = state.lacks[state.after(state.to_move)]
        return sum(card.suit is move.suit for card in state.hand) + 3 * (move in lacked)


class BagpiperTactics(SheddingTactics[Bagpiper]):
    def liking(self, state: Bagpiper, move: Any) -> float:
        """Low cards go first and trumps last; the longest suit makes the best trump."""
        if isinstance(move, Card):
            return -0.5 * (move.rank - Rank.SEVEN) - 4 * (move.suit is state.trumps[state.to_move])
        if move in NAMINGS:
            return sum(card.suit is NAMINGS[move] for card in state.hand)
        return -10 if move == TAKE else 0


class QuickPrsiTactics(MatchingTactics):
    def liking(self, state: Prsi, move: Any) -> float:
        """The more cards the better, but the last svršek stays for the finish."""
        if not isinstance(move, Lay):
            return -20
        if len(move.cards) == len(state.hands[state.to_move]):
            return 20
        if move.card.rank is not Rank.QUEEN:
            return super().liking(state, move) + 2 * len(move.under)
        return super().liking(state, move) - 20 * self._spends_last_svrsek(state, move)

    @staticmethod
    def _spends_last_svrsek(state: Prsi, lay: Lay) -> bool:
        rest = [card.rank for card in state.hands[state.to_move] if card not in lay.cards]
        return lay.card.rank is Rank.QUEEN and bool(rest) and Rank.QUEEN not in rest

    def temptation(self, state: Prsi, move: Any) -> float:
        """Even a beginner knows that the game cannot end without a svršek, but does not look at what can follow."""
        return -10 if self._spends_last_svrsek(state, move) else super().temptation(state, move)


class ChainTactics(SheddingTactics[CardDominoes]):
    def liking(self, state: CardDominoes, move: Any) -> float:
        if not isinstance(move, Card):
            return 0
        return sum(card.rank in NEIGHBOURS[move.rank] for card in state.hand)


class RowTactics(SheddingTactics[RowBuilding]):
    def liking(self, state: RowBuilding, move: Any) -> float:
        """Open the way to one's own far cards, and to as few of the others' as can be."""
        if not isinstance(move, Card):
            return 0
        ranks = [card.rank for card in state.hand if card.suit is move.suit]
        down = move.rank - ranks[0] - 0.4 * (move.rank - Rank.TWO)
        up = ranks[-1] - move.rank - 0.4 * (Rank.ACE - move.rank)
        if move.suit not in state.ends:
            return down + up
        return down if move.rank == state.ends[move.suit][0] else up


class OldMaidTactics(Tactics[OldMaid, Any]):
    def choose(self, state: OldMaid, thinking: Thinking) -> Any:
        """The card goes to the opponent nearest to winning, unless the easy level overlooks it."""
        assert state.turned
        takers = state.takers(state.turned)
        if thinking.level is Level.EASY and thinking.rng.random() < SLIPS:
            return thinking.rng.choice(list(takers))
        return min(takers, key=lambda pick: (takers[pick] == state.to_move, state.cards_left(takers[pick])))
