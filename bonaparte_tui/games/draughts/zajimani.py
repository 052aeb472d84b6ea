"""Captives: men that are enclosed in a line change sides."""

from collections import Counter
from collections.abc import Mapping
from itertools import takewhile

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.placement import bad_position
from bonaparte_tui.games.draughts.common.rules import SIDE_BITS, Crowning, Squares
from bonaparte_tui.games.draughts.common.sliding import BOARD, LINES, RookRules, Sliders


class BorderRules(RookRules):
    def starting_squares(self, side: int) -> list[int]:
        whites = [square for square in self.squares if BOARD.file(square) == 0 or square < self.size - 1]
        return [self.squares[-1] - square for square in whites] if side else whites


CAPTIVES = BorderRules(played_on=Squares.ALL, man_rule="zajimani.man.rook", crowning=Crowning.NEVER, quiet_moves=50)
MEN_IN_ALL = 28


class Captives(Sliders):
    loses_equipment = False

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.goal = setup.number("goal")
        super().__init__(CAPTIVES, setup)
        self.most_men = [self.count(0), self.count(1)]
        # Men that are taken and taken back let a match go on for ever under the first revision.
        self.any_capture_is_progress = setup.revision < 2
        self.no_progress = "draughts.no_capture" if self.any_capture_is_progress else "zajimani.no_gain"

    def enclosed_from(self, square: int) -> list[int]:
        board, own, enemy = self.board, SIDE_BITS[self.side], SIDE_BITS[1 - self.side]
        captives = []
        for ray in LINES[square]:
            if board[ray[0]] == enemy:
                run = list(takewhile(lambda other: board[other] == enemy, ray))
                captives += run if len(run) < len(ray) and board[ray[len(run)]] == own else []
        return captives

    def enclose(self, square: int, referee: Referee) -> bool:
        captives = self.enclosed_from(square)
        for captive in captives:
            self.board[captive] = SIDE_BITS[self.side]
        if captives:
            referee.say("zajimani.wins_over", seat=self.to_move, count=len(captives))
            referee.mark(self.names(captives))
        return bool(captives) and (self.any_capture_is_progress or self._reaches_most_men())

    def _reaches_most_men(self) -> bool:
        before = self.most_men
        self.most_men = [max(most, self.count(side)) for side, most in enumerate(before)]
        return self.most_men != before

    def outcome(self) -> Outcome | None:
        """Without listing the moves, of which a search's last positions need none."""
        board = self.board
        can_move = any(not board[ray[0]] for square in self.squares_of(self.side) for ray in LINES[square])
        return self.decided() or (self.stalled() if can_move else self.stuck())

    def decided(self) -> Outcome | None:
        if self.goal == MEN_IN_ALL or self.count(last := 1 - self.side) < self.goal:
            return None
        reason = msg("zajimani.goal_reached", seat=last, count=self.count(last))
        return Outcome((last,), (self.count(0), self.count(1)), reason)

    def stalled(self) -> Outcome | None:
        drawn = super().stalled()
        return drawn and Outcome.by_score([self.count(0), self.count(1)], drawn.reason)

    def stuck(self) -> Outcome:
        lost = super().stuck()
        return Outcome(lost.winners, (self.count(0), self.count(1)), lost.reason)

    def equipment(self) -> Counter[str]:
        return Counter(men=super().equipment().total())

    def notes(self) -> tuple[Message, ...]:
        return self.count_in()

    def most_pieces(self, side: int) -> int:
        return MEN_IN_ALL

    def adopt(self, extras: Mapping[str, str]) -> None:
        super().adopt(extras)
        if self.count(0) + self.count(1) > MEN_IN_ALL:
            raise bad_position("zajimani.too_many_in_all", most=MEN_IN_ALL)


start = Captives
