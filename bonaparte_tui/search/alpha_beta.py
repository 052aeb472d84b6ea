"""Alpha-beta with iterative deepening, a table of positions and a quiescence search.

A value is from the side of the seat to move; with more than two sides, all others are taken to be against the seat
that searches. The hard level also leaves out or shortens unlikely lines, as far as the game's tactics allow.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from heapq import nlargest
from math import inf, log
from operator import itemgetter
from typing import Any, ClassVar, TypeAlias

from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.state import A, State
from bonaparte_tui.search.analysis import Analysis, Evidence, Line, Proof
from bonaparte_tui.search.evaluation import WIN, EvaluatingTactics
from bonaparte_tui.search.tactics import S
from bonaparte_tui.search.thinking import OutOfTime, Thinking

DECIDED = WIN / 2
GRAIN = 1 / 1024  # the width of a window that only asks "is it better?"
QUIESCENCE_TURNS = 8  # forced turns followed beyond the depth
LAST_START = 0.75  # a round that began later in the allowance would hardly get through its first action
FEW_ACTIONS = 3
LONGEST_LINE = 12
SHALLOW = 6  # the depth up to which a position is judged by its futility margin

_Known: TypeAlias = tuple[int, float, float, Any]  # the depth, the least and the most that it is worth, the best action


class AlphaBetaTactics(EvaluatingTactics[S, A]):
    """For games without chance or secrets."""

    def analyse(self, state: S, thinking: Thinking) -> Analysis[A]:
        return alpha_beta(state, self, thinking)

    depth_in_actions: ClassVar[bool] = False
    """Whether alpha-beta counts each action as depth, for games in which a whole turn is too wide a step."""

    def unsettled(self, state: S) -> bool:
        """Whether the mover has to act before `evaluate` means anything, as in check or with a capture due."""
        return False

    def forcing(self, state: S) -> Sequence[A]:
        """Actions that the mover may add at the end of a line, such as captures, the likeliest first."""
        return ()

    # What lets alpha-beta leave lines out at the hard level, and so see further along the others

    reduces: ClassVar[bool] = False
    """Whether unlikely actions get a shallower look first, and a full one only if they surprise."""

    futility_margin: ClassVar[float] = inf
    """How much a quiet turn may gain. Near the end of a line, what cannot catch up is left out."""

    prospect_error: ClassVar[float] = inf
    """By how much the value right after an action may beat its `prospects`. It goes with a `futility_margin`."""

    def prospects(self, state: S, actions: Sequence[A]) -> Sequence[float]:
        """What each action adds to the mover's value at a glance; at least `futility_margin` for one that threatens."""
        return [0.0] * len(actions)

    def passed(self, state: S) -> S | None:
        """The state if the mover did nothing; None where having to move may be a harm."""
        return None

    def repeats(self, state: S) -> bool:
        """Whether the position has stood before, in a game that repetition draws."""
        return False

    def caprice(self, state: S) -> float:
        """How much alpha-beta may give away for the sake of variety, as in an opening."""
        return 0.0


