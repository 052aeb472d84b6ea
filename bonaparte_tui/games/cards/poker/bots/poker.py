"""How bots play poker. Easy calls too much, medium bets on its share of the pot, and hard reads its rivals."""

import random
from collections.abc import Sequence
from contextlib import suppress
from statistics import fmean

from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.cards.bots.wagers import by_chips, preferring
from bonaparte_tui.games.cards.poker.bots.reading import Dealing, Guess, calling_confidence, kept, suspects
from bonaparte_tui.games.cards.poker.bots.reasons import held_after, why_draw, why_wager
from bonaparte_tui.games.cards.poker.common.betting import FOLD, RAISE, Poker
from bonaparte_tui.games.cards.poker.common.ladder import Strength
from bonaparte_tui.games.cards.poker.high_low_poker import HIGH_LOW
from bonaparte_tui.games.cards.poker.poker import draw_text
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.search.analysis import Analysis, Choice, Figures
from bonaparte_tui.search.monte_carlo import monte_carlo
from bonaparte_tui.search.tactics import Tactics
from bonaparte_tui.search.thinking import OutOfTime, Thinking

SAMPLES = {Level.EASY: 6, Level.MEDIUM: 40, Level.HARD: 1000}
DEALING_TIME = 0.5  # the share of its time that a bot guesses for; the rest goes on reading
HOPE, TIMID_BETS = 0.25, 3  # what the easy level adds to its share when it has to call, and the most that it bets
RESPECT = 0.2  # the medium level's, for each bet of the deal, when one must be called
BLUFFS = 0.05
SIZES = (1, 2, 4, 7, 10)  # the bets that the hard level weighs
RISK = 0.06  # of each chip bet, for the raise that may answer it
BOOK_DRAW = 0.9  # its head start, in pots won


def _wager(state: Poker, amount: int) -> str:
    return f"{RAISE}:{amount}" if amount else state.moves()[0]


def _share(state: Poker, hands: dict[int, Strength]) -> float:
    parts = state.rules.claims(2, hands)
    return sum(part / 2 / len(winners) for _, part, winners in parts if state.to_move in winners)


