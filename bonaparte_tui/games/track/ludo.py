"""Člověče, nezlob se! A variant overrides `moves`, `may_land` or `victims`."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Colour, Die, Prompt, Scene, Standing
from bonaparte_tui.engine.state import Outcome, Setup, State
from bonaparte_tui.games.fields import FACE, Field, Number, PerSeat, Several, Word, read_fields, require, write_fields
from bonaparte_tui.games.placement import bad_position
from bonaparte_tui.games.track import board
from bonaparte_tui.games.track.board import COLOURS, LAST, MEN, RESERVE, RING, STEPS_BY_NAME

SIX = 6
TRIES = 3
WALK_PICTURES = 6  # a longer walk takes longer strides
MOST_DICE = 99
EXAMPLE = "turn=0 men=a,a,12,a4/c,c,c,25 dice=6,3"


class Move(NamedTuple):
    """From and to, in steps from the mover's start."""

    start: int
    end: int


Action: TypeAlias = Move | Literal["roll"]


class Ludo(State[Action]):
    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.players = setup.players
        self.corners = board.CORNERS[setup.players]
        self.sums_sixes = setup.options.get("sixes") == "summed"
        self.for_places = setup.switch("places")
        self.men = [[RESERVE] * MEN for _ in self.corners]
        self.to_move = 0
        self.dice: tuple[int, ...] = ()  # thrown and not yet played
        self.tries = 0  # throws for a six that have failed in this turn
        self.finished: tuple[int, ...] = ()
        self.round = 1
        self.has_thrown = False
        self.lying: tuple[Die, ...] = ()  # the last throw stays in sight after it is played
        if setup.position is not None:
            self._read(setup.position)

    # The rules

    def actions(self) -> Sequence[Action]:
        if self.is_over:
            return ()
        return ("roll",) if self.must_throw else self.moves()

    @property
    def is_over(self) -> bool:
        return len(self.finished) >= (self.players - 1 if self.for_places else 1)

    @property
    def must_throw(self) -> bool:
        return not self.dice or (self.sums_sixes and self.dice[-1] == SIX)

    @property
    def needs_six(self) -> bool:
        """Whether the mover has no man on the ring, and none at home that can move up."""
        out = [man for man in self.men[self.to_move] if man != RESERVE]
        return all(man > LAST - len(out) for man in out)

    def moves(self) -> list[Move]:
        men, count = sorted(self.men[self.to_move]), sum(self.dice)
        moves = [Move(man, man + count) for man in men if man != RESERVE and self.may_land(man + count)]
        if self.dice[0] != SIX or RESERVE not in men or not self.may_land(0):
            return moves
        if self.may_land(count - SIX):
            return [Move(RESERVE, count - SIX), *moves]
        return moves or [Move(RESERVE, 0)]

    def may_land(self, steps: int) -> bool:
        return steps <= LAST and steps not in self.men[self.to_move]

    def victims(self, steps: int) -> list[tuple[int, int]]:
        """The seat and the index of each man that the mover takes by stopping there."""
        square = board.ring_square(self.corners[self.to_move], steps)
        return [
            (seat, index)
            for seat, men in enumerate(self.men)
            if seat != self.to_move and square is not None
            for index, man in enumerate(men)
            if board.ring_square(self.corners[seat], man) == square
        ]

    def apply(self, action: Action, referee: Referee) -> None:
        if action == "roll":
            self._throw(referee)
        else:
            self._move(action, referee)

    def _throw(self, referee: Referee) -> None:
        seat, face = self.to_move, referee.chance.die()
        self.lying = (*map(Die, self.dice), Die(face, fresh=True))
        self.dice, self.has_thrown = (*self.dice, face), True
        referee.show(self, Beat.THROW)
        if face != SIX and self.needs_six and len(self.dice) == 1:
            self.tries += 1
            if self.tries == TRIES:
                referee.say("track.no_six", seat=seat)
            self._put_die_down(again=self.tries < TRIES)
            return
        self.tries = 0
        if self.must_throw:
            return
        throw = "+".join(map(str, self.dice))
        if self.moves():
            referee.say("track.throws", seat=seat, throw=throw)
        else:
            referee.say("track.no_move", seat=seat, throw=throw)
            self._put_die_down(again=face == SIX)

    def _move(self, move: Move, referee: Referee) -> None:
        seat, men = self.to_move, self.men[self.to_move]
        index = men.index(move.start)
        referee.mark([self._name(move.start), self._name(move.end)])
        if move.start == RESERVE:
            referee.say("track.enters", seat=seat)
            self._land(index, 0, referee)
        if referee.listening:
            stride = -(-(move.end - men[index]) // WALK_PICTURES) or 1
            for steps in range(0 if move.start == RESERVE else move.start + stride, move.end, stride):
                men[index] = steps
                referee.show(self, Beat.STEP)
        self._land(index, move.end, referee)
        if min(men) >= RING:
            self.finished += (seat,)
            referee.say("track.finishes", seat=seat, place=len(self.finished))
        elif move.start < RING <= move.end:
            referee.say("track.comes_home", seat=seat)
        self._put_die_down(again=self.dice[-1] == SIX and seat not in self.finished)

    def _land(self, index: int, steps: int, referee: Referee) -> None:
        self.men[self.to_move][index] = steps
        for seat, victim in self.victims(steps):
            self.men[seat][victim] = RESERVE
            referee.say("track.takes", seat=self.to_move, other_seat=seat)
            referee.mark([board.place_name(self.corners[seat], RESERVE)])

    def _put_die_down(self, *, again: bool) -> None:
        self.lying = tuple(Die(face, spent=True) for face in self.dice)
        self.dice = ()
        if again:
            return
        self.tries, self.has_thrown = 0, False
        if not self.is_over:
            waiting = [seat for seat in range(self.players) if seat not in self.finished]
            later = [seat for seat in waiting if seat > self.to_move]
            self.round += not later
            self.to_move = (later or waiting)[0]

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

    def equipment(self) -> Counter[Colour]:
        return Counter(colour for men in self._men_by_place().values() for colour in men)

    @property
    def mid_turn(self) -> bool:
        return self.has_thrown

    def key(self) -> Hashable:
        return tuple(tuple(sorted(men)) for men in self.men), self.to_move, self.dice, self.tries, self.finished

    # Moves as text and as picks

    def _name(self, steps: int) -> str:
        return board.place_name(self.corners[self.to_move], steps)

    def text(self, action: Action) -> str:
        return action if action == "roll" else f"{self._name(action.start)}-{self._name(action.end)}"

    def gesture(self, action: Action) -> Gesture:
        return (action if action == "roll" else self._name(action.start),)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        if len(picks) > 1:
            return msg("track.whole_throw")
        if picks[0] == "roll":
            return msg("track.must_move")
        if not any(picks[0] in names for names in STEPS_BY_NAME):
            return None
        if self.must_throw:
            return msg("track.throw_again_first" if self.dice else "track.throw_first")
        man = STEPS_BY_NAME[self.corners[self.to_move]].get(picks[0])
        if man is None or man not in self.men[self.to_move]:
            return msg("track.not_your_man")
        if man == RESERVE:
            return msg("track.own_man" if self.dice[0] == SIX else "track.six_enters")
        return msg("track.exact_count" if man + sum(self.dice) > LAST else "track.own_man")

    # What is seen

    def _men_by_place(self) -> dict[str, tuple[Colour, ...]]:
        places: dict[str, tuple[Colour, ...]] = {}
        # The mover goes last, so that a walking man is seen on top of those that it passes.
        for seat in sorted(range(self.players), key=lambda seat: seat == self.to_move):
            for man in sorted(self.men[seat]):
                name = board.place_name(self.corners[seat], man)
                places[name] = (*places.get(name, ()), COLOURS[self.corners[seat]])
        return places

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        return Scene(
            board.layout(self._men_by_place()),
            tuple(Standing(self._score(other), COLOURS[corner]) for other, corner in enumerate(self.corners)),
            status=msg("common.round_number", number=self.round),
            dice=self.lying,
        )

    def _score(self, seat: int) -> Message | str:
        if self.for_places and seat in self.finished:
            return msg("track.place", place=self.finished.index(seat) + 1)
        return f"{self.at_home(seat)}/{MEN}"

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if self.must_throw:
            text = msg("track.throw_again" if self.dice or (self.has_thrown and not self.tries) else "track.throw")
            if self.needs_six and not self.dice:
                text = msg("track.try_for_six", number=self.tries + 1, tries=TRIES)
            return Prompt(text, (Button("roll", msg("common.roll")),))
        moves = self.moves()
        key = "track.enter_or_move" if moves[0].start == RESERVE else "track.which_man"
        return Prompt(
            msg("track.enter" if moves[-1].start == RESERVE else key, count=sum(self.dice)),
            previews={self._name(move.start): (self._name(move.end),) for move in moves},
        )

    # The written position

    def _fields(self) -> dict[str, Field]:
        seat = Number(0, self.players - 1)
        return {
            "turn": seat,
            "men": PerSeat(Several(Word(set().union(*STEPS_BY_NAME)), MEN), self.players),
            "dice": Several(FACE, MOST_DICE if self.sums_sixes else 1),
            "tries": Number(0, TRIES - 1),
            "finished": Several(seat, self.players - 1 if self.for_places else 1),
        }

    def position(self) -> str:
        men = [
            [board.place_name(corner, man) for man in sorted(men)]
            for corner, men in zip(self.corners, self.men, strict=True)
        ]
        further = {"dice": self.dice, "tries": self.tries, "finished": self.finished}
        given = {name: value for name, value in further.items() if value}
        return write_fields(self._fields(), {"turn": self.to_move, "men": men, **given})

    def _read(self, position: str) -> None:
        values = read_fields(self._fields(), position, EXAMPLE)
        taken: set[str] = set()
        for seat, names in enumerate(values.get("men", ())):
            for index, name in enumerate(names):
                steps = STEPS_BY_NAME[self.corners[seat]].get(name)
                if steps is None:
                    raise bad_position("track.foreign_place", place=name)
                if name in taken and steps != RESERVE:
                    raise bad_position("error.position_twice", place=name)
                taken.add(name)
                self.men[seat][index] = steps
        home = tuple(seat for seat in range(self.players) if self.at_home(seat) == MEN)
        self.to_move, self.dice, self.tries = values.get("turn", 0), values.get("dice", ()), values.get("tries", 0)
        self.finished = values.get("finished", home)
        self.has_thrown, self.lying = bool(self.dice or self.tries), tuple(map(Die, self.dice))
        require(tuple(sorted(self.finished)) == home, "men", "finished")
        require(len(home) <= (self.players - 1 if self.for_places else 1), "men")
        require(self.is_over or self.to_move not in home, "turn", "men")
        require(all(face == SIX for face in self.dice[:-1]), "dice")
        require(self.must_throw or self.moves(), "men", "dice")
        require(not self.tries or (self.needs_six and not self.dice), "men", "dice", "tries")