def alpha_beta(state: S, tactics: AlphaBetaTactics[S, A], thinking: Thinking) -> Analysis[A]:
    """The actions worth choosing among, from the deepest search that there was time for."""
    search = _Search(state, tactics, thinking)
    actions = list(dict.fromkeys([*tactics.candidates(state), *thinking.also]))
    thinking.rng.shuffle(actions)  # equal moves then vary from match to match
    actions.sort(key=dict(zip(actions, tactics.prospects(state, actions), strict=True)).__getitem__, reverse=True)
    caprice, margin = tactics.caprice(state) * (not thinking.is_thorough), 4 * tactics.blur[thinking.level]
    whims = {action: caprice * thinking.rng.random() for action in actions}
    values = dict.fromkeys([*actions[: thinking.lines], *thinking.also], 0.0)
    reached = 0
    with suppress(OutOfTime):
        for depth in range(1, tactics.depths[thinking.level] + 1):
            search.horizon = depth
            deeper: dict[A, float] = {}
            for place, action in enumerate(actions):
                bar = nlargest(thinking.lines, deeper.values())[-1] if len(deeper) >= thinking.lines else -inf
                floor = -inf if action in thinking.also else bar - margin - whims[action]
                if floor == -inf and depth > 1 and action in values:
                    value = search.about(values[action], state, action, depth)
                else:
                    cut = _late_cut(depth, place) // 2 if search.prunes and not thinking.is_thorough else 0
                    value = search.trial(state, action, depth, floor, inf, 0, cut)
                if value > floor:
                    deeper[action] = value + whims[action] * (abs(value) < DECIDED)
                    if not thinking.is_thorough:
                        values = deeper  # the former best goes first, so even an unfinished round is an improvement
            values, reached = deeper, depth
            actions.sort(key=lambda action: -values.get(action, -inf))
            # An end that lies beyond the depth may not be the nearest.
            needed = [*actions[: thinking.lines], *thinking.also]
            is_settled = all(WIN - abs(values[action]) <= depth for action in needed)
            if is_settled or (thinking.level is Level.HARD and thinking.used() > LAST_START):
                break
    best = max(values.values())
    if best > DECIDED and not thinking.is_thorough:  # no level dawdles over a win that it sees
        values = {action: value for action, value in values.items() if value == best}

    def evidence(action: A) -> Evidence:
        if abs(values[action]) > DECIDED:
            return Proof(round(WIN - abs(values[action])) + 1)
        return Line(search.line_after(state, action) if thinking.is_thorough else (), reached)

    return Analysis.of(values, tactics.expected_result, evidence)


def _nearer(value: float, plies: int) -> float:
    """A won or lost value as seen from `plies` further down the line, which makes a bot win soon and lose late."""
    return value + plies if value > DECIDED else value - plies if value < -DECIDED else value


def _late_cut(depth: int, tried: int) -> int:
    """How much less deep to look at an action that comes after so many, where prospects put them in good order."""
    return min(int(0.7 + log(depth) * log(tried + 1) / 2), depth - 1)


