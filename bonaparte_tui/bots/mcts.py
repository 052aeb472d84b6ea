"""Information-set Monte Carlo tree search: one tree of actions, over a fresh guess at the secrets each time."""

from contextlib import suppress
from dataclasses import dataclass, field
from math import log, sqrt
from typing import Any

from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.state import State
from bonaparte_tui.engine.tactics import Level, OutOfTime, Tactics, Thinking

EXPLORATION = 0.7
OVERLOOKED = 0.4  # the share of its options that the easy level does not notice
PLAYOUTS = {Level.MEDIUM: 60, Level.HARD: 20_000}


@dataclass(slots=True)
class _Node:
    visits: int = 0
    offered: int = 1  # how often its action was legal when the parent was visited
    reward: float = 0.0
    children: dict[tuple[int, Any], "_Node"] = field(default_factory=dict)

    def promise(self) -> float:
        return self.reward / self.visits + EXPLORATION * sqrt(log(self.offered) / self.visits)


def mcts(state: State[Any], tactics: Tactics[Any, Any], thinking: Thinking) -> Any:
    actions, rng = tactics.candidates(state), thinking.rng
    if thinking.level is Level.EASY:
        return tactics.habit(state, [action for action in actions if rng.random() >= OVERLOOKED] or actions, rng)
    root = _Node()
    referee = Referee(LooseChance(rng))
    with suppress(OutOfTime):
        for _ in range(PLAYOUTS[thinking.level]):
            _playout(root, state, tactics, thinking, referee)
    tried = {action: node for (_, action), node in root.children.items() if action in actions}
    if not tried:
        return tactics.habit(state, actions, rng)
    return max(tried, key=lambda action: (tried[action].visits, tried[action].reward))


def _playout(root: _Node, start: State[Any], tactics: Tactics[Any, Any], thinking: Thinking, referee: Referee) -> None:
    state = start.resample(start.to_move, referee.chance)
    path: list[tuple[int, _Node]] = []
    node: _Node | None = root
    newcomer = None
    rewards = None
    while rewards is None:
        thinking.spend()
        seat, actions = state.to_move, tactics.candidates(state)
        if node is None:
            action = tactics.habit(state, actions, thinking.rng)
        elif untried := [action for action in actions if (seat, action) not in node.children]:
            action = tactics.habit(state, untried, thinking.rng)
            newcomer, node = (node, seat, action), None
        else:
            offered = {action: node.children[seat, action] for action in actions}
            for child in offered.values():
                child.offered += 1
            action, node = max(offered.items(), key=lambda pair: pair[1].promise())
            path.append((seat, node))
        state.apply(action, referee)
        rewards = tactics.rewards(state, start)
    if newcomer:
        parent, seat, action = newcomer
        path.append((seat, parent.children.setdefault((seat, action), _Node())))
    for seat, visited in path:
        visited.visits += 1
        visited.reward += rewards[seat]