class PokerTactics(Tactics[Poker, str]):
    def analyse(self, state: Poker, thinking: Thinking) -> Analysis[str]:
        level = thinking.level
        if not state.waiting:
            return self._drawing(state, thinking)
        if state.rules is HIGH_LOW and len(state.live) == 2:
            # A showdown of two always splits the pot, so a bet risks nothing and a fold gives half away.
            gains = dict.fromkeys(state.moves(), (state.at_stake - state.to_call) / 2) | {FOLD: 0}
            bets = state.raises() if level is Level.HARD and not state.bets else ()
            return by_chips(preferring(_wager(state, bets[0]), gains) if bets else gains, state.at_stake, share=0.5)
        deals: list[dict[int, Guess]] = []
        dealing, feared = Dealing(state, thinking.rng), []
        with suppress(OutOfTime):
            while not deals or (len(deals) < SAMPLES[level] and thinking.used() < DEALING_TIME):
                deals.append({seat: dealing.guess(seat, from_outside=seat != state.to_move) for seat in state.live})
                if level is Level.HARD or thinking.is_thorough:
                    feared.append(state.strength_of(dealing.guess(state.to_move).now))
                thinking.spend()
        if feared:
            return self._by_reading(state, deals, sorted(feared), thinking)
        share = fmean(_share(state, {seat: guess.end for seat, guess in deal.items()}) for deal in deals)
        return self._by_share(state, share, thinking)

    def motive(self, state: Poker, choice: Choice[str]) -> Message:
        if not state.waiting:
            return why_draw(state, choice.move)
        evidence = (
            choice.evidence or self.analyse(state, Thinking(Level.HARD, random.Random(0), effort=200)).best.evidence
        )
        assert isinstance(evidence, Figures)
        return why_wager(state, choice.move, evidence.of["share"])

    def _drawing(self, state: Poker, thinking: Thinking) -> Analysis[str]:
        """Bots draw by the book. For a person, other draws are set against that by their share of the pot."""
        me, rng, thrown = state.to_move, thinking.rng, self._thrown(state, thinking.level)
        if not thinking.is_thorough:
            return Analysis.even([draw_text(thrown)])
        hand, dealing, unseen = state.hands[me], Dealing(state, rng), sorted(state.secrets(me))
        near = [draw_text([other for other in hand if (other in thrown) != (other == card)]) for card in hand]
        held = {move: held_after(hand, move) for move in (draw_text(thrown), *near, *thinking.also)}

        def play_out(moves: Sequence[str]) -> list[float]:
            rivals, new = {seat: dealing.guess(seat).end for seat in state.live if seat != me}, rng.sample(unseen, 5)
            return [_share(state, rivals | {me: state.strength_of((held[move] + new)[:5])}) for move in moves]

        return monte_carlo(dict.fromkeys(held, 0.0) | {draw_text(thrown): BOOK_DRAW}, play_out, thinking)

    def _thrown(self, state: Poker, level: Level) -> list[Card]:
        """A beginner cannot part with the highest odd card."""
        hand = state.hands[state.to_move]
        held = kept(state, hand)
        thrown = sorted((card for card in hand if card not in held), key=lambda card: card.rank)
        return thrown[:-1] if level is Level.EASY and len(thrown) > 2 else thrown

    def _by_share(self, state: Poker, share: float, thinking: Thinking) -> Analysis[str]:
        rng, is_easy = thinking.rng, thinking.level is Level.EASY
        fair = 1 / len(state.live)
        best = 0.5 + fair / 2 if state.rules is HIGH_LOW else 1
        if state.to_call and not is_easy:
            most = max(share, 0.5) if state.rules is HIGH_LOW else 1  # a hand that is sure of its half fears no bet
            share = most * (share / most) ** (1 + RESPECT * sum(bool(wager.raised) for wager in state.wagers))
        edge = (share - fair) / (best - fair)
        amounts = state.raises()[: TIMID_BETS if is_easy else None]
        pot = state.at_stake + state.to_call
        gains = {_wager(state, 0): (share + HOPE * is_easy) * pot - state.to_call, FOLD: 0}
        if amounts and edge > 0.25 * (1 + state.bets):
            gains = preferring(_wager(state, amounts[min(int(edge * rng.uniform(3, 9)), len(amounts) - 1)]), gains)
        elif amounts and not state.bets and not is_easy and rng.random() < BLUFFS:
            gains = preferring(_wager(state, rng.choice(amounts)), gains)
        return by_chips(gains, state.at_stake, share=share)

    def _by_reading(
        self, state: Poker, deals: Sequence[dict[int, Guess]], feared: Sequence[Strength], thinking: Thinking
    ) -> Analysis[str]:
        """The chips that each move gains, if each rival calls with what is worth the price and no more is bet."""
        me, rng, stakes, purses = state.to_move, thinking.rng, state.chips.stakes, state.chips.purses
        rivals = {
            seat: suspects(state, seat, [deal[seat] for deal in deals], feared, rng)
            for seat in state.live
            if seat != me
        }
        shares: dict[tuple[int, ...], float] = {}

        def share(at: int, callers: list[int]) -> float:
            if (key := (at, *callers)) not in shares:
                shares[key] = _share(state, {me: deals[at][me].end} | {seat: rivals[seat][at].end for seat in callers})
            return shares[key]

        def gain(amount: int) -> float:
            paid = state.to_call + amount
            pot, total = state.at_stake + paid, 0.0
            prices = {seat: min(max(stakes[me] + paid - stakes[seat], 0), purses[seat]) for seat in rivals}
            limits = {seat: calling_confidence(pot, price) if price else 0 for seat, price in prices.items()}
            for at in range(len(deals)):
                callers = [seat for seat, hands in rivals.items() if hands[at].confidence >= limits[seat]]
                total += share(at, callers) * (pot + sum(prices[seat] for seat in callers))
            return total / len(deals) - paid - RISK * amount

        amounts = state.raises()
        weighed = [amount for amount in amounts if thinking.is_thorough or amount in (*SIZES, amounts[-1])]
        gains = {_wager(state, amount): gain(amount) for amount in (0, *weighed)} | {FOLD: 0}
        # Without a few great bluffs, a great bet would give the hand away.
        may_bluff = amounts and not state.bets and len(rivals) == 1 and not thinking.is_thorough
        if may_bluff and max(gains, key=gains.__getitem__) == _wager(state, 0) and rng.random() < BLUFFS / 2:
            gains = preferring(_wager(state, amounts[-1]), gains)
        return by_chips(gains, state.at_stake, share=fmean(share(at, list(rivals)) for at in range(len(deals))))
