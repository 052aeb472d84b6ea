"""The way into the bots: one decision, at one level, from what the seat may know."""

from collections.abc import Mapping
from typing import Any

from bonaparte_tui.bots.alphabeta import alpha_beta
from bonaparte_tui.bots.expectimax import expectimax
from bonaparte_tui.bots.mcts import mcts
from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.state import State
from bonaparte_tui.engine.tactics import Level, Search, Tactics, Thinking


def decide(game: Game, true_state: State[Any], thinking: Thinking) -> Any:
    """One of the state's actions. The true state goes no further than this function."""
    tactics = game.new_tactics()
    state = tactics.remembered(_as_known(true_state, thinking), thinking)
    candidates = tactics.candidates(state)
    if thinking.level is Level.RANDOM or len(candidates) == 1:
        return thinking.rng.choice(candidates)
    if (action := tactics.choose(state, thinking)) is not None:
        return action
    if tactics.search is Search.MCTS:
        return mcts(state, tactics, thinking)
    return _best(action_values(state, tactics, thinking), tactics.blur[thinking.level], thinking)


def action_values(state: State[Any], tactics: Tactics[Any, Any], thinking: Thinking) -> Mapping[Any, float]:
    """For the seat to move, by tactics that have an evaluation."""
    search = alpha_beta if tactics.search is Search.ALPHA_BETA else expectimax
    return search(state, tactics, thinking)


def verdict(game: Game, true_state: State[Any], thinking: Thinking) -> Message | None:
    return game.new_tactics().verdict(_as_known(true_state, thinking), thinking)


def _as_known(state: State[Any], thinking: Thinking) -> State[Any]:
    return state.resample(state.to_move, LooseChance(thinking.rng))


def _best(values: Mapping[Any, float], blur: float, thinking: Thinking) -> Any:
    """Blurred values make slips plausible: a slightly worse move is taken often, and a much worse one hardly ever."""
    return max(values, key=lambda action: values[action] + thinking.rng.gauss(0, blur))
