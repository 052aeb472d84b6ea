"""How bots stake, draw and fold."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from bonaparte_tui.engine.tactics import Level, OutOfTime, Tactics, Thinking
from bonaparte_tui.games.cards.deal_tactics import DealTactics
from bonaparte_tui.games.cards.stakes.chip_game import BankGame
from bonaparte_tui.games.cards.stakes.pots import FOLD, PAY, REDEAL, SHOW, Baccarat, Ferbl, PayOrFold
from bonaparte_tui.games.cards.stakes.twenty_one import BUST, STAND, TwentyOne
from bonaparte_tui.games.cards.stakes.two_sides import TwoSides
from bonaparte_tui.games.cards.table import DRAW
from bonaparte_tui.kit.cards import Card

SAMPLES = {Level.EASY: 6, Level.MEDIUM: 60, Level.HARD: 2000}  # a few samples make for plausible slips
CURIOSITY = {Level.EASY: 1.7, Level.MEDIUM: 1.3, Level.HARD: 1.0}  # to see the rest of a hand
TRIES = 12  # to guess a hand of the right length


def average(sample: Callable[[], float], thinking: Thinking) -> float:
    total, count = sample(), 1
    with suppress(OutOfTime):
        while count < SAMPLES[thinking.level]:
            thinking.spend()
            total, count = total + sample(), count + 1
    return total / count


def lead(state: BankGame) -> int:
    """Over the richest rival, in chips."""
    return state.purses_before[state.to_move] - max(
        purse for seat, purse in enumerate(state.purses_before) if seat != state.to_move
    )


class BlindTactics(Tactics[Any, str]):
    """Where no pick is better than another."""

    def choose(self, state: Any, thinking: Thinking) -> str:
        return str(thinking.rng.choice(state.actions()))


class TwoSidesTactics(Tactics[TwoSides, str]):
    def choose(self, state: TwoSides, thinking: Thinking) -> str:
        """Every bet is fair, so all that a bot can do is sit on a lead and chase from behind."""
        moves = state.moves()
        if ":" not in moves[0] or thinking.level is Level.EASY:
            return thinking.rng.choice(moves)
        wanted = 1 if lead(state) > 0 else 10 if thinking.level is Level.HARD else 6
        return f"{thinking.rng.choice(state.sides)}:{min(wanted, len(state.stakes_open()))}"


class TwentyOneTactics(Tactics[TwentyOne, str]):
    def choose(self, state: TwentyOne, thinking: Thinking) -> str:
        hand, rng = state.hands[state.to_move], thinking.rng
        unseen = state.secrets(state.to_move)
        if state.must_stake:
            edge = average(lambda: self._gain(state, self._played(state, hand, unseen, rng), unseen, rng), thinking)
            stakes = state.stakes_open()
            if thinking.level is Level.HARD:
                return stakes[-1] if edge > (0.1 if lead(state) > 0 else -0.05) else stakes[0]
            return stakes[max(0, min(round(4 + 7 * edge), len(stakes) - 1))]
        if state.strength(hand) > state.limit:
            return STAND
        if state.total(hand) + max(state.values.values()) <= state.limit:
            return DRAW

        def profit_of_drawing() -> float:
            longer, seed = self._played(state, [*hand, rng.choice(unseen)], unseen, rng), rng.getrandbits(32)
            drawn, stood = (self._gain(state, mine, unseen, random.Random(seed)) for mine in (longer, hand))
            return drawn - stood

        profit = average(profit_of_drawing, thinking)
        return DRAW if profit > 0 or (profit == 0 and self._wants(state, hand)) else STAND

    @staticmethod
    def _wants(state: TwentyOne, hand: Sequence[Card]) -> bool:
        return state.total(hand) < 0.75 * state.limit

    def _played(self, state: TwentyOne, start: Sequence[Card], unseen: list[Card], rng: random.Random) -> list[Card]:
        hand = list(start)
        while len(hand) < state.dealt or (self._wants(state, hand) and len(hand) < len(state.pack)):
            hand.append(rng.choice(unseen))
        return hand

    def _gain(self, state: TwentyOne, hand: Sequence[Card], unseen: list[Card], rng: random.Random) -> float:
        """For each chip at stake, against hands that are played by rule of thumb."""
        mine = state.strength(hand)
        if state.to_move != state.dealer:
            return 1 if mine != BUST and mine > state.strength(self._played(state, [], unseen, rng)) else -1
        gain = 0
        for seat in state.punters:
            guesses = (self._played(state, [], unseen, rng) for _ in range(TRIES))
            guess = next((cards for cards in guesses if len(cards) == len(state.hands[seat])), state.hands[seat])
            gain += state.chips.stakes[seat] * (1 if mine >= state.strength(guess) else -1)
        return gain / sum(state.chips.stakes)


class PayOrFoldTactics(Tactics[PayOrFold, str]):
    def choose(self, state: PayOrFold, thinking: Thinking) -> str:
        rivals, rng = len(state.live) - 1, thinking.rng
        hand, unseen = state.hands[state.to_move], state.secrets(state.to_move)

        def beats_one() -> float:
            cards = rng.sample(unseen, 2 * state.hand_size - len(hand))
            mine, theirs = state.strength([*hand, *cards[state.hand_size :]]), state.strength(cards[: state.hand_size])
            return (mine > theirs) + (mine == theirs) / 2

        odds = average(beats_one, thinking)
        raises = state.raises if isinstance(state, Ferbl) else 0
        if len(hand) < state.hand_size:
            # Rivals' hands are all set against the same unknown cards of ours, so the odds do not simply multiply.
            chance = odds / (odds + rivals * (1 - odds)) if rivals else 1
        else:
            chance = odds ** (rivals + raises / 2)
        if state.waiting:
            chance *= CURIOSITY[thinking.level] if len(hand) < state.hand_size else 1
            return PAY if chance * (state.chips.pot + state.stake * len(state.waiting)) >= state.stake else FOLD
        steps = state.moves()[1:]
        is_bluff = thinking.level is Level.HARD and rivals == 1 and not raises and rng.random() < 0.08
        if steps and (is_bluff or chance > 0.25 + 0.7 / (rivals + 1)):
            return steps[-1] if is_bluff or chance > 0.75 else steps[min(1, len(steps) - 1)]
        return SHOW


class BaccaratTactics(DealTactics[Baccarat]):
    def choose(self, state: Baccarat, thinking: Thinking) -> Any:
        if thinking.level is Level.EASY:
            return SHOW if state.total(state.hands[state.to_move]) >= thinking.rng.randint(4, 8) else DRAW
        return self.best_by_trial(state, state.moves(), thinking)

    def liking(self, state: Baccarat, move: Any) -> float:
        return 2 * (state.total(state.hands[state.to_move]) - 5.5) if move == SHOW else -0.5 * (move == REDEAL)
