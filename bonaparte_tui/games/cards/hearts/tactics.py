"""The bots' rules of thumb for ducking tricks and for taking them."""

from collections.abc import Sequence
from typing import Any

from bonaparte_tui.engine.tactics import Level, Thinking
from bonaparte_tui.games.cards.guesser import Guesser
from bonaparte_tui.games.cards.hearts.avoiding import Avoiding, PassingThree
from bonaparte_tui.games.cards.hearts.counted import Counted
from bonaparte_tui.games.cards.hearts.five_games import ROWS, FiveGames
from bonaparte_tui.games.cards.hearts.playout import HeartsPlayout
from bonaparte_tui.games.cards.hearts.trumping import STAY, Cvik
from bonaparte_tui.games.cards.tricks.tactics import TrickTactics, strength
from bonaparte_tui.games.cards.tricks.tricks import TrickGame
from bonaparte_tui.games.cards.tricks.turned import Discard
from bonaparte_tui.games.guessing import Dealer
from bonaparte_tui.games.trials import best_of_trials
from bonaparte_tui.kit.cards import Card, Rank


class CountingTactics(TrickTactics):
    def rewards(self, state: TrickGame[Any], start: TrickGame[Any]) -> Sequence[float] | None:
        """Where points are carried on, the margin is all that counts."""
        assert isinstance(state, Counted)
        if state.result is None or not state.adds_up:
            return super().rewards(state, start)
        scores, sign = state.result.scores, -1 if state.fewest_win else 1
        mean, spread = sum(scores) / len(scores), max(sum(map(abs, scores)), 1)
        return [0.5 + sign * (score - mean) / spread for score in scores]

    def share(self, state: TrickGame[Any], seat: int) -> float:
        assert isinstance(state, Counted)
        return 1 - state.share_of_points(seat) if state.fewest_win else state.share_of_points(seat)

    def liking(self, state: TrickGame[Any], move: Any) -> float:
        if isinstance(move, Discard):
            return 4 * sum(0.7 - strength(state, card) for card in move.cards)
        return super().liking(state, move)

    def liking_for_call(self, state: TrickGame[Any], call: str) -> float:
        if isinstance(state, Cvik) and call == STAY:
            return 4 * (max(strength(state, card) for card in state.hands[state.to_move]) - 1)
        return super().liking_for_call(state, call)


class AvoidingTactics(CountingTactics):
    def choose(self, state: TrickGame[Any], thinking: Thinking) -> Any:
        if isinstance(state.actions()[0], Discard):
            return self.habit(state, state.actions(), thinking.rng)
        return super().choose(state, thinking)

    def liking(self, state: TrickGame[Any], move: Any) -> float:
        assert isinstance(state, Avoiding)
        if isinstance(move, Discard):
            return sum(self._relief(state, card) for card in move.cards)
        if isinstance(state, FiveGames) and state.deal_number == ROWS:
            return self._opens(state, move)
        power = strength(state, move)
        at_stake = state.trick_harm + state.harm(move) + sum(state.harm(play.card) for play in state.trick)
        if state.best and not state.beats(move, state.best.card):
            return self._relief(state, move)
        if at_stake < 0:
            return 3 * power
        is_last = len(state.trick) == state.players - 1
        return (power if is_last else -2 * power) - min(at_stake, 8) / 2

    def temptation(self, state: TrickGame[Any], move: Any) -> float:
        """A beginner plays low and is left with the high cards, but does give away one that costs."""
        assert isinstance(state, Avoiding)
        if (
            not isinstance(move, Card)
            or state.trick_harm < 0
            or (isinstance(state, FiveGames) and state.deal_number == ROWS)
        ):
            return self.liking(state, move) / 2
        if state.trick and move.suit is not state.trick[0].card.suit:
            return state.harm(move) + strength(state, move)
        return -5 * strength(state, move)

    @staticmethod
    def _relief(state: Avoiding[Any], card: Card) -> float:
        """Of being rid of a card without taking a trick with it."""
        return 2 * strength(state, card) * (1 if state.trick_harm >= 0 else -1) + min(state.harm(card), 8) / 2

    @staticmethod
    def _opens(state: FiveGames, card: Card) -> float:
        """A card is best laid when one's own cards wait beyond it."""
        beyond = (own.rank for own in state.hands[state.to_move] if own.suit is card.suit and own != card)
        low = card.rank < Rank.NINE
        return sum(abs(rank - card.rank) for rank in beyond if card.rank is Rank.NINE or (rank < card.rank) == low) / 2


class PassingTactics(AvoidingTactics):
    usual_swing = 26  # points

    def choose(self, state: TrickGame[Any], thinking: Thinking) -> Any:
        assert isinstance(state, PassingThree)
        if state.is_passing and thinking.level is Level.HARD:
            return self._best_pass(state, thinking)
        return super().choose(state, thinking)

    def _best_pass(self, state: PassingThree, thinking: Thinking) -> Discard:
        """Tries the three worst cards against clearing each suit, with and without the dear cards going first."""
        start, seat = state.copy(), state.to_move
        start.to_move = (state.deal_number - 1) % state.players
        playout = HeartsPlayout(start)
        hand, unseen = playout.bits.of(state.hands[seat]), playout.bits.of(state.secrets(seat))
        dealer = Dealer(unseen, [[0] * hand.bit_count()] * (state.players - 1), thinking.rng)
        kept = hand & ~playout.dear
        passes = [playout.worst_three(hand), playout.worst_three(kept)]
        for suit in playout.suits:
            passes += [playout.worst_three(hand, suit | playout.dear), playout.worst_three(hand, suit & kept)]

        def trial(passes: Sequence[int]) -> list[float]:
            hands = list(map(sum, dealer.deal()))
            hands.insert(seat, hand)
            given, values = list(map(playout.worst_three, hands)), []
            for own in passes:
                given[seat] = own
                after = [cards ^ given[at] | given[state.after(at)] for at, cards in enumerate(hands)]
                values.append(playout.lead_of(seat, playout.played_out(after)) / self.usual_swing)
            return values

        best = best_of_trials(dict.fromkeys(passes, 0.0), trial, thinking)
        return Discard(tuple(sorted(playout.bits.things(best))))

    def best_by_trial(self, state: TrickGame[Any], moves: Sequence[Any], thinking: Thinking) -> Any:
        assert isinstance(state, PassingThree)
        playout = HeartsPlayout(state)
        guesser = Guesser(state, playout.bits, thinking.rng)

        def trial(cards: Sequence[Card]) -> list[float]:
            hands, _ = guesser.guess()
            deals = (playout.played_out(hands, playout.bits.bit[card]) for card in cards)
            return [playout.lead_of(state.to_move, taken) / self.usual_swing for taken in deals]

        return best_of_trials(self.head_starts(state, moves), trial, thinking)
