"""Člověče, nezlob se! A variant overrides `obstacle`, `room`, `may_meet` or `moves`."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Scene, Standing
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.fields import (
    FACE,
    Field,
    Number,
    PerSeat,
    Several,
    Word,
    read_fields,
    require,
    write_fields,
)
from bonaparte_tui.games.common.placement import bad_position
from bonaparte_tui.games.track.common import board
from bonaparte_tui.games.track.common.board import COLOURS, LAST, MEN, RESERVE, RING
from bonaparte_tui.games.track.common.throwing import MOST_DICE, SIX, TRIES, Move, Throwing, strides
from bonaparte_tui.scenes.track import Man

EXAMPLE = "turn=0 men=a,a,12,a4/c,c,c,25 dice=6,3"


class Ludo(Throwing):
    """A man's place is its steps from its own start; places off the board are below zero."""

    squares = board.SQUARES

    def __init__(self, setup: Setup, referee: Referee) -> None:
        super().__init__(setup)
        self.corners: tuple[int, ...] = board.CORNERS[setup.players]
        self.for_places = setup.switch("places")
        self.men = [[RESERVE] * MEN for _ in self.corners]
        self.finished: tuple[int, ...] = ()
        self._set_up()
        if setup.position is not None:
            self._read(read_fields(self._fields(), setup.position, EXAMPLE))
            self._resume()

    def _set_up(self) -> None:
        """A variant's further state."""

    # Where a man may go

    @property
    def side(self) -> int:
        """The seat whose men the mover plays."""
        return self.to_move

    @property
    def needs_six(self) -> bool:
        out = [man for man in self.men[self.side] if man >= 0]
        return all(man > LAST - len(out) for man in out)

    def square(self, seat: int, steps: int) -> int | None:
        return board.ring_square(self.corners[seat], steps)

    def room(self, square: int) -> int:
        """How many men of one colour a square of the ring holds."""
        return 1

    def may_meet(self, square: int, seat: int, other: int) -> bool:
        """Whether men of two seats stand on the square in peace."""
        return False

    def obstacle(self, start: int, end: int) -> str | None:
        """The key of the refusal, if a rule forbids that move."""
        if end > LAST:
            return "track.exact_count"
        square = self.square(self.side, end)
        return (
            "track.own_man" if self.men[self.side].count(end) >= (1 if square is None else self.room(square)) else None
        )

    def moves(self) -> list[Move]:
        men, count = sorted(set(self.men[self.side])), sum(self.dice)
        moves = [Move(man, man + count) for man in men if man >= 0 and not self.obstacle(man, man + count)]
        if self.dice[0] != SIX or RESERVE not in men or self.obstacle(RESERVE, 0):
            return moves
        if not self.obstacle(0, count - SIX):
            return [Move(RESERVE, count - SIX), *moves]
        return moves or [Move(RESERVE, 0)]

    def victims(self, steps: int) -> list[tuple[int, int]]:
        """The seat and the index of each man that the mover takes by stopping there."""
        square = self.square(self.side, steps)
        return [
            (seat, index)
            for seat, men in enumerate(self.men)
            if seat != self.side and square is not None and not self.may_meet(square, self.side, seat)
            for index, man in enumerate(men)
            if self.square(seat, man) == square
        ]

    def _takes_at_end(self, move: Move) -> bool:
        return bool(self.victims(move.end))

    # What a move does

    def _move(self, move: Move, referee: Referee) -> None:
        self._walk(move, referee)
        self._put_die_down(again=self.dice[-1] == SIX and self.to_move in self._seats_playing())

    def _walk(self, move: Move, referee: Referee) -> None:
        side, men = self.side, self.men[self.side]
        index, start = men.index(move.start), max(move.start, 0)
        if move.start == RESERVE:
            referee.say("track.enters", seat=self.to_move)
            self._land(index, 0, referee)
        if move.end:
            if referee.listening:
                for gone in [0] * (move.start == RESERVE) + [*strides(move.end - start)]:
                    men[index] = start + gone
                    referee.show(self, Beat.STEP)
            self._land(index, move.end, referee)
        if min(men) >= RING:
            self.finished += (side,)
            self._tell_finish(side, referee)
        elif move.start < RING <= men[index]:
            referee.say("track.comes_home", seat=self.to_move)

    def _tell_finish(self, seat: int, referee: Referee) -> None:
        referee.say("track.finishes", seat=seat, place=len(self.finished))

    def _land(self, index: int, steps: int, referee: Referee) -> None:
        self.men[self.side][index] = steps
        for seat, victim in self.victims(steps):
            self._take(seat, victim, referee)
            referee.mark([self.place_name(seat, self.men[seat][victim])])

    def _take(self, seat: int, index: int, referee: Referee) -> None:
        self.men[seat][index] = RESERVE
        referee.say("track.takes", seat=self.to_move, other_seat=seat)

    # The end

    @property
    def finishers_needed(self) -> int:
        return self.players - 1 if self.for_places else 1

    @property
    def is_over(self) -> bool:
        return len(self.finished) >= self.finishers_needed

    def _seats_playing(self) -> Sequence[int]:
        return [seat for seat in range(self.players) if seat not in self.finished]

    def at_home(self, seat: int) -> int:
        return sum(man >= RING for man in self.men[seat])

    def outcome(self) -> Outcome | None:
        if not self.is_over:
            return None
        seats, winner = range(self.players), self.finished[0]
        if not self.for_places:
            return Outcome((winner,), tuple(map(self.at_home, seats)), msg("track.all_home"))
        order = (*self.finished, *(seat for seat in seats if seat not in self.finished))
        beaten = tuple(self.players - 1 - order.index(seat) for seat in seats)
        return Outcome((winner,), beaten, msg("track.order", seats=order))

    def equipment(self) -> Counter[str]:
        return Counter("fugitive" if man.is_fugitive else man.colour for _, man in self._men_shown())

    def key(self) -> Hashable:
        return tuple(tuple(sorted(men)) for men in self.men), self.to_move, self.dice, self.tries, self.finished

    # What is seen and said

    def place_name(self, seat: int, steps: int) -> str:
        return board.place_name(self.corners[seat], steps)

    def places(self, seat: int) -> dict[str, int]:
        """Every place where a man of `seat` can be, by its name."""
        return {self.place_name(seat, steps): steps for steps in range(RESERVE, LAST + 1)}

    def name(self, place: int) -> str:
        return self.place_name(self.side, place)

    def _why_not(self, picks: Sequence[str]) -> Message | None:
        man = self.places(self.side).get(picks[0])
        if len(picks) > 1:
            return msg("track.whole_throw")
        if man is None or man not in self.men[self.side]:
            return msg("track.not_your_man")
        if man >= 0:
            return msg(self.obstacle(man, man + sum(self.dice)) or self._duty())
        if self.dice[0] != SIX:
            return msg("track.six_enters")
        return msg(self.obstacle(RESERVE, 0) or self.obstacle(0, sum(self.dice) - SIX) or self._duty())

    def _duty(self) -> str:
        """The key of the refusal of a move that only has to give way to another."""
        return "track.whole_throw"

    def _question(self, moves: Sequence[Move]) -> Message:
        key = "track.enter_or_move" if moves[0].start == RESERVE else "track.which_man"
        return msg("track.enter" if moves[-1].start == RESERVE else key, count=sum(self.dice))

    def _men_shown(self) -> Iterator[tuple[str, Man]]:
        for seat, men in enumerate(self.men):
            yield from ((self.place_name(seat, man), Man(COLOURS[self.corners[seat]])) for man in sorted(men))

    def _walls(self) -> tuple[str, ...]:
        return ()

    def _notes(self) -> tuple[Message, ...]:
        return ()

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        targets = (
            () if self.must_throw else tuple(self.name(move.end) for move in self.moves() if self._takes_at_end(move))
        )
        return Scene(
            replace(board.layout(self.squares, self._men_shown()), walls=self._walls(), targets=targets),
            tuple(Standing(self._score(other), COLOURS[corner]) for other, corner in enumerate(self.corners)),
            status=msg("common.round_number", number=self.round),
            notes=self._notes(),
            dice=self.lying,
        )

    def _score(self, seat: int) -> Message | str:
        if self.for_places and seat in self.finished:
            return msg("track.place", place=self.finished.index(seat) + 1)
        return msg("common.score.home", count=self.at_home(seat), goal=MEN)

    # The written position

    def _fields(self) -> dict[str, Field]:
        seat = Number(0, self.players - 1)
        names = {name for side in range(self.players) for name in self.places(side)}
        return {
            "turn": seat,
            "men": PerSeat(Several(Word(names), MEN), self.players),
            "dice": Several(FACE, MOST_DICE if self.sums_sixes else 1),
            "tries": Number(0, TRIES - 1),
            "finished": Several(seat, self.finishers_needed),
        }

    def _values(self) -> dict[str, Any]:
        """Beside the turn and the men. They are written only when they hold something."""
        return {"dice": self.dice, "tries": self.tries, "finished": self.finished}

    def position(self) -> str:
        men = [[self.place_name(seat, man) for man in sorted(men)] for seat, men in enumerate(self.men)]
        given = {name: value for name, value in self._values().items() if value}
        return write_fields(self._fields(), {"turn": self.to_move, "men": men, **given})

    def _read(self, values: dict[str, Any]) -> None:
        for seat, names in enumerate(values.get("men", ())):
            for index, name in enumerate(names):
                if name not in self.places(seat):
                    raise bad_position("track.foreign_place", place=name)
                self.men[seat][index] = self.places(seat)[name]
        for seat, men in enumerate(self.men):
            for man in men:
                if man >= 0 and self._is_crowded(seat, man):
                    raise bad_position("error.position_twice", place=self.place_name(seat, man))
        home = tuple(seat for seat in range(self.players) if self.at_home(seat) == MEN)
        self.to_move, self.dice, self.tries = values.get("turn", 0), values.get("dice", ()), values.get("tries", 0)
        self.finished = values.get("finished", home)
        require(tuple(sorted(self.finished)) == home, "men", "finished")
        require(len(home) <= self.finishers_needed, "men")
        require(self.is_over or self.to_move in self._seats_playing(), "turn", "men")

    def _is_crowded(self, seat: int, man: int) -> bool:
        square, count = self.square(seat, man), self.men[seat].count(man)
        if square is None:
            return count > 1
        here = {other for other, men in enumerate(self.men) for steps in men if self.square(other, steps) == square}
        return count > self.room(square) or not all(self.may_meet(square, seat, other) for other in here - {seat})


start = Ludo
