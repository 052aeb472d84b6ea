"""Quick Eye: heaps of sticks appear at a word, and the quickest to add them up picks first."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Self

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.race import Race
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt, Scene, Standing
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.engine.state import State
from bonaparte_tui.kit.sticks import STICKS, Sort, Stick
from bonaparte_tui.scenes.bundles import Bundle, Bundles

SHOW, REACH = "show", "race"
IN_PLAY = tuple(stick for stick in STICKS if stick.sort is not Sort.WHITE)
HEAP_SIZES = {2: 9, 3: 6, 4: 5}
SLOWNESS = 7.0  # adding up takes far longer than slapping a card


class Stage(Enum):
    READY = auto()
    COUNTING = auto()
    CLAIMING = auto()
    COUNTED = auto()


class QuickEye(State[str]):
    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.players = setup.players
        self.rounds = setup.number("rounds")
        self.size = HEAP_SIZES[self.players]
        self.to_move = 0
        self.round = 1
        self.won = [0] * self.players
        self.stage = Stage.READY
        self.sticks = referee.chance.shuffled(IN_PLAY)  # heap after heap, and then those left over
        self.owners: dict[int, int] = {}
        self.queue: list[int] = []
        self.covered = False

    def heap(self, number: int) -> list[Stick]:
        return self.sticks[number * self.size :][: self.size]

    def total(self, number: int) -> int:
        return sum(stick.sort.points for stick in self.heap(number))

    @property
    def rotation(self) -> tuple[int, ...]:
        return tuple((self.round - 1 + step) % self.players for step in range(self.players))

    @property
    def is_over(self) -> bool:
        return self.stage is Stage.COUNTED and self.round == self.rounds

    @property
    def is_interval(self) -> bool:
        return self.stage in (Stage.READY, Stage.COUNTED)

    def actions(self) -> Sequence[str]:
        if self.stage is Stage.CLAIMING:
            return [str(number + 1) for number in range(2 * self.players) if number not in self.owners]
        return [] if self.is_over else [SHOW if self.is_interval else REACH]

    def race(self) -> Race | None:
        if self.stage is not Stage.COUNTING:
            return None
        seats = self.rotation
        return Race(seats, frozenset(seats), msg("postreh.call"), to_the_last=True, slowness=SLOWNESS)

    def apply(self, action: str, referee: Referee) -> None:
        if action == SHOW:
            self._show(referee)
        elif action == REACH:
            self._line_up(referee)
        else:
            self._claim(int(action) - 1, referee)

    def _show(self, referee: Referee) -> None:
        if self.stage is Stage.COUNTED:
            self.round += 1
            self.sticks, self.owners = referee.chance.shuffled(IN_PLAY), {}
        self.stage, self.to_move = Stage.COUNTING, self.rotation[0]
        referee.say("postreh.shown", number=self.round)

    def _line_up(self, referee: Referee) -> None:
        """A real race covers the heaps, or it would pay to reach at once and count afterwards."""
        order, self.covered = referee.chance.reactions(self.rotation)
        quick = order if self.covered else ()
        self.to_move, *self.queue = *quick, *(seat for seat in self.rotation if seat not in quick)
        self.stage = Stage.CLAIMING
        referee.say("postreh.first", seat=self.to_move)

    def _claim(self, number: int, referee: Referee) -> None:
        self.owners[number] = self.to_move
        referee.say("postreh.claims", seat=self.to_move, number=number + 1)
        if self.queue:
            self.to_move = self.queue.pop(0)
            return
        self.stage, self.covered = Stage.COUNTED, False
        best = max(map(self.total, self.owners))
        for heap, seat in self.owners.items():
            if self.total(heap) == best:
                self.won[seat] += 1
                referee.say("postreh.wins", seat=seat, points=best)
                referee.mark([str(heap + 1)])

    def outcome(self) -> Outcome | None:
        return Outcome.by_score(self.won, msg("postreh.end")) if self.is_over else None

    def equipment(self) -> Counter[Stick]:
        return Counter(self.sticks)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        if picks[-1] not in [str(number + 1) for number in range(2 * self.players)]:
            return None
        return msg("postreh.taken" if self.stage is Stage.CLAIMING else "postreh.not_now")

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        unseen = self.covered or self.stage is Stage.READY
        heaps = tuple(
            Bundle(
                tuple(None if unseen else stick.sort for stick in self.heap(number)),
                self.owners.get(number),
                self.total(number) if self.stage is Stage.COUNTED else None,
            )
            for number in range(2 * self.players)
        )
        standings = tuple(Standing(msg("postreh.standing", count=count)) for count in self.won)
        return Scene(Bundles(heaps), standings, status=msg("postreh.round", number=self.round, count=self.rounds))

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if self.stage is Stage.CLAIMING:
            return Prompt(msg("postreh.claim"))
        if self.stage is Stage.COUNTING:
            return Prompt(msg("postreh.count"), (Button(REACH, msg("postreh.reach")),))
        text = msg("postreh.ready" if self.stage is Stage.READY else "postreh.again")
        return Prompt(text, (Button(SHOW, msg("postreh.show")),))

    def secrets(self, seat: int | None) -> Iterable[Value]:
        return map(str, self.sticks) if self.stage is Stage.READY else ()

    def resample(self, seat: int, chance: Chance) -> Self:
        twin = self.copy()
        if self.stage is Stage.READY:
            twin.sticks = chance.shuffled(IN_PLAY)
        return twin


start = QuickEye
