"""How bots play Odd Draughts."""

from collections.abc import Hashable
from contextlib import suppress

from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.draughts.bots.evaluation import MAN, DraughtsTactics
from bonaparte_tui.games.draughts.common.rules import Move
from bonaparte_tui.games.draughts.common.state import Draughts
from bonaparte_tui.games.draughts.divna_dama import OddDraughts
from bonaparte_tui.search.analysis import Analysis, Choice, Line, after, clipped
from bonaparte_tui.search.thinking import OutOfTime, Thinking


class Odd(DraughtsTactics):
    """A careful king gives up little, so White plays for the fewest men left against a careless one."""

    def analyse(self, state: Draughts, thinking: Thinking) -> Analysis[Move]:
        if state.side == 1 or (self.plays_a_leg and thinking.level is Level.HARD):
            return super().analyse(state, thinking)
        referee, known = Referee(LooseChance(thinking.rng)), dict[Hashable, float]()

        def men_left(before: Draughts, move: Move, moves: int) -> float:
            thinking.spend()
            after = before.copy()
            after.apply(move, referee)
            moves -= after.side == 0
            if not after.actions():
                return after.count(0) + 0.5 if after.count(0) else -1
            if not moves:
                return after.count(0)
            if (key := (after.key(), moves)) not in known:
                results = [men_left(after, reply, moves) for reply in after.actions()]
                known[key] = sum(results) / len(results) if after.side else min(results)
            return known[key]

        actions = thinking.rng.sample(state.actions(), len(state.actions()))
        scores, reached = dict.fromkeys(actions, self.whites_lead(state)), 0
        with suppress(OutOfTime):
            for moves in range(1, self.depths[thinking.level] // 2 + 1):
                scores, reached = {move: -MAN * men_left(state, move, moves) for move in actions}, moves
        return Analysis.of(
            scores, lambda score: max(self.expected_result(score), score / MAN), lambda _: Line((), 2 * reached)
        )

    def final(self, outcome: Outcome, seat: int) -> float:
        """Black nearly always wins, so two legs are decided by the men that White is left with."""
        if self.plays_a_leg and outcome.margin:
            return MAN * outcome.margin * (1 if seat in outcome.winners else -1)
        return super().final(outcome, seat)

    def expected_result(self, score: float) -> float:
        """White starts with next to no hope, and has about an even chance when its men are all but gone."""
        return clipped(0.5 + score / (24 * MAN))

    def misjudging(self, state: Draughts, analysis: Analysis[Move], level: Level) -> float:
        return self.blur[level] if state.side else 0.0

    def whites_lead(self, state: Draughts) -> float:
        return -MAN * state.count(0)

    def unsettled(self, state: Draughts) -> bool:
        return state.side == 1

    def motive(self, state: Draughts, choice: Choice[Move]) -> Message:
        then = after(state, choice.move)
        assert isinstance(then, OddDraughts)
        if state.side:
            key = "divna_dama.why.takes" if choice.move.taken else "divna_dama.why.takes_none"
            return msg(key, taken=len(choice.move.taken), count=then.count(0), moves=then.moves_left)
        if least := min((len(move.taken) for move in then.actions() if then.side), default=0):
            return msg("divna_dama.why.feeds", count=least, men=then.count(0))
        return msg("divna_dama.why.offers_none", count=then.count(0), moves=then.moves_left)
