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
    return _BetweenLegs() if isinstance(state.in_play, TwoLegs) else tactics_of(game)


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
    """A careless move is any that a beginner sees nothing much wrong with."""
    level = level_for_one_move(game.levels, thinking.strength, thinking.rng)
    move = decide(game, true_state, replace(thinking, level=level))
    if level is not Level.RANDOM or len(true_state.actions()) == 1:
        return move
    beginner = replace(thinking, level=Level.EASY)
    analysis = analyse(game, true_state, replace(beginner, also=(move,)))
    choice = analysis.find(move)
    return move if choice and analysis.best.value - choice.value < OBVIOUS else decide(game, true_state, beginner)


def analyse(game: Game, true_state: State[Any], thinking: Thinking) -> Analysis[Any]:
    """From what the seat to move may know."""
    return tactics_for(game, true_state).analyse(as_known(true_state, thinking), thinking)


def verdict(game: Game, true_state: State[Any], thinking: Thinking) -> Message | None:
    return tactics_for(game, true_state).verdict(as_known(true_state, thinking), thinking)


def as_known(state: State[Any], thinking: Thinking) -> State[Any]:
    leg = state.in_play
    return leg.resample(leg.to_move, LooseChance(thinking.rng))
