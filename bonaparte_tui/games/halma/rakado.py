"""Rakado: sixteen duels, one on each file, run with a die."""

from collections.abc import Mapping, Sequence
from typing import Any

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Die, Layout, Prompt, Scene
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.fields import FACE, Field, require
from bonaparte_tui.games.halma.common.pegs import Action, PegGame
from bonaparte_tui.games.halma.common.state import BOARD, SIZE
from bonaparte_tui.scenes.checkerboard import Checkerboard, Finish

SIX = 6
FORWARD = (SIZE, -SIZE)
GOALS = (range(SIZE * (SIZE - 1), SIZE * SIZE), range(SIZE))


class Rakado(PegGame):
    most_men = SIZE
    loses_equipment = True

    def set_up(self, setup: Setup) -> None:
        for side in range(2):
            for place in GOALS[1 - side]:
                self.board[place] = side + 1
        self.die = 0  # thrown and not yet played
        self.again = False  # after a six
        self.lying: tuple[Die, ...] = ()

    def across(self, side: int) -> int:
        return self.board.count(side + 1, GOALS[side].start, GOALS[side].stop)

    def on_the_way(self, side: int) -> int:
        return self.board.count(side + 1) - self.across(side)

    def moves(self) -> list[tuple[int, int]]:
        board, side = self.board, self.side
        ways = ((man, man + self.die * FORWARD[side]) for man in self.men(side))
        moves = [(man, end) for man, end in ways if end in BOARD.squares and not (board[end] and end in GOALS[side])]
        return [(man, end) for man, end in moves if board[end]] or moves

    def actions(self) -> Sequence[Action]:
        if self.outcome():
            return []
        return self.moves() if self.die else ["roll"]

    def apply(self, action: Action, referee: Referee) -> None:
        if isinstance(action, str):
            self.die = referee.chance.die()
            self.lying = (Die(self.die, fresh=True),)
            referee.show(self, Beat.THROW)
            if self.moves():
                return
            referee.say("rakado.throw_wasted", seat=self.to_move, throw=self.die)
        else:
            self._move(action, referee)
        self.again, self.lying, self.die = self.die == SIX, (Die(self.die, spent=True),), 0
        if not self.again:
            self.end_turn()

    def _move(self, way: Sequence[int], referee: Referee) -> None:
        victim = self.board[way[1]]
        self.put(way, referee)
        if victim:
            referee.say("halma.takes", seat=self.to_move, places=self.names(way[1:]))

    def outcome(self) -> Outcome | None:
        if self.on_the_way(0) and self.on_the_way(1):
            return None
        return Outcome.by_score((self.across(0), self.across(1)), msg("rakado.most_across"))

    @property
    def mid_turn(self) -> bool:
        return bool(self.die) or self.again

    def gesture(self, action: Action) -> Gesture:
        return super().gesture(action)[:1]

    def refusal(self, picks: Sequence[str]) -> Message | None:
        if picks[0] == "roll":
            return msg("rakado.move_first")
        place = BOARD.by_name.get(picks[0])
        if place is None:
            return None
        if not self.die:
            return msg("rakado.throw_first")
        if len(picks) > 1:
            return msg("rakado.straight_ahead")
        if self.board[place] != self.side + 1:
            return super().refusal(picks)
        return msg("rakado.must_take" if self._must_take else "rakado.exact_throw")

    @property
    def _must_take(self) -> bool:
        return any(self.board[end] for _, end in self.moves())

    def layout(self) -> Layout:
        goals = {BOARD.names[place]: self.colours[side] for side in range(2) for place in GOALS[side]}
        return Checkerboard(SIZE, SIZE, self.pegs(), finish=Finish.PEGS, targets=goals)

    def score(self, seat: int) -> Value:
        return msg("common.score.arrived", count=self.across(seat), goal=self.board.count(seat + 1))

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        return super().scene(seat, picks)._replace(dice=self.lying)

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if not self.die:
            return Prompt(
                msg("rakado.throw_again" if self.again else "rakado.throw"), (Button("roll", msg("common.roll")),)
            )
        text = msg("rakado.which_takes") if self._must_take else msg("rakado.which_goes", count=self.die)
        return Prompt(text, previews={BOARD.names[man]: (BOARD.names[end],) for man, end in self.moves()})

    def extra_fields(self) -> Mapping[str, Field]:
        return {"die": FACE}

    def extras(self) -> Mapping[str, Any]:
        return {"die": self.die}

    def adopt(self, values: Mapping[str, Any]) -> None:
        self.die = values.get("die", 0)
        self.lying = (Die(self.die),) if self.die else ()
        files = [[BOARD.file(man) for man in self.men(side)] for side in range(2)]
        require(all(len(set(side)) == len(side) for side in files), "men")
        require(not self.die or (self.moves() and not self.outcome()), "men", "die")


start = Rakado
