"""How a bot plays poker: it estimates its share of the pot by dealing the hand out, and bets on that."""

import random
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from bonaparte_tui.engine.tactics import Level, OutOfTime, Tactics, Thinking
from bonaparte_tui.games.cards.poker.betting import FOLD, RAISE, Poker
from bonaparte_tui.games.cards.poker.ladder import Kind
from bonaparte_tui.games.cards.poker.variants import DrawPoker, HighLow, Stud, draw_text
from bonaparte_tui.kit.cards import Card

SAMPLES = {Level.EASY: 6, Level.MEDIUM: 40, Level.HARD: 400}
BLUFFS = {Level.EASY: 0.0, Level.MEDIUM: 0.05, Level.HARD: 0.08}
RESPECT = {Level.EASY: 0.0, Level.MEDIUM: 0.2, Level.HARD: 0.35}  # for each bet of the deal, when one must be called
LOW = 9  # the highest card worth keeping for the low half


def kept(state: Poker, hand: Sequence[Card]) -> list[Card]:
    """What a sound player holds on to in the draw."""
    if state.strength_of(hand).kind >= Kind.CORNER_STRAIGHT:
        return list(hand)
    ranks, suits = Counter(card.rank for card in hand), Counter(card.suit for card in hand)
    jokers = [card for card in hand if card.is_joker]
    if grouped := [card for card in hand if ranks[card.rank] > 1 and not card.is_joker]:
        return grouped + jokers
    if isinstance(state, HighLow) and len(low := [card for card in hand if card.rank <= LOW]) > 2:
        return low
    if not jokers and max(suits.values()) == 4:
        return [card for card in hand if suits[card.suit] == 4]
    return [max((card for card in hand if not card.is_joker), key=lambda card: card.rank), *jokers]


def _share(state: Poker, unseen: list[Card], rng: random.Random) -> float:
    """The mover's share of the pot in one guess at the hands as they will end."""
    me, pack = state.to_move, rng.sample(unseen, len(unseen))
    size = sum(map(sum, state.streets)) if isinstance(state, Stud) else 5
    hands = {}
    for seat in state.live:
        hand = [card for card in state.hands[seat] if seat == me or card in state.shown]
        hands[seat] = hand + [pack.pop() for _ in range(size - len(hand))]
    if isinstance(state, DrawPoker) and state.rounds == 0:
        for seat, hand in hands.items():
            held = kept(state, hand)
            hands[seat] = held + rng.sample(pack, size - len(held))
    parts = state.claims(2, {seat: state.strength_of(hand) for seat, hand in hands.items()})
    return sum(part / 2 / len(winners) for _, part, winners in parts if me in winners)


class PokerTactics(Tactics[Poker, str]):
    def choose(self, state: Poker, thinking: Thinking) -> str:
        hand, level, rng = state.hands[state.to_move], thinking.level, thinking.rng
        if not state.waiting:
            held = kept(state, hand)
            return draw_text([card for card in hand if card not in held])
        if isinstance(state, HighLow) and len(state.live) == 2:
            # A showdown of two always splits the pot, so a bet risks nothing and a fold gives half away.
            bets = state.raises() if level is Level.HARD and not state.bets else ()
            return f"{RAISE}:{bets[0]}" if bets else state.moves()[0]
        unseen = sorted(state.secrets(state.to_move))
        shares = [_share(state, unseen, rng)]
        with suppress(OutOfTime):
            while len(shares) < SAMPLES[level]:
                thinking.spend()
                shares.append(_share(state, unseen, rng))
        share = (sum(shares) / len(shares)) ** (1 + RESPECT[level] * state.bets_in_deal * bool(state.to_call))
        fair = 1 / len(state.live)
        best = 0.5 + fair / 2 if isinstance(state, HighLow) else 1
        edge = (share - fair) / (best - fair)
        if (amounts := state.raises()) and edge > 0.25 * (1 + state.bets):
            return f"{RAISE}:{amounts[min(int(edge * rng.uniform(3, 9)), len(amounts) - 1)]}"
        if amounts and not state.bets and rng.random() < BLUFFS[level]:
            return f"{RAISE}:{rng.choice(amounts)}"
        at_stake = state.chips.pot + sum(state.chips.stakes) + state.to_call
        return state.moves()[0] if share * at_stake >= state.to_call else FOLD
