"""Chequer play by expectimax over whole turns, and the cube by the odds of winning the match."""

from contextlib import suppress
from math import log

from bonaparte_tui.engine.tactics import Level, OutOfTime, Tactics, Thinking
from bonaparte_tui.games.backgammon.evaluation import in_contact, winning_odds
from bonaparte_tui.games.backgammon.rules import OFF, THROWS, Board
from bonaparte_tui.games.backgammon.stakes import Stakes
from bonaparte_tui.games.backgammon.state import DONE, DOUBLE, DROP, ROLL, TAKE, Action, Backgammon

MISJUDGING = {Level.EASY: 0.25, Level.MEDIUM: 0.04, Level.HARD: 0.0}  # in the logarithm of the odds
PLAYS_FOLLOWED = 8
DOUBLING_WINDOW = 0.08  # how far short of the other side's last take a double is due
GAMMON_RISK, RECUBE_GAIN = 0.03, 0.03
TOO_GOOD = 0.92


def match_odds(stakes: Stakes, seat: int) -> float:
    """Between games, by Janowski's formulas."""
    own, other = stakes.needs(seat), stakes.needs(1 - seat)
    if min(own, other) <= 0 or own == other:
        return 0.5 if own == other else float(own < other)
    lead, trailer = abs(own - other), max(own, other)
    leader = 0.525 + 0.57 * lead / (trailer + 2) if min(own, other) == 1 else 0.5 + 0.85 * lead / (trailer + 6)
    return min(leader, 0.99) if own < other else 1 - min(leader, 0.99)


def _take_point(stakes: Stakes, taker: int, board: Board) -> float:
    """The least odds in this game at which taking is as good for the match as dropping."""
    taken = stakes.taken_by(taker)
    dropped, lost, won = (
        match_odds(ending, taker)
        for ending in (stakes.won_by(1 - taker, 1), taken.won_by(1 - taker, 1), taken.won_by(taker, 1))
    )
    gammons_count = in_contact(*board) and taken.cube < stakes.needs(1 - taker)
    return (dropped - lost) / (won - lost) + GAMMON_RISK * gammons_count - RECUBE_GAIN * taken.may_double(taker)


class BackgammonTactics(Tactics[Backgammon, Action]):
    def choose(self, state: Backgammon, thinking: Thinking) -> Action:
        return self._play(state, thinking) if state.dice else self._cube_action(state, thinking)

    def odds(self, state: Backgammon, seat: int, board: Board) -> float:
        """For `seat`, whose side is the first of `board` and has just moved."""
        return winning_odds(state.rules, *board)

    def _odds_on_roll(self, state: Backgammon, seat: int, board: Board, thinking: Thinking) -> float:
        """For the side about to throw: the average, over all throws, of its best play."""
        odds = 0.0
        for dice in THROWS:
            thinking.spend()
            share = (1 if dice[0] == dice[1] else 2) / 36
            odds += share * max(self.odds(state, seat, end) for end in state.rules.plays(board, dice))
        return odds

    def _play(self, state: Backgammon, thinking: Thinking) -> Action:
        rules, plays = state.rules, state.rules.plays(state.board, state.dice)
        if state.may_stop:
            plays[state.board] = None

        def judged(end: Board) -> float:
            odds = self.odds(state, state.roller, end)
            return log((odds + 1e-12) / (1 - odds + 1e-12)) + thinking.rng.gauss(0, MISJUDGING[thinking.level])

        ranked = sorted(plays, key=judged, reverse=True)[:PLAYS_FOLLOWED]
        replies: dict[Board, float] = {}
        if thinking.level is Level.HARD and in_contact(*state.board) and not rules.has_won(ranked[0][0]):
            with suppress(OutOfTime):
                for own, other in ranked:
                    replies[own, other] = self._odds_on_roll(state, 1 - state.roller, (other, own), thinking)
        return plays[min(replies, key=replies.__getitem__, default=ranked[0])] or DONE

    def _cube_action(self, state: Backgammon, thinking: Thinking) -> Action:
        stakes, board, taker = state.stakes, state.board, 1 - state.roller
        odds = 1 - winning_odds(state.rules, board[1], board[0])
        with suppress(OutOfTime):
            odds = self._odds_on_roll(state, state.roller, board, thinking)
        odds += thinking.rng.gauss(0, MISJUDGING[thinking.level] / 6)
        take_point = _take_point(stakes, taker, board)
        if state.to_move == taker:
            return TAKE if 1 - odds >= take_point else DROP
        if stakes.cube >= stakes.needs(taker):
            return DOUBLE  # losing this game loses the match anyway
        plays_for_gammon = odds > TOO_GOOD and in_contact(*board) and not board[1][OFF]
        return DOUBLE if odds >= max(1 - take_point - DOUBLING_WINDOW, 0.5) and not plays_for_gammon else ROLL