class _Search:
    def __init__(self, root: State[Any], tactics: AlphaBetaTactics[Any, Any], thinking: Thinking) -> None:
        self.seat = root.to_move
        self.signs = [1 if tactics.allied(root, self.seat, seat) else -1 for seat in range(root.players)]
        self.tactics = tactics
        self.spend = thinking.spend
        self.referee = Referee(LooseChance(thinking.rng))
        # A beginner does not think about the reply to a capture.
        self.last_depth = 0 if thinking.level is Level.EASY else -QUIESCENCE_TURNS
        self.reduces = tactics.reduces and thinking.level is Level.HARD
        self.prunes = tactics.futility_margin < inf and thinking.level is Level.HARD
        self.futility_margin = tactics.futility_margin if self.prunes else inf
        self.prospect_error = tactics.prospect_error if self.prunes else inf
        self.horizon = 0
        self.known: dict[Hashable, _Known] = {}
        self.exchanges: dict[Hashable, Any] = {}  # the forcing action that was best beyond the depth
        self.standings: dict[Hashable, float] = {}
        # The quiet actions that refuted others: the last two at each ply, and by seat how much each has refuted.
        self.killers: defaultdict[int, tuple[Any, ...]] = defaultdict(tuple)
        self.merits: list[dict[Any, int]] = [{} for _ in range(root.players)]

    def trial(self, state: State[Any], action: Any, depth: int, alpha: float, beta: float, ply: int, cut: int) -> float:
        """An action's value. It must first prove to be above `alpha`, which is cheaper, and `cut` turns less deep."""
        child = self._after(state, action)
        if alpha > -inf and depth > 1:
            if cut and (value := self._reply(state, child, depth - cut, alpha, alpha + GRAIN, ply)) <= alpha:
                return value
            if beta > alpha + 2 * GRAIN:
                value = self._reply(state, child, depth, alpha, alpha + GRAIN, ply)
                if value <= alpha or value >= beta:
                    return value
        return self._reply(state, child, depth, alpha, beta, ply)

    def about(self, guess: float, root: State[Any], action: Any, depth: int) -> float:
        """An action's value, which is found sooner if it is near `guess`."""
        child, low, high = self._after(root, action), guess - self.futility_margin / 2, guess + self.futility_margin / 2
        value = self._reply(root, child, depth, low, high, 0)
        return value if low < value < high else self._reply(root, child, depth, -inf, inf, 0)

    def line_after(self, root: State[Any], action: Any) -> tuple[Any, ...]:
        """The best play for both sides, as far as the table has it."""
        state, line = root.copy(), [action]
        while len(line) <= LONGEST_LINE:
            state.apply(line[-1], self.referee)
            key = state.key()
            reply = self.known[key][3] if key in self.known else None
            reply = self.exchanges.get(key) if reply is None else reply
            if reply not in state.actions():
                break
            line.append(reply)
        return tuple(line[1:])

    def _after(self, state: State[Any], action: Any) -> State[Any]:
        self.spend()
        child = state.copy()
        child.apply(action, self.referee)
        return child

    def _reply(self, state: State[Any], child: State[Any], depth: int, alpha: float, beta: float, ply: int) -> float:
        """What `child` is worth to the mover of `state`."""
        tactics, sign = self.tactics, self.signs[state.to_move]
        if outcome := child.outcome():
            return sign * _nearer(tactics.final(outcome, self.seat), -ply)
        if tactics.repeats(child):
            return 0.0  # what was repeated once can be repeated again
        if not child.mid_turn or tactics.depth_in_actions:
            depth -= 1
        if self.signs[child.to_move] == sign:
            return self._search(child, depth, alpha, beta, ply + 1)
        return -self._search(child, depth, -beta, -alpha, ply + 1)

    def _standing(self, state: State[Any], key: Hashable) -> float:
        if (standing := self.standings.get(key)) is None:
            standing = self.standings[key] = self.signs[state.to_move] * self.tactics.evaluate(state, self.seat)
        return standing

    def _search(self, state: State[Any], depth: int, alpha: float, beta: float, ply: int) -> float:
        key, favourite = state.key(), None
        if depth <= self.last_depth:
            return self._standing(state, key)
        is_unsettled = self.tactics.unsettled(state)
        if is_unsettled and self.reduces and depth >= 0 and ply <= self.horizon and len(state.actions()) <= FEW_ACTIONS:
            depth += 1  # a turn with next to no choice costs little, and such lines are the sharp ones
        if known := self.known.get(key):
            known_depth, low, high, favourite = known
            if known_depth >= depth:
                low, high = _nearer(low, -ply), _nearer(high, -ply)
                if low >= beta or low == high:
                    return low
                if high <= alpha:
                    return high
        if depth <= 0 and not is_unsettled:
            value, best = self._quiescence(state, key, depth, alpha, beta, ply), favourite
        else:
            hope = inf  # the most that an action without prospects may come to
            if self.prunes and not is_unsettled and beta < alpha + 2 * GRAIN and abs(beta) < DECIDED:
                standing = self._standing(state, key)
                if standing >= beta and self._can_afford_to_wait(state, standing, depth, beta, ply):
                    self.known[key] = depth, beta, inf, favourite
                    return beta
                if favourite is None and depth > 3:
                    depth -= 1  # a position that no earlier round reached is unlikely to matter
                if depth <= SHALLOW:
                    hope = standing + self.prospect_error + self.futility_margin * (depth - 1)
            reduces = self.reduces and not is_unsettled
            value, best = self._best_of(state, favourite, hope, reduces, depth, alpha, beta, ply)
        stored = _nearer(value, ply)
        self.known[key] = max(depth, 0), stored if value > alpha else -inf, stored if value < beta else inf, best
        return value

    def _can_afford_to_wait(self, state: State[Any], standing: float, depth: int, beta: float, ply: int) -> bool:
        """Whether the mover is so far ahead that it would reach `beta` even without a move."""
        if depth <= SHALLOW and standing - self.futility_margin * depth >= beta:
            return True
        if depth < 2 or (passed := self.tactics.passed(state)) is None:
            return False
        return self._reply(state, passed, max(depth - 2 - depth // 3, 1), beta - GRAIN, beta, ply) >= beta

    def _best_of(
        self,
        state: State[Any],
        favourite: Any,
        hope: float,
        reduces: bool,
        depth: int,
        alpha: float,
        beta: float,
        ply: int,
    ) -> tuple[float, Any]:
        value, best, quiet_ones = -inf, favourite, 0
        patience = inf if hope == inf else 3 + 2 * depth * depth
        for action, prospect in self._in_order(state, favourite, alpha - hope, ply):
            cut = 0
            if prospect < inf and value > -DECIDED:
                if hope + prospect <= alpha:
                    return max(value, hope + prospect), best
                quiet_ones += 1
                is_dull = prospect < self.futility_margin
                if is_dull and quiet_ones > patience:
                    value = max(value, alpha)
                    continue
                if reduces and is_dull and depth > 2 and quiet_ones > 1:
                    cut = _late_cut(depth, quiet_ones) if hope < inf else 1 + (depth > 3 and quiet_ones > 6)
            if value == -inf:
                found = self._reply(state, self._after(state, action), depth, alpha, beta, ply)
            else:
                found = self.trial(state, action, depth, alpha, beta, ply, cut)
            value = max(value, found)
            if found > alpha:
                alpha, best = found, action
                if found >= beta:
                    if prospect < inf and depth > 0:
                        self._remember(state.to_move, action, depth, ply)
                    break
        return value, best

    def _in_order(self, state: State[Any], favourite: Any, futile: float, ply: int) -> Iterator[tuple[Any, float]]:
        """Actions with their prospects, which are infinite for those never left out. Most nodes need only the first.

        Those whose prospects are no more than `futile` come last, the best of them first.
        """
        tactics = self.tactics
        actions, tried = tactics.candidates(state), []
        if favourite in actions:
            tried.append(favourite)
            yield favourite, inf
        for action in tactics.forcing(state):
            if action != favourite:
                tried.append(action)
                yield action, inf
        rest = [action for action in actions if action not in tried] if tried else actions
        killers, merit = self.killers[ply], self.merits[state.to_move].get
        pairs = list(zip(rest, tactics.prospects(state, rest), strict=True))
        hopeful = [pair for pair in pairs if pair[1] > futile]
        yield from sorted(hopeful, key=lambda pair: (pair[0] in killers, merit(pair[0], 0) + pair[1]), reverse=True)
        yield from sorted(pairs, key=itemgetter(1), reverse=True)[len(hopeful) :]

    def _remember(self, seat: int, action: Any, depth: int, ply: int) -> None:
        if action not in (killers := self.killers[ply]):
            self.killers[ply] = (action, *killers[:1])
        self.merits[seat][action] = self.merits[seat].get(action, 0) + depth * depth

    def _quiescence(self, state: State[Any], key: Hashable, depth: int, alpha: float, beta: float, ply: int) -> float:
        """Beyond the depth, the mover may keep what it has, or go on with forcing actions."""
        value = self._standing(state, key)
        if value >= beta:
            return value
        actions = self.tactics.forcing(state)
        if actions and (shortfall := alpha - value - self.prospect_error) > 0:
            prospects = self.tactics.prospects(state, actions)
            left_out = [value + gain + self.prospect_error for gain in prospects if gain <= shortfall]
            value = min(max([value, *left_out]), alpha)
            actions = [action for action, gain in zip(actions, prospects, strict=True) if gain > shortfall]
        for action in actions:
            if (found := self._reply(state, self._after(state, action), depth, max(alpha, value), beta, ply)) > value:
                value, self.exchanges[key] = found, action
            if value >= beta:
                break
        return value
