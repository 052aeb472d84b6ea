"""Malá-velká: guess whether three dice make a small sum or a big one; a wrong guess costs a man."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.dice.common.desk import MEN, added, men, plain
from bonaparte_tui.games.dice.common.rounds import Rounds
from bonaparte_tui.scenes.desk import Lane, Throw, Tone

SMALL, BIG = "small", "big"


class SmallOrBig(Rounds):
    """A score is the men that a player has left to stake."""

    dice_count = 3
    opening_score = MEN

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.small = setup.number("small")
        super().__init__(setup, referee)

    def is_in(self, seat: int) -> bool:
        return self.scores[seat] > 0

    def choices(self) -> Sequence[str]:
        return SMALL, BIG

    def apply(self, action: str, referee: Referee) -> None:
        referee.say("dice.guesses", seat=self.to_move, guess=msg(f"dice.guess.{action}"))
        self.throw(self.dice_count, referee)
        fallen = SMALL if sum(self.dice) <= self.small else BIG
        working = (*added(self.dice), msg("mala_velka.which_is", guess=msg(f"dice.guess.{fallen}")))
        if action == fallen:
            self.end_turn(0, Throw(plain(self.dice), working, self.news("dice.right")), referee, "✓")
        else:
            self.end_turn(
                -1, Throw(plain(self.dice), working, self.news("mala_velka.loses_man"), Tone.LOSS), referee, "✗"
            )

    def result(self) -> Outcome:
        return (
            Outcome.by_score(self.scores, msg("mala_velka.most_men")) if len(self.seats_in()) > 1 else super().result()
        )

    def lanes(self) -> tuple[Lane, ...]:
        return tuple(Lane(seat, men(count, MEN), note=count) for seat, count in enumerate(self.scores))

    def aim(self) -> Message:
        return msg("mala_velka.aim.keep_men")

    def prompt(self, picks: Sequence[str]) -> Prompt:
        small, big = msg("mala_velka.small_sums", high=self.small), msg("mala_velka.big_sums", low=self.small + 1)
        return Prompt(msg("mala_velka.small_or_big"), (Button(SMALL, small), Button(BIG, big)))

    def score_range(self) -> tuple[int, int]:
        return 0, MEN


start = SmallOrBig
