"""When a bot at Šestašedesát closes, and how it searches the end."""

import random
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.cards.bots.guesser import Guesser
from bonaparte_tui.games.cards.bots.trick_reasons import hand_strength
from bonaparte_tui.games.cards.common.tricks import Move
from bonaparte_tui.games.cards.marriage.bots.sestasedesat_playout import BITS, Position, SixtySixPlayout
from bonaparte_tui.games.cards.marriage.bots.tactics import MarriageTactics, held_in, is_top
from bonaparte_tui.games.cards.marriage.common.marriages import GOAL
from bonaparte_tui.games.cards.marriage.sestasedesat import CLOSE, SWAP, SixtySix
from bonaparte_tui.kit.cards import Card, Rank
from bonaparte_tui.search.analysis import Analysis, Choice, Proof, after, clipped
from bonaparte_tui.search.monte_carlo import monte_carlo
from bonaparte_tui.search.thinking import OutOfTime, Thinking

SOLVED_WHEN_CLOSED, CLOSED_GUESSES = 4, 200  # cards in a hand, and guesses solved


class SixtySixTactics(MarriageTactics[SixtySix]):
    big_lead = 3

    def by_feel(self, state: SixtySix, moves: Sequence[Any], rng: random.Random) -> Any:
        return self.impulse(state, [move for move in moves if move != CLOSE], rng)

    def best_in_the_open(self, state: SixtySix, moves: Sequence[Any], thinking: Thinking) -> Analysis[Any]:
        return (super().best_in_the_open if state.by_the_box else self.simulated)(state, moves, thinking)

    def simulated(self, state: SixtySix, moves: Sequence[Any], thinking: Thinking) -> Analysis[Any]:
        if state.by_the_box:
            return super().simulated(state, moves, thinking)
        guesser, playout = Guesser(state, BITS, thinking.rng), SixtySixPlayout(state)
        # While cards are hidden, many rough guesses are worth more than a few exact ones.
        is_small = not state.stock or len(state.hands[state.to_move]) <= SOLVED_WHEN_CLOSED
        is_exact = thinking.level is Level.HARD and not state.is_open and is_small

        def worth(start: Position, move: Move) -> float:
            points = playout.solved(start, move, thinking.spend) if is_exact else playout.played_out(start, move)
            lead = points / self.big_lead / 2
            return 0.5 + (lead if state.target else 0.2 * lead + 0.4 * ((points > 0) - (points < 0)))

        def play_out(moves: Sequence[Move]) -> list[float]:
            start = playout.position(*guesser.guess())
            return [worth(start, move) for move in moves]

        head_starts = self.head_starts(state, moves)
        if not is_exact:
            found = monte_carlo(head_starts, play_out, thinking)
            swap = found.find(SWAP)  # it is free, and leaves every other move open
            others = (choice for choice in found.choices if choice is not swap)
            return Analysis([found.best._replace(move=SWAP), *others]) if swap else found
        if not state.stock:
            with suppress(OutOfTime):
                return Analysis.of(dict(zip(moves, play_out(moves), strict=True)), clipped, lambda _: Proof())
        # Exact results need no help from rules of thumb, except between equals.
        head_starts = {move: start / 100 for move, start in head_starts.items()}
        return monte_carlo(head_starts, play_out, thinking, {Level.HARD: CLOSED_GUESSES})

    def shortlist(self, state: SixtySix, actions: Sequence[Move]) -> Sequence[Move]:
        return [SWAP] if SWAP in actions else super().shortlist(state, actions)

    def liking_for_call(self, state: SixtySix, call: Any) -> float:
        if call != CLOSE:
            return super().liking_for_call(state, call)
        trumps = held_in(state, state.trump)
        if len(trumps) < 2 or not any(is_top(state, card) for card in trumps):
            return -4
        sure = sum(state.worth(card) + 2 for card in state.hands[state.to_move] if is_top(state, card))
        called = max((state.marriage_worth(card.suit) for card in state.weddings().values()), default=0)
        return 5 if state.deal_points()[state.to_move] + sure + called >= GOAL else -2

    def liking_for_card(self, state: SixtySix, card: Card) -> float:
        if not state.duties and not state.trick:
            # Any lead can be trumped while the stock is open, so it should be a cheap one.
            return -self.power(state, card) - self.point * state.worth(card) - (card.rank in (Rank.KING, Rank.QUEEN))
        return super().liking_for_card(state, card)

    def motive(self, state: SixtySix, choice: Choice[Any]) -> Message:
        if state.result:
            return super().motive(state, choice)
        seat = state.to_move
        if (total := after(state, choice.move).deal_points()[seat]) >= GOAL:
            return msg("sestasedesat.why.goes_out", count=total)
        if choice.move == CLOSE:
            return msg("sestasedesat.why.closes", count=GOAL - total, strength=hand_strength(state))
        if choice.move == SWAP:
            return msg("sestasedesat.why.swaps", card=state.pile[-1])
        return super().motive(state, choice)
