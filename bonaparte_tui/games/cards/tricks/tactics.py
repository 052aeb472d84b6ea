"""The bots' rules of thumb in the trick games."""

from typing import Any

from bonaparte_tui.engine.tactics import Level, Thinking
from bonaparte_tui.games.cards.trial_tactics import TrialTactics
from bonaparte_tui.games.cards.tricks.commando import TAKE
from bonaparte_tui.games.cards.tricks.seven_up import INSIST, STAND
from bonaparte_tui.games.cards.tricks.tricks import TrickGame
from bonaparte_tui.games.cards.tricks.turned import Discard
from bonaparte_tui.kit.cards import Card, Rank


def strength(state: TrickGame[Any], card: Card) -> float:
    """From 0 to 1 in a plain suit, and one more in trumps."""
    if card == state.top_trump:
        return 2.1
    below_top = len(state.order) - 1 - state.order.index(card.rank)
    return 1 - below_top * 4 / max(len(state.pack), 32) + (card.suit is state.trump)


def greed(state: TrickGame[Any], card: Card) -> float:
    """A beginner cashes aces at once and takes every trick that is there to take, a partner's too."""
    power = strength(state, card)
    if state.best is None:
        return 3 * power if card.suit is not state.trump else power
    return 5 - power if state.beats(card, state.best.card) else -3 * power


class TrickTactics(TrialTactics[TrickGame[Any]]):
    """Takes a trick as cheaply as it can, and otherwise throws what it will miss least."""

    def choose(self, state: TrickGame[Any], thinking: Thinking) -> Any:
        if thinking.level is Level.EASY:
            return self.impulse(state, state.actions(), thinking.rng)
        return super().choose(state, thinking)

    def liking(self, state: TrickGame[Any], move: Any) -> float:
        if isinstance(move, Discard):
            return -3 * sum(strength(state, card) for card in move.cards)
        if not isinstance(move, Card):
            return self.liking_for_call(state, move)
        power, points = strength(state, move), min(state.worth(move), 5) / 2
        if state.best is None:
            return 1.5 if move.rank is Rank.ACE else -power - points
        if state.allied(state.to_move, state.best.seat):
            return points - 2 * power
        if not state.beats(move, state.best.card):
            return -power - points
        is_safe = len(state.trick) == state.trick_size - 1 or move.rank is Rank.ACE
        return 1 + points - power if is_safe else 0.5 - power / 2

    def temptation(self, state: TrickGame[Any], move: Any) -> float:
        return greed(state, move) if isinstance(move, Card) else self.liking(state, move)

    def liking_for_call(self, state: TrickGame[Any], call: str) -> float:
        trumps = sum(card.suit is state.trump for card in state.hands[state.to_move])
        return {TAKE: 1, STAND: trumps - 1, INSIST: trumps - 2.5}.get(call, 0)

    def share(self, state: TrickGame[Any], seat: int) -> float:
        return state.share_of_points(seat)


class LastTrickTactics(TrickTactics):
    def liking(self, state: TrickGame[Any], move: Any) -> float:
        return -2 * strength(state, move) if isinstance(move, Card) else 0

    def temptation(self, state: TrickGame[Any], move: Any) -> float:
        """A beginner keeps the high cards too, but hardly tells a king from a ten."""
        return self.liking(state, move) / 2
