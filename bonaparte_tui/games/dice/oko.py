"""Oko: up to five throws, as near to 21 as one dares."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.games.common.fields import require
from bonaparte_tui.games.dice.common.desk import STOP, added, plain
from bonaparte_tui.games.dice.common.rounds import BUST, Rounds
from bonaparte_tui.games.dice.common.table import ROLL, ROLL_BUTTON
from bonaparte_tui.scenes.desk import Throw, Tone

LIMIT, THROWS = 21, 5


class TwentyOne(Rounds):
    dice_count, holds_dice = 1, THROWS - 1
    best_rank = LIMIT

    def choices(self) -> Sequence[str]:
        return (ROLL, STOP) if self.dice else (ROLL,)

    def apply(self, action: str, referee: Referee) -> None:
        if action == ROLL:
            self.throw(1, referee, beside=self.dice)
        total, dice, working = sum(self.dice), plain(self.dice), added(self.dice)
        if total > LIMIT:
            self.end_turn(BUST, Throw(dice, working, self.news("oko.too_many"), Tone.LOSS), referee, f"✗ {total}")
        elif action == STOP or total == LIMIT or len(self.dice) == THROWS:
            self.end_turn(total, Throw(dice, working, self.news("oko.stands", points=total)), referee)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        return msg("dice.throw_first") if picks[-1] == STOP else None

    def in_hand(self, picks: Sequence[str]) -> Throw:
        return Throw(plain(self.dice), added(self.dice), msg("oko.short_of", count=LIMIT - sum(self.dice)))

    def aim(self) -> Message:
        return msg("dice.aim.at_most", points=LIMIT)

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if not self.dice:
            return super().prompt(picks)
        stop = Button(STOP, msg("oko.stand_on", points=sum(self.dice)))
        return Prompt(msg("oko.roll_or_stand", count=THROWS - len(self.dice)), (ROLL_BUTTON, stop))

    def check_position(self) -> None:
        super().check_position()
        require(sum(self.dice) < LIMIT, "dice")


start = TwentyOne
