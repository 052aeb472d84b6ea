"""Bearing off in the fewest throws."""

import random
from collections import Counter
from math import sqrt
from typing import ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.backgammon.bots.race import race_length
from bonaparte_tui.games.backgammon.bots.reasons import end_of_turn, what_is_gained, whole_play, why_throw_for
from bonaparte_tui.games.backgammon.bots.whole_turn import by_best_end, plays_by_step
from bonaparte_tui.games.backgammon.common.rules import OFF, pips, side_of
from bonaparte_tui.games.backgammon.common.stepping import Action
from bonaparte_tui.games.backgammon.common.towers import BEAR_OFF
from bonaparte_tui.games.backgammon.doublet import TASKS, Doublets
from bonaparte_tui.search.analysis import Analysis, Choice, logistic
from bonaparte_tui.search.evaluation import WIN
from bonaparte_tui.search.tactics import Tactics
from bonaparte_tui.search.thinking import Thinking

STAGE, NUMBER = 55, 9  # in pips, roughly: a whole stage of towers, and each number still wanted in one
SPREAD = 0.5  # the lead that makes one logit, for the root of the pips that both have left
HALF_A_THROW = 4


class DoubletsTactics(Tactics[Doublets, Action]):
    impulsiveness: ClassVar = {Level.EASY: 1.0}

    def analyse(self, state: Doublets, thinking: Thinking) -> Analysis[Action]:
        if not state.dice:
            return Analysis.even(state.actions())
        ways, is_exact = plays_by_step(state.rules, state.board, state.dice), state.rules.exact_bearing_off
        left, stages = state.left[1 - state.to_move], BEAR_OFF - state.stages[1 - state.to_move]
        rival = race_length(side_of(Counter(TASKS[BEAR_OFF] if stages else left)), is_exact)
        rival += STAGE * (stages - 1) + NUMBER * len(left) if stages else 0
        spread = SPREAD * sqrt(rival + race_length(state.board[0], is_exact))
        leads = {
            end: WIN if state.rules.has_won(end[0]) else rival - race_length(end[0], is_exact) - HALF_A_THROW
            for plays in ways.values()
            for end in plays
        }
        return by_best_end(ways, leads, lambda lead: logistic(lead / spread))

    def beginner_move(self, state: Doublets, rng: random.Random) -> Action:
        """Takes off as many men as it can."""
        plays = {own: step for (own, _), step in state.rules.plays(state.board, state.dice).items() if step}
        return plays[max(plays, key=lambda own: (own[OFF], rng.random()))]

    def motive(self, state: Doublets, choice: Choice[Action]) -> Message:
        left = state.left[state.to_move]
        if state.dice:
            end, rest = end_of_turn(state, state.rules, state.board, choice)
            remains = msg("doublet.why.remains", count=pips(end[0])) if pips(end[0]) else None
            return whole_play(rest, what_is_gained(state.rules, state.board, end), remains)
        if state.stages[state.to_move] == BEAR_OFF:
            return msg("doublet.why.to_bear_off", count=len(left))
        return why_throw_for(left)
