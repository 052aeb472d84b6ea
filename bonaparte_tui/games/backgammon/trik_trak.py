"""Trictrac: a game for twelve points, from men borne off and from holding the great bridge."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Scene
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.backgammon.common.rules import (
    BAR,
    MEN,
    OFF,
    THROWS,
    Board,
    Dice,
    Rules,
    Side,
    Step,
    side_of,
    without,
)
from bonaparte_tui.games.backgammon.common.state import Backgammon
from bonaparte_tui.games.backgammon.common.stepping import Action
from bonaparte_tui.games.common.fields import Field, Number, PerSeat, Switch, require
from bonaparte_tui.scenes.backgammon import Tables

START, NICHE = 24, 13
BRIDGE = range(NICHE, NICHE + 6)
BRIDGE_POINTS, TARGET = 2, 12
GO_ON, AFRESH = "continue", "afresh"
NO_WAY = -9  # fewer dice than any play uses


def holds_bridge(side: Side) -> bool:
    return all(side[point] > 1 for point in BRIDGE)


class TrictracRules(Rules):
    def has_won(self, side: Side) -> bool:
        return False

    def is_sheltered(self, point: int) -> bool:
        return point in (START, BAR - START)

    def steps(self, board: Board, die: int) -> Iterator[Step]:
        own, other = board
        for step in super().steps(board, die):
            if own[START] and step.start < START:
                return
            if step.end != BAR - NICHE and not (self.is_sheltered(step.end) and other[BAR - step.end]):
                yield step

    def playable(self, board: Board, dice: Dice) -> int:
        """Counts only the plays that leave no man alone in the niche."""
        return self._longest_play(board, dice, NO_WAY if board[0][NICHE] == 1 else 0)

    def legal_steps(self, board: Board, dice: Dice) -> list[Step]:
        most = self.playable(board, dice)
        steps = [
            step
            for die in dict.fromkeys(dice if most > 0 else ())
            for step in self.steps(board, die)
            if self.may_stop(board, dice, step)
            or 1 + self.playable(self.after(board, step), without(dice, die)) == most
        ]
        higher = [step for step in steps if step.die == dice[0]]
        return sorted(higher if most == 1 and higher else steps, reverse=True)

    def may_stop(self, board: Board, dice: Dice, step: Step) -> bool:
        return super().may_stop(board, dice, step) and self.after(board, step)[0][NICHE] != 1


class Trictrac(Backgammon):
    own_fields: ClassVar[Mapping[str, tuple[Field, Any]]] = {
        "points": (PerSeat(Number(0, TARGET + 3), 2), [0, 0]),
        "games": (PerSeat(Number(0, 3), 2), [0, 0]),
        "choosing": (Switch(), False),
    }

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.games_to_win = setup.number("games")
        self.points, self.games = [0, 0], [0, 0]
        self.choosing = False  # the loser of a game is asked how to go on
        super().__init__(TrictracRules(side_of({START: MEN})), setup)

    def check_position(self) -> None:
        own, other = self.board
        require(not own[BAR - NICHE] and not other[BAR - NICHE] and other[NICHE] != 1, "men")
        require(self.rules.playable(self.board, self.dice) >= 0 and not (self.may_stop and own[NICHE] == 1), "men")
        require(self.is_over or MEN not in (own[OFF], other[OFF]), "men")
        require(self.stakes.score == (0, 0), "score")
        require(min(self.games) < self.games_to_win >= max(self.games), "games")
        if not self.is_over:
            require((self.points[1 - self.roller] >= TARGET) == self.choosing, "points", "choosing")
            require(self.points[self.roller] < TARGET or self.dice, "points")
            require(not (self.choosing and self.dice), "choosing")

    @property
    def is_over(self) -> bool:
        return self.games_to_win in self.games or self._is_deadlock()

    def _is_deadlock(self) -> bool:
        if self.dice or self.choosing or any(map(holds_bridge, self.board)):
            return False
        own, other = self.board
        return not any(self.rules.legal_steps(board, dice) for board in ((own, other), (other, own)) for dice in THROWS)

    def actions(self) -> Sequence[Action]:
        return (GO_ON, AFRESH) if self.choosing and not self.is_over else super().actions()

    def steps(self) -> list[Step]:
        wins_match = self.points[self.roller] >= TARGET and self.games[self.roller] + 1 == self.games_to_win
        return [] if wins_match else super().steps()

    def apply(self, action: Action, referee: Referee) -> None:
        if action not in (GO_ON, AFRESH):
            super().apply(action, referee)
            return
        loser, self.choosing = self.roller, False
        referee.say("trik_trak.goes_on" if action == GO_ON else "trik_trak.starts_afresh", seat=loser)
        self.points[1 - loser] -= TARGET
        if action == AFRESH:
            self._set_up()
            self.points, self.to_move, self.roller = [0, 0], loser, loser

    def _step(self, step: Step, referee: Referee) -> None:
        self.points[self.roller] += step.end == OFF
        super()._step(step, referee)

    def _close_turn(self, referee: Referee) -> None:
        seat, (own, other) = self.roller, self.board
        if holds_bridge(own):
            self.points[seat] += BRIDGE_POINTS
            referee.say("trik_trak.bridge", seat=seat, points=BRIDGE_POINTS)
        if self.points[seat] >= TARGET:
            self.games[seat] += 1
            if self.games_to_win in self.games:
                return
            self.choosing = True
            referee.say("trik_trak.wins_game", seat=seat)
        if own[OFF] == MEN:
            referee.say("trik_trak.sets_up_again", seat=seat)
            referee.show(self, Beat.LOOK)
            self.board = self.rules.set_up, other
        self._hand_over()

    def outcome(self) -> Outcome | None:
        if not self.is_over:
            return None
        scores = self.games if self.games_to_win > 1 and self.games[0] != self.games[1] else self.points
        if self.games_to_win not in self.games:
            return Outcome.by_score(scores, msg("trik_trak.deadlock_points"))
        return Outcome.by_score(scores, msg("backgammon.match_won", high=max(scores), low=min(scores)))

    def refusal(self, picks: Sequence[str]) -> Message | None:
        return msg("trik_trak.choose_first") if self.choosing else super().refusal(picks)

    def _why_not(self, start: int, end: int | None = None) -> Message:
        own, other = self.board
        if start == OFF or not own[start] or (own[BAR] and start != BAR):
            return super()._why_not(start, end)
        if own[START] and start < START:
            return msg("trik_trak.start_first")
        if end == BAR - NICHE:
            return msg("trik_trak.their_niche")
        if end is not None and end < start and self.rules.is_sheltered(end) and other[BAR - end]:
            return msg("trik_trak.no_hit_on_start")
        is_niche_at_stake = own[NICHE] == 1 or start == NICHE or (end == NICHE and start - end in self.dice)
        return msg("trik_trak.niche_in_pairs") if is_niche_at_stake else super()._why_not(start, end)

    def _question(self, picks: Sequence[str]) -> Message:
        if self.choosing:
            return msg("trik_trak.go_on_or_afresh")
        if self.board[0][NICHE] == 1 and not picks:
            return msg("trik_trak.mend_niche", dice=self.dice)
        return super()._question(picks)

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        scene = super().scene(seat, picks)
        assert isinstance(scene.layout, Tables)
        return scene._replace(layout=replace(scene.layout, niche=NICHE))

    def _score(self, seat: int) -> Message:
        return msg("common.score.points", count=self.points[seat], goal=TARGET)

    def _notes(self) -> tuple[Message, ...]:
        games = msg("backgammon.score", first=self.games[0], second=self.games[1], target=self.games_to_win)
        first, second = (sum(side[point] > 1 for point in BRIDGE) for side in self.sides)
        return *[games] * (self.games_to_win > 1), msg("trik_trak.bridges", first=first, second=second)


start = Trictrac
