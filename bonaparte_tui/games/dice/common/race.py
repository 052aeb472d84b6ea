"""Games of one throw a turn, which go on until somebody gets there."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Generic, TypeVar

from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.fields import Field, PerSeat, Several, require
from bonaparte_tui.games.dice.common.desk import DeskGame, counting
from bonaparte_tui.games.dice.common.table import MOST
from bonaparte_tui.scenes.desk import Gauge, Lane, Throw, Tone
from bonaparte_tui.scenes.tray import Sheet

T = TypeVar("T")


class Race(DeskGame):
    """The dice stay with the player whose throw ends the match."""

    dice_count = 1
    goal: ClassVar[int]

    def apply(self, action: str, referee: Referee) -> None:
        self.throw(self.dice_count, referee)
        self.finish(self.settle(), referee)

    @abstractmethod
    def settle(self) -> Throw:
        """Act on the dice that have just fallen, and say what they did."""

    def finish(self, throw: Throw, referee: Referee) -> None:
        self.conclude(throw, referee)
        if not self.outcome():
            self.pass_dice()

    def pass_dice(self) -> None:
        super().pass_dice()
        while not self.is_in(self.to_move):
            super().pass_dice()

    def miss(self, *working: Value) -> Throw:
        dice = counting(self.dice, [False] * len(self.dice))
        return Throw(dice, working, self.news("dice.misses"), Tone.MISS)

    def outcome(self) -> Outcome | None:
        return Outcome.by_score(self.scores, self.victory()) if max(self.scores) >= self.goal else None

    def victory(self) -> Message:
        return msg("dice.first_home")

    def only_loser(self, seat: int, reason: Message) -> Outcome:
        return Outcome.won([other for other in range(self.players) if other != seat], self.players, reason)

    def score_range(self) -> tuple[int, int]:
        return 0, self.goal

    def check_position(self) -> None:
        require(sum(score >= self.goal for score in self.scores) <= 1, "scores")


class SetRace(Race, Generic[T]):
    """The first to collect `goal` different things wins. A score is how many a seat has."""

    written_as: ClassVar[tuple[str, Field]]  # the position's field, and the kind of one thing in it

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.collected: list[tuple[T, ...]] = [()] * setup.players
        super().__init__(setup, referee)

    def hold(self, things: Iterable[T]) -> None:
        self.collected[self.to_move] = tuple(things)
        self.scores = list(map(len, self.collected))

    def attribute(self, field: str) -> str:
        return "collected" if field == self.written_as[0] else super().attribute(field)

    def fields(self) -> dict[str, Field]:
        name, thing = self.written_as
        fields = super().fields() | {name: PerSeat(Several(thing, self.goal), self.players)}
        del fields["scores"]
        return fields

    def check_position(self) -> None:
        self.scores = list(map(len, self.collected))
        are_different = all(len(set(things)) == len(things) for things in self.collected)
        require(are_different and self.scores.count(self.goal) <= 1, self.written_as[0])


class PointsRace(Race):
    """The first to collect so many points wins."""

    def at_stake(self) -> int:
        return 0

    def lanes(self) -> tuple[Lane, ...]:
        return tuple(
            Lane(seat, gauge=Gauge(score, self.goal, self.at_stake() * (seat == self.to_move)))
            for seat, score in enumerate(self.scores)
        )

    def paper(self) -> Sheet | None:
        return self.sheet()

    def victory(self) -> Message:
        return msg("dice.target_reached", points=self.goal)

    def aim(self) -> Message:
        return msg("dice.target", points=self.goal)

    def score_range(self) -> tuple[int, int]:
        return 0, MOST
