"""Generál: three throws become the digits of a number, and 666 wins at once."""

from collections.abc import Sequence
from dataclasses import replace

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Die
from bonaparte_tui.games.common.fields import Field, Number, Several, require
from bonaparte_tui.games.dice.common.combinations import Faces
from bonaparte_tui.games.dice.common.desk import added
from bonaparte_tui.games.dice.common.placing import OneDieToPlace, with_one
from bonaparte_tui.scenes.desk import Throw
from bonaparte_tui.scenes.tray import VACANT

PLACES = {"hundreds": 100, "tens": 10, "units": 1}
NO_DIGITS, SIXES = (0, 0, 0), (6, 6, 6)


class General(OneDieToPlace):
    places = PLACES
    which_place, place_taken = "general.which_place", "general.place_taken"
    digits: Faces = NO_DIGITS

    def free(self) -> list[str]:
        return [place for place, digit in zip(PLACES, self.digits, strict=True) if not digit]

    def write(self, action: str, referee: Referee) -> None:
        self.digits = with_one(self.digits, list(PLACES).index(action), self.dice[0])
        referee.say("general.places", seat=self.to_move, face=self.dice[0], place=msg(f"general.onto.{action}"))
        self.dice = ()
        if self.free():
            return
        number = int("".join(map(str, self.digits)))
        throw = replace(self.in_hand(()), result=self.news("dice.banks", points=number))
        if self.digits == SIXES:
            self.write_down(number)
            self.conclude(throw, referee)
        else:
            self.digits = NO_DIGITS
            self.end_turn(number, throw, referee)

    def outcome(self) -> Outcome | None:
        if self.digits == SIXES:
            return Outcome((self.to_move,), tuple(self.scores), self.news("general.general"))
        return super().outcome()

    @property
    def mid_turn(self) -> bool:
        return bool(self.dice) or self.digits not in (NO_DIGITS, SIXES)

    def in_hand(self, picks: Sequence[str]) -> Throw:
        placed = dict(zip(PLACES, self.digits, strict=True))
        dice = [Die(digit or VACANT, None if digit else place) for place, digit in placed.items()]
        dice.append(Die(self.dice[0], fresh=bool(self.tumbling)) if self.dice else Die(VACANT))
        captions = (*(msg(f"general.place.{place}") for place in PLACES), msg("general.to_place") if self.dice else "")
        number = msg("dice.label", text=" ".join(str(digit or "_") for digit in self.digits))
        terms = [digit * PLACES[place] for place, digit in placed.items()]
        return Throw(tuple(dice), () if self.free() else added(terms), number, captions=captions)

    def rolling(self) -> Throw:
        return self.in_hand(())

    def aim(self) -> Message:
        return msg("general.aim.general")

    def fields(self) -> dict[str, Field]:
        return super().fields() | {"digits": Several(Number(0, 6), len(PLACES))}

    def check_position(self) -> None:
        require(len(self.digits) == len(PLACES), "digits")
        require(len(self.free()) > len(self.dice) or (self.digits == SIXES and not self.dice), "digits", "dice")
        super().check_position()


start = General
