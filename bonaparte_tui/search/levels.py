"""The way into the bots, and the one place where a level picks its move. The true state goes no further than here."""

from dataclasses import replace
from typing import Any

from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.legs import TwoLegs
from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.state import State
from bonaparte_tui.search.analysis import Analysis
from bonaparte_tui.search.matching import level_for_one_move
from bonaparte_tui.search.monte_carlo import MonteCarloTactics
from bonaparte_tui.search.tactics import Tactics
from bonaparte_tui.search.thinking import Thinking

OBVIOUS = 0.2  # of a result


def tactics_of(game: Game) -> Tactics[Any, Any]:
    """A game without a bot of its own gets random playouts."""
    tactics: Tactics[Any, Any] = (game.bot_class() or MonteCarloTactics)()
    return tactics


class _BetweenLegs(Tactics[Any, Any]):
    def analyse(self, state: State[Any], thinking: Thinking) -> Analysis[Any]:
        return Analysis.even(state.actions())


def tactics_for(game: Game, state: State[Any]) -> Tactics[Any, Any]:
    """For the state's `in_play`. A game's own tactics know one leg, and nothing of the pause before the next."""
    tactics = _BetweenLegs() if isinstance(state.in_play, TwoLegs) else tactics_of(game)
    tactics.plays_a_leg = isinstance(state, TwoLegs)
    return tactics


def decide(game: Game, true_state: State[Any], thinking: Thinking) -> Any:
    """One of the state's actions."""
    if thinking.level is Level.MATCHED:
        return _decide_as_matched(game, true_state, thinking)
    tactics, level, rng = tactics_for(game, true_state), thinking.level, thinking.rng
    state = tactics.remembered(as_known(true_state, thinking), thinking)
    candidates = tactics.candidates(state)
    if level is Level.RANDOM or len(candidates) == 1:
        return rng.choice(candidates)
    if rng.random() < tactics.impulsiveness.get(level, 0):
        return tactics.beginner_move(state, rng)
    analysis = tactics.analyse(state, thinking)
    if not (blur := tactics.misjudging(state, analysis, level)):
        return analysis.best.move
    # Blurred scores make slips plausible: a slightly worse move is taken often, and a much worse one hardly ever.
    return max(analysis.choices, key=lambda choice: choice.score + rng.gauss(0, blur)).move


def _decide_as_matched(game: Game, true_state: State[Any], thinking: Thinking) -> Any:
    """A careless move is a random one in place of easy's, if it is no better than that and not plainly worse.

    Medium is the judge: at cards easy makes so few guesses that its verdicts would be noise.
    """
    level = level_for_one_move(game.levels, thinking.strength, thinking.rng)
    move = decide(game, true_state, replace(thinking, level=level))
    if level is not Level.RANDOM or len(true_state.actions()) == 1:
        return move
    usual = decide(game, true_state, replace(thinking, level=Level.EASY))
    if move == usual:
        return move
    judging = replace(thinking, level=Level.MEDIUM, also=(move, usual))
    judging.started = thinking.started
    analysis = analyse(game, true_state, judging)
    careless, careful = analysis.find(move), analysis.find(usual)
    return move if careless and careful and 0 <= careful.value - careless.value < OBVIOUS else usual


def analyse(game: Game, true_state: State[Any], thinking: Thinking) -> Analysis[Any]:
    """From what the seat to move may know."""
    return tactics_for(game, true_state).analyse(as_known(true_state, thinking), thinking)


def verdict(game: Game, true_state: State[Any], thinking: Thinking) -> Message | None:
    return tactics_for(game, true_state).verdict(as_known(true_state, thinking), thinking)


def as_known(state: State[Any], thinking: Thinking) -> State[Any]:
    leg = state.in_play
    return leg.resample(leg.to_move, LooseChance(thinking.rng))
