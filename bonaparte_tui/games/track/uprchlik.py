"""The Fugitive: only a fifth man, who runs the wrong way round, sends anybody back."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.games.common.fields import Field, Number, PerSeat, Several, require
from bonaparte_tui.games.track.clovece_nezlob_se import Ludo
from bonaparte_tui.games.track.common.board import COLOURS, MEN, RING
from bonaparte_tui.games.track.common.throwing import Move, strides
from bonaparte_tui.scenes.track import Man

FLIGHT = "f"
OPPOSITE = RING // 2  # the opponent's start, in either side's steps
BUTTONS = {"": Button("man", msg("uprchlik.man")), FLIGHT: Button("fugitive", msg("uprchlik.fugitive"))}


class Fugitive(Ludo):
    def _set_up(self) -> None:
        self.fugitives = [[OPPOSITE], [OPPOSITE]]  # by owner, in steps from the owner's start

    def room(self, square: int) -> int:
        return MEN

    def may_meet(self, square: int, seat: int, other: int) -> bool:
        return True

    @property
    def needs_six(self) -> bool:
        return not self.fugitives[self.side] and super().needs_six

    def moves(self) -> list[Move]:
        starts = sorted(set(self.fugitives[self.side]))
        return [*super().moves(), *(Move(start, (start - sum(self.dice)) % RING, FLIGHT) for start in starts)]

    def _takes_at_end(self, move: Move) -> bool:
        prey = self.men if move.prefix == FLIGHT else self.fugitives
        return move.end < RING and (move.end + OPPOSITE) % RING in prey[1 - self.side]

    def _walk(self, move: Move, referee: Referee) -> None:
        if move.prefix != FLIGHT:
            super()._walk(move, referee)
            return
        own, other = self.fugitives[self.side], 1 - self.side
        index = own.index(move.start)
        for gone in strides(sum(self.dice)):
            own[index] = (move.start - gone) % RING
            referee.show(self, Beat.STEP)
        own[index] = move.end
        for victim, man in enumerate(self.men[other]):
            if self.square(other, man) == self.square(self.side, move.end):
                self._take(other, victim, referee)
                referee.mark([self.place_name(other, self.men[other][victim])])

    def _land(self, index: int, steps: int, referee: Referee) -> None:
        super()._land(index, steps, referee)
        theirs, met = self.fugitives[1 - self.side], (steps + OPPOSITE) % RING
        while steps < RING and met in theirs:
            theirs.remove(met)
            self.fugitives[self.side].append(OPPOSITE)
            referee.say("uprchlik.wins_fugitive", seat=self.to_move)
            referee.mark([self.name(OPPOSITE)])

    def _second_pick(self, move: Move) -> str:
        return BUTTONS[move.prefix].pick

    def picks_in(self, text: str) -> Sequence[str]:
        return super().picks_in(text.removeprefix(FLIGHT))

    def prompt(self, picks: Sequence[str]) -> Prompt:
        return Prompt(msg("uprchlik.man_or_fugitive"), tuple(BUTTONS.values())) if picks else super().prompt(picks)

    def _question(self, moves: Sequence[Move]) -> Message:
        if moves[-1].prefix != FLIGHT:
            return super()._question(moves)
        return msg("uprchlik.flee" if moves[0].prefix == FLIGHT else "uprchlik.move_or_flee", count=sum(self.dice))

    def _men_shown(self) -> Iterator[tuple[str, Man]]:
        yield from super()._men_shown()
        for seat, places in enumerate(self.fugitives):
            fugitive = Man(COLOURS[self.corners[seat]], is_fugitive=True)
            yield from ((self.place_name(seat, steps), fugitive) for steps in sorted(places))

    def _score(self, seat: int) -> Message | str:
        count = f"{'★' * len(self.fugitives[seat])} {self.at_home(seat)}".strip()
        return msg("common.score.home", count=count, goal=MEN)

    def key(self) -> Hashable:
        return super().key(), tuple(tuple(sorted(places)) for places in self.fugitives)

    def _fields(self) -> dict[str, Field]:
        return super()._fields() | {"fugitives": PerSeat(Several(Number(0, RING - 1), 2), self.players)}

    def _values(self) -> dict[str, Any]:
        squares = [[self.square(seat, steps) for steps in sorted(own)] for seat, own in enumerate(self.fugitives)]
        return super()._values() | {"fugitives": squares}

    def _read(self, values: dict[str, Any]) -> None:
        super()._read(values)
        for seat, squares in enumerate(values.get("fugitives", ())):
            self.fugitives[seat] = [self.places(seat)[str(square)] for square in squares]
        require(sum(map(len, self.fugitives)) == 2, "fugitives")


start = Fugitive
