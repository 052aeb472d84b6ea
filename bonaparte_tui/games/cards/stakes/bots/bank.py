"""How bots stake and draw against the bank."""

import random
from math import sqrt
from statistics import NormalDist
from typing import ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.cards.bots.blind import in_any_order
from bonaparte_tui.games.cards.bots.unseen import percent_unseen
from bonaparte_tui.games.cards.common.chip_game import ChipGame
from bonaparte_tui.games.cards.common.table import DRAW
from bonaparte_tui.games.cards.stakes.bots.twenty_one_odds import Odds
from bonaparte_tui.games.cards.stakes.common.bank import stakes_open
from bonaparte_tui.games.cards.stakes.common.two_sides import TURN, TwoSides
from bonaparte_tui.games.cards.stakes.oko_bere import STAND, TwentyOne
from bonaparte_tui.search.analysis import Analysis, Choice, Figures, clipped
from bonaparte_tui.search.tactics import Tactics
from bonaparte_tui.search.thinking import Thinking

USUAL_STAKE = 6  # a beginner's highest, without a sure hand
SWING = 12  # by how much a deal changes the lead, as a standard deviation
TIE_BREAK = 1e-4


def lead(state: ChipGame) -> int:
    """Over the richest rival, in chips."""
    return state.purses_before[state.to_move] - max(
        purse for seat, purse in enumerate(state.purses_before) if seat != state.to_move
    )


def _match_chance(state: ChipGame, stake: int, chance: float) -> float:
    """Of ending the match ahead, after a stake that wins with `chance`. The later deals count as luck."""
    luck = NormalDist(0, 1 + SWING * sqrt(state.deals - state.deal_number))
    change = stake * (2 if len(state.seated) == 2 else 1)  # what one of two wins, the other loses
    ahead = chance * luck.cdf(lead(state) + change) + (1 - chance) * luck.cdf(lead(state) - change)
    return ahead + TIE_BREAK * stake * (chance - 0.5)


class TwoSidesTactics(Tactics[TwoSides, str]):
    impulsiveness: ClassVar = {Level.EASY: 1.0}

    def analyse(self, state: TwoSides, thinking: Thinking) -> Analysis[str]:
        """Every bet is fair, so all that a bot can do is sit on a lead and chase from behind."""
        moves = in_any_order(state.moves(), thinking)
        if ":" not in moves[0]:
            return Analysis.even(moves)
        stakes, sign = {move: int(move.partition(":")[2]) for move in moves}, -1 if lead(state) > 0 else 1
        return Analysis(Choice(move, _match_chance(state, stake, 0.5), sign * stake) for move, stake in stakes.items())

    def motive(self, state: TwoSides, choice: Choice[str]) -> Message:
        if ":" not in choice.move:
            return msg("cards.no_choice" if choice.move == TURN else "savle.why.names")
        ahead = lead(state)
        key = "stakes.why.ahead" if ahead > 0 else "stakes.why.behind" if ahead else "stakes.why.level"
        return msg(key, count=int(choice.move.partition(":")[2]), gap=abs(ahead))


class TwentyOneTactics(Tactics[TwentyOne, str]):
    impulsiveness: ClassVar = {Level.EASY: 1.0}

    def analyse(self, state: TwentyOne, thinking: Thinking) -> Analysis[str]:
        hand, is_hard, odds = state.hands[state.to_move], thinking.level is Level.HARD, Odds(state)
        prospects = odds.bankers(reads_stakes=is_hard) if state.to_move == state.dealer else odds.punters()
        if not state.must_stake:
            chances = {STAND: prospects.standing(state.strength(hand)), DRAW: prospects.drawing(state.total(hand))}
            return Analysis.of({move: chances[move] for move in reversed(state.moves())}, clipped)
        chance, stakes = prospects.of(hand), stakes_open(state)
        if not is_hard:  # it looks only at the hand, and not at the match
            return Analysis.guessed({stake: -abs(int(stake) - (14 * chance - 2)) for stake in stakes}, 0.01)
        ahead = {stake: _match_chance(state, int(stake), chance) for stake in stakes}
        return Analysis.of(ahead, clipped, lambda _: Figures({"wins": chance}))

    def motive(self, state: TwentyOne, choice: Choice[str]) -> Message:
        hand = state.hands[state.to_move]
        if state.must_stake:
            return msg("stakes.why.stakes", count=int(choice.move), percent=round(100 * Odds(state).punters().of(hand)))
        total = state.total(hand)
        if choice.move == STAND and state.strength(hand) >= state.limit:
            return msg("stakes.why.perfect")
        if total > state.limit:
            return msg("stakes.why.bust", total=total)
        percent = percent_unseen(state, lambda card: total + state.values[card.rank] > state.limit)
        key = "stakes.why.draws" if choice.move == DRAW else "stakes.why.stands"
        return msg(key if percent else f"{key}_safe", total=total, percent=percent)

    def beginner_move(self, state: TwentyOne, rng: random.Random) -> str:
        """A beginner stakes by whim, and stops a little too soon or too late."""
        hand = state.hands[state.to_move]
        if state.must_stake:
            stakes = stakes_open(state)
            return stakes[-1] if state.strength(hand) >= state.limit else rng.choice(stakes[:USUAL_STAKE])
        return DRAW if not state.natural(hand) and state.total(hand) < state.limit * rng.uniform(0.6, 0.9) else STAND
