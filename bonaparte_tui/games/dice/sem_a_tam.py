"""Sem a tam: strike out one to six; a number thrown again is written back."""

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.common.fields import FACE
from bonaparte_tui.games.dice.common.desk import plain
from bonaparte_tui.games.dice.common.lists import UP
from bonaparte_tui.games.dice.common.race import SetRace
from bonaparte_tui.scenes.desk import Box, Ink, Lane, Throw, Tone


class BackAndForth(SetRace[int]):
    goal = 6
    written_as = "struck", FACE

    def settle(self) -> Throw:
        (face,), seat = self.dice, self.to_move
        self.hold(sorted({*self.collected[seat]} ^ {face}))
        if face in self.collected[seat]:
            return Throw(plain(self.dice), result=self.news("dice.strikes", number=face))
        return Throw(plain(self.dice), result=self.news("sem_a_tam.writes_back", number=face), tone=Tone.LOSS)

    def lanes(self) -> tuple[Lane, ...]:
        return tuple(
            Lane(seat, tuple(Box(face, Ink.STRUCK if face in struck else Ink.PLAIN) for face in UP))
            for seat, struck in enumerate(self.collected)
        )

    def aim(self) -> Message:
        return msg("sem_a_tam.aim.strike_all")


start = BackAndForth
