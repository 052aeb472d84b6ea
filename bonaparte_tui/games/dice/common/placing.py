"""Games in which the player decides where one die's number is written."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from typing import ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.dice.common.combinations import Faces
from bonaparte_tui.games.dice.common.rounds import Rounds
from bonaparte_tui.games.dice.common.table import ROLL


def with_one(values: Faces, place: int, value: int) -> Faces:
    return (*values[:place], value, *values[place + 1 :])


class OneDieToPlace(Rounds):
    """A die is thrown and written into a free place; the last place needs no choosing."""

    dice_count = holds_dice = 1
    places: ClassVar[Collection[str]]
    which_place: ClassVar[str]  # this and the next are keys of messages
    place_taken: ClassVar[str]

    @abstractmethod
    def free(self) -> list[str]: ...

    @abstractmethod
    def write(self, action: str, referee: Referee) -> None: ...

    def choices(self) -> Sequence[str]:
        return self.free() if self.dice else (ROLL,)

    def apply(self, action: str, referee: Referee) -> None:
        if action == ROLL:
            self.throw(1, referee)
            if len(self.free()) > 1:
                return
            (action,) = self.free()
        self.write(action, referee)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        if picks[-1] == ROLL:
            return msg("dice.place_first")
        return msg(self.place_taken if self.dice else "dice.throw_first") if picks[-1] in self.places else None

    def request(self) -> Message:
        return msg(self.which_place, face=self.dice[0]) if self.dice else super().request()
