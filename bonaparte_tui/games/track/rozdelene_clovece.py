"""Split Ludo: a throw is shared among the men, one part at a time."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.fields import Field, Number, Several, Word, require
from bonaparte_tui.games.track.clovece_bez_vyhazovani import Peaceful
from bonaparte_tui.games.track.common.board import ARM, LAST, MEN, RESERVE, RING
from bonaparte_tui.games.track.common.throwing import SIX, Move

DUE, TAKEN = "due", "taken"


def _parts(waiting: frozenset[int], occupied: frozenset[int], count: int) -> Iterator[Move]:
    """The parts of `count` after which the other waiting men can go the rest."""
    for man in sorted(waiting):
        for end in range(man + 1, min(man + count, LAST) + 1):
            rest = count - (end - man)
            if end not in occupied and (not rest or any(_parts(waiting - {man}, occupied - {man} | {end}, rest))):
                yield Move(man, end)


class Split(Peaceful):
    def __init__(self, setup: Setup, referee: Referee) -> None:
        super().__init__(setup, referee)
        self.one_bonus_a_turn = setup.revision < 2

    def _set_up(self) -> None:
        self.used = 0  # of the throw
        self.moved: tuple[int, ...] = ()  # where the men stand that have had their part
        self.bonus = ""  # the throw for stopping on another's start

    @property
    def left(self) -> int:
        return self.dice[0] - self.used

    def moves(self) -> list[Move]:
        own, origin = self.men[self.side], ARM * self.corners[self.side]
        squares = (self.square(seat, man) for seat, men in enumerate(self.men) for man in men)
        occupied = frozenset([*own, *((square - origin) % RING for square in squares if square is not None)])
        may_enter = self.left == SIX and RESERVE in own and 0 not in occupied
        waiting = frozenset(own) - {RESERVE, *self.moved}
        return [Move(RESERVE, 0)] * may_enter + [*_parts(waiting, occupied, self.left)]

    def _move(self, move: Move, referee: Referee) -> None:
        self._walk(move, referee)
        self.used += SIX if move.start == RESERVE else move.end - move.start
        self.moved = tuple(sorted((*self.moved, move.end)))
        starts = [ARM * corner for corner in self.corners]
        may_earn = not self.bonus or (self.bonus == TAKEN and not self.one_bonus_a_turn)
        if move.end and self.square(self.side, move.end) in starts and may_earn:
            self.bonus = DUE
            referee.say("rozdelene_clovece.earns_throw", seat=self.to_move)
        if not self.left or self.side in self.finished:
            self.used, self.moved = 0, ()
            self._put_die_down(again=self.dice == (SIX,) and self.side not in self.finished)

    def _put_die_down(self, *, again: bool) -> None:
        if self.bonus == DUE and not again and self.side not in self.finished:
            self.bonus, again = TAKEN, True
        super()._put_die_down(again=again)

    def _pass_turn(self) -> None:
        self.bonus = ""
        super()._pass_turn()

    def _call_to_throw(self) -> Message:
        after_six = any(die.face == SIX for die in self.lying)
        return (
            msg("rozdelene_clovece.bonus_throw") if self.bonus == TAKEN and not after_six else super()._call_to_throw()
        )

    def _question(self, moves: Sequence[Move]) -> Message:
        if moves[0].start == RESERVE:
            return msg("track.enter" if len(moves) == 1 else "rozdelene_clovece.enter_or_share")
        return msg("rozdelene_clovece.share_rest" if self.used else "rozdelene_clovece.share", count=self.left)

    def _why_not(self, picks: Sequence[str]) -> Message | None:
        man, end = (self.places(self.side).get(pick) for pick in (picks[0], picks[-1]))
        if man is None or man not in self.men[self.side]:
            return msg("track.not_your_man")
        if man == RESERVE:
            return msg((self.left == SIX and self.obstacle(RESERVE, 0)) or "rozdelene_clovece.whole_six")
        if man in self.moved:
            return msg("rozdelene_clovece.moved_already")
        if len(picks) > 1 and (end is None or not man < end <= man + self.left):
            return msg("rozdelene_clovece.too_far", count=self.left)
        return msg((end is not None and end != man and self.obstacle(man, end)) or "rozdelene_clovece.all_or_none")

    def key(self) -> Hashable:
        return super().key(), self.used, self.moved, self.bonus

    def _fields(self) -> dict[str, Field]:
        names = {name for seat in range(self.players) for name in self.places(seat)}
        own: dict[str, Field] = {"used": Number(0, 5), "moved": Several(Word(names), MEN), "bonus": Word((DUE, TAKEN))}
        return super()._fields() | own

    def _values(self) -> dict[str, Any]:
        own = {"used": self.used, "moved": tuple(map(self.name, self.moved)), "bonus": self.bonus}
        return super()._values() | own

    def _read(self, values: dict[str, Any]) -> None:
        super()._read(values)
        self.used, self.bonus = values.get("used", 0), values.get("bonus", "")
        self.moved = tuple(sorted({self.places(self.side).get(name, RESERVE) for name in values.get("moved", ())}))
        require(all(man > 0 and man in self.men[self.side] for man in self.moved), "men", "moved")
        require(0 < len(self.moved) <= self.used < sum(self.dice) or not (self.used or self.moved), "used", "moved")


start = Split
