"""Games of so many rounds, which are either added up or won one by one."""

from typing import ClassVar

from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.fields import Field, Number, Several, require
from bonaparte_tui.games.dice.common.desk import DeskGame
from bonaparte_tui.scenes.desk import Throw
from bonaparte_tui.scenes.tray import Sheet

BUST = -1  # a result that wins no round


class Rounds(DeskGame):
    """The match is over once `round` is past the last. A round that leaves fewer than two players in is the last."""

    rounds: int  # unless the game has the option
    lowest_wins = False
    best_rank: ClassVar[int | None] = None
    """Set where a score counts the rounds won. A turn's points, up to so many, then only rank it within its round."""
    ranks: tuple[int, ...] = ()  # of those who have had their turn in such a round

    def __init__(self, setup: Setup, referee: Referee) -> None:
        if "rounds" in setup.options:
            self.rounds = setup.number("rounds")
        super().__init__(setup, referee)

    def end_turn(self, points: int, throw: Throw, referee: Referee, entry: Value = "") -> None:
        if self.best_rank:
            self.ranks += (points,)
            points, entry = 0, entry or points
        self.write_down(points, entry)
        self.conclude(throw, referee)
        if len(self.ranks) == self.players:
            self._award(referee)
        if not self.is_in(self.to_move):
            referee.say("dice.is_out", seat=self.to_move)
        self.pass_dice()

    def _award(self, referee: Referee) -> None:
        winners = tuple(seat for seat, rank in enumerate(self.ranks) if rank == max(self.ranks) != BUST)
        for seat in winners:
            self.scores[seat] += 1
        self.entries = tuple(
            (
                number,
                seat,
                msg("dice.marked", mark="★", entry=entry) if number == self.round and seat in winners else entry,
            )
            for number, seat, entry in self.entries
        )
        self.ranks = ()
        referee.say("dice.takes_round" if winners else "dice.nobodys_round", seats=winners)

    def pass_dice(self) -> None:
        self.dice, left = (), self.seats_in()
        if later := [seat for seat in left if seat > self.to_move]:
            self.to_move = later[0]
        elif self.round < self.rounds and len(left) >= min(self.players, 2):
            self.to_move, self.round = left[0], self.round + 1
        else:
            self.to_move, self.round = 0, self.rounds + 1

    def outcome(self) -> Outcome | None:
        return self.result() if self.round > self.rounds else None

    def result(self) -> Outcome:
        if len(left := self.seats_in()) < min(self.players, 2):
            return Outcome(tuple(left), tuple(self.scores), msg("dice.last_in" if left else "dice.all_out"))
        if self.best_rank:
            return Outcome.by_score(self.scores, msg("dice.most_rounds"))
        reason = msg("dice.fewest_points" if self.lowest_wins else "dice.most_points")
        return Outcome.by_score(self.scores, reason, lowest=self.lowest_wins)

    def paper(self) -> Sheet | None:
        return self.sheet()

    def rounds_ahead(self) -> range:
        return range(self.round, self.rounds + 1)

    def status(self) -> Message | None:
        last = self.entries[-1][0] if self.entries else self.rounds
        return msg("dice.round_of", number=self.round if self.round <= self.rounds else last, rounds=self.rounds)

    def aim(self) -> Message:
        return msg("dice.aim.fewest" if self.lowest_wins else "dice.aim.most")

    def fields(self) -> dict[str, Field]:
        fields = super().fields() | {"round": Number(1, self.rounds + 1)}
        if self.best_rank:
            fields["ranks"] = Several(Number(BUST, self.best_rank), self.players - 1)
        return fields

    def check_position(self) -> None:
        require(self.round <= self.rounds or not (self.to_move or self.mid_turn), "round")
        require(self.round > self.rounds or self.is_in(self.to_move), "turn", "scores")
        if self.best_rank:
            require(len(self.ranks) == self.to_move, "turn", "ranks")
            require(max(self.scores) < self.round, "round", "scores")
