"""Atlanta nahoru dolů: the first player calls whether the most points win or the fewest pips."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.games.common.fields import Field, Word, require
from bonaparte_tui.games.dice.atlanta import Atlanta, points_of
from bonaparte_tui.games.dice.common.combinations import Faces
from bonaparte_tui.games.dice.common.desk import plain
from bonaparte_tui.games.dice.common.rethrows import Hand, Rethrowing
from bonaparte_tui.scenes.desk import Throw

UP, DOWN = "up", "down"


class AtlantaUpOrDown(Rethrowing):
    dice_count = holds_dice = Atlanta.dice_count
    rounds = Atlanta.rounds
    call = ""

    def rate(self, dice: Faces) -> Hand:
        return super().rate(dice) if self.lowest_wins else points_of(dice)

    def choices(self) -> Sequence[str]:
        return (UP, DOWN) if self.dice and not self.call else super().choices()

    def apply(self, action: str, referee: Referee) -> None:
        if action in (UP, DOWN):
            self.call, self.lowest_wins = action, action == DOWN
            referee.say(
                "atlanta_nahoru_dolu.calls_down" if self.lowest_wins else "atlanta_nahoru_dolu.calls_up",
                seat=self.to_move,
            )
        else:
            super().apply(action, referee)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        if self.dice and not self.call:
            return msg("atlanta_nahoru_dolu.call_first")
        return msg("atlanta_nahoru_dolu.called_once") if picks[-1] in (UP, DOWN) else super().refusal(picks)

    def in_hand(self, picks: Sequence[str]) -> Throw:
        if self.call:
            return super().in_hand(picks)
        return Throw(
            plain(self.dice),
            (msg("atlanta_nahoru_dolu.both_ways", up=self.rate(self.dice).points, down=sum(self.dice)),),
        )

    @property
    def topic(self) -> str:
        return self.call

    def aim(self) -> Message:
        if not self.call:
            return msg("atlanta_nahoru_dolu.aim.uncalled")
        return super().aim() if self.lowest_wins else msg("atlanta.aim.atlanta")

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if self.call or not self.dice:
            return super().prompt(picks)
        return Prompt(
            msg("atlanta_nahoru_dolu.up_or_down"),
            (Button(UP, msg("atlanta_nahoru_dolu.up")), Button(DOWN, msg("atlanta_nahoru_dolu.down"))),
        )

    def fields(self) -> dict[str, Field]:
        return super().fields() | {"call": Word((UP, DOWN))}

    def check_position(self) -> None:
        super().check_position()
        self.lowest_wins = self.call == DOWN
        is_opening = (self.round, self.to_move) == (1, 0)
        require(self.throws or not is_opening if self.call else is_opening and self.throws <= 1, "call")


start = AtlantaUpOrDown
