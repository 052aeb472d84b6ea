"""When bots pay, fold and raise for a pot."""

import random
from contextlib import suppress
from statistics import fmean

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.cards.bots.wagers import by_chips, preferring
from bonaparte_tui.games.cards.stakes.common.pots import FOLD, PAY, SHOW, PayOrFold
from bonaparte_tui.games.cards.stakes.ferbl import Ferbl
from bonaparte_tui.search.analysis import Analysis, Choice
from bonaparte_tui.search.tactics import Tactics
from bonaparte_tui.search.thinking import OutOfTime, Thinking

SAMPLES = {Level.EASY: 6, Level.MEDIUM: 60, Level.HARD: 2000}  # a few samples make for plausible slips
CURIOSITY = {Level.EASY: 1.7, Level.MEDIUM: 1.3, Level.HARD: 1.0}  # to see the rest of a hand


SMALL_RAISE, BLUFFS = 2, 0.08
QUOTED_SAMPLES = 500  # for odds that are given to the nearest five per cent


def _beats_one(state: PayOrFold, thinking: Thinking) -> float:
    """How often the hand, once it is complete, beats a random one."""
    hand, unseen = state.hands[state.to_move], sorted(state.secrets(state.to_move))
    results: list[float] = []
    with suppress(OutOfTime):
        while len(results) < SAMPLES[thinking.level]:
            cards = thinking.rng.sample(unseen, 2 * state.hand_size - len(hand))
            mine, theirs = state.strength([*hand, *cards[state.hand_size :]]), state.strength(cards[: state.hand_size])
            results.append((mine > theirs) + (mine == theirs) / 2)
            thinking.spend()
    return fmean(results)


class PayOrFoldTactics(Tactics[PayOrFold, str]):
    def analyse(self, state: PayOrFold, thinking: Thinking) -> Analysis[str]:
        odds = _beats_one(state, thinking)
        gains = self.gains(state, odds, thinking.level)
        may_bluff = isinstance(state, Ferbl) and not state.waiting and not state.raises and len(state.live) == 2
        if may_bluff and thinking.level is Level.HARD and not thinking.is_thorough and thinking.rng.random() < BLUFFS:
            gains = preferring(state.moves()[-1], gains)
        return by_chips(gains, state.chips.pot, beats=odds)

    def gains(self, state: PayOrFold, odds: float, level: Level) -> dict[str, float]:
        """In chips over folding, for a hand with these `odds` of beating a random one."""
        rivals, pot = len(state.live) - 1, state.chips.pot
        raises = state.raises if isinstance(state, Ferbl) else 0
        if len(state.hands[state.to_move]) < state.hand_size:
            # Rivals' hands are all set against the same unknown cards of ours, so the odds do not simply multiply.
            chance = (odds / (odds + rivals * (1 - odds)) if rivals else 1) * CURIOSITY[level]
        else:
            chance = odds ** (rivals + raises / 2)
        if state.waiting:
            paying = chance * (pot + state.stake * len(state.waiting)) - state.stake
            return {PAY: paying, FOLD: 0}
        # Only good hands pay a raise, and only very good ones a great raise, so each needs more than a fair share.
        edge, gains = chance - 0.25 - 0.7 / (rivals + 1), {SHOW: chance * pot}
        for step in map(int, state.moves()[1:]):
            added = (state.stake + min(step, SMALL_RAISE)) * edge + max(step - SMALL_RAISE, 0) * (chance - 0.75)
            gains[str(step)] = chance * pot + (rivals + 1) * added
        return gains

    def motive(self, state: PayOrFold, choice: Choice[str]) -> Message:
        if choice.move == PAY and len(state.live) == 1:
            return msg("stakes.why.alone")
        odds = _beats_one(state, Thinking(Level.HARD, random.Random(0), effort=QUOTED_SAMPLES))
        verb, count = (
            ("raise", state.stake + int(choice.move)) if choice.move.isdecimal() else (choice.move, state.stake)
        )
        return msg(f"stakes.why.{verb}", count=count, pot=state.chips.pot, percent=5 * round(20 * odds))
