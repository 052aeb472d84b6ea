"""Guesses at the hands of poker as they will end, and what the betting and the draw say of them."""

import random
from bisect import bisect
from collections.abc import Sequence
from math import exp, prod
from typing import NamedTuple

from bonaparte_tui.games.cards.poker.common.betting import Poker, Wager
from bonaparte_tui.games.cards.poker.common.ladder import Kind, Strength
from bonaparte_tui.games.cards.poker.high_low_poker import HIGH_LOW
from bonaparte_tui.games.cards.poker.poker import DrawPoker
from bonaparte_tui.games.cards.poker.stud_poker import Stud
from bonaparte_tui.kit.cards import Card, Rank

LOW = 9  # the highest card worth keeping for the low half
# A hand's confidence is the share of the mover's possible hands that it beats.
BETTING, PER_CHIP, RAISING, SUREST = 0.6, 0.02, 0.1, 0.92  # the confidence that a bet shows
CAUTION = 0.12  # by how much a caller's confidence exceeds the pot odds
VAGUENESS = 0.06  # of these limits
USUAL_RAISES, BENEFIT_OF_DOUBT = 0.3, 4  # a sound player's share of turns, and for how many turns it is presumed
BLUFFING, TRAPPING, ODD_DRAW = 0.08, 0.3, 0.05  # how likely each is, against the straightforward play


def kept(state: Poker, hand: Sequence[Card]) -> list[Card]:
    """What a sound player holds on to in the draw."""
    if state.strength_of(hand).kind >= Kind.CORNER_STRAIGHT:
        return list(hand)
    jokers = [card for card in hand if card.is_joker]
    plain = sorted((card for card in hand if not card.is_joker), key=lambda card: card.rank)
    ranks, suits = [card.rank for card in plain], [card.suit for card in plain]
    if grouped := [card for card in plain if ranks.count(card.rank) > 1]:
        return grouped + jokers
    if state.rules is HIGH_LOW and len(low := [card for card in plain if card.rank <= LOW]) > 2:
        return low
    if not jokers:
        if flush := [card for card in plain if suits.count(card.suit) == 4]:
            return flush
        for run in plain[1:], plain[:-1]:
            if run[-1].rank - run[0].rank == 3 and run[-1].rank is not Rank.ACE:
                return run
    return [plain[-1], *jokers]


class Guess(NamedTuple):
    dealt: list[Card]
    changed: int
    now: list[Card]
    end: Strength


class Suspect(NamedTuple):
    """A hand that a rival may hold."""

    confidence: float
    end: Strength


class Dealing:
    """Each hand is guessed by itself, so two guesses may share a card."""

    def __init__(self, state: Poker, rng: random.Random) -> None:
        self._state, self._rng, self._unseen = state, rng, sorted(state.secrets(state.to_move))
        self._open = {seat: [card for card in state.hands[seat] if card in state.shown] for seat in state.live}

    def guess(self, seat: int, *, from_outside: bool = True) -> Guess:
        state, size = self._state, len(self._state.hands[seat])
        known = self._open[seat] if from_outside else state.hands[seat]
        if isinstance(state, Stud):
            whole = known + self._rng.sample(self._unseen, sum(map(sum, state.streets)) - len(known))
            return Guess(whole[:size], 0, whole[:size], state.strength_of(whole))
        if known and state.rounds:
            return Guess(known, 0, known, state.strength_of(known))
        cards = known + self._rng.sample(self._unseen, 2 * size - len(known))
        dealt, held = cards[:size], kept(state, cards[:size])
        drawn = held + cards[size + len(held) :]
        return Guess(dealt, size - len(held), drawn if state.rounds else dealt, state.strength_of(drawn))


def calling_confidence(pot: int, price: int) -> float:
    return price / (pot + price) + CAUTION


def suspects(
    state: Poker, seat: int, guesses: Sequence[Guess], feared: Sequence[Strength], rng: random.Random
) -> list[Suspect]:
    """As many as there are `guesses`, drawn by how well they explain the play. `feared` is sorted."""
    wagers = [wager for wager in state.wagers if wager.seat == seat]
    has_opened = any(wager.raised and not wager.called and not wager.round for wager in wagers)
    changed = state.changed.get(seat) if isinstance(state, DrawPoker) else None
    found, weights, wildness = [], [], _wildness(state, seat)
    for guess in guesses:
        confidence = bisect(feared, state.strength_of(guess.now)) / len(feared)
        if state.rules is HIGH_LOW:
            confidence = abs(2 * confidence - 1)
        # An earlier round spoke of fewer or other cards.
        weight = prod(
            _likelihood(wager, confidence, wildness) ** (1 if wager.round == state.rounds else 0.5) for wager in wagers
        )
        is_odd = changed not in (None, guess.changed) or (has_opened and not state.is_opener(guess.dealt))
        found.append(Suspect(confidence, guess.end))
        weights.append(weight * ODD_DRAW**is_odd)
    return rng.choices(found, weights, k=len(found))


def _wildness(state: Poker, seat: int) -> float:
    """How often a seat bets whatever it holds, to judge by the match so far."""
    excess = state.times_raised[seat] - USUAL_RAISES * state.times_asked[seat]
    return max(excess / (1 - USUAL_RAISES) / (state.times_asked[seat] + BENEFIT_OF_DOUBT), BLUFFING)


def _likelihood(wager: Wager, confidence: float, wildness: float) -> float:
    def above(limit: float) -> float:
        return 1 / (1 + exp((limit - confidence) / VAGUENESS))

    if wager.raised:
        shown = min(BETTING + PER_CHIP * wager.raised + RAISING * bool(wager.called), SUREST)
        return wildness + (1 - wildness) * above(shown)
    if wager.called:
        return wildness + (1 - wildness) * above(calling_confidence(wager.pot, wager.called))
    return 1 - (1 - TRAPPING) * above(BETTING)
