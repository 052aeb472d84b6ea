"""Pick-up sticks: a player lifts one after another, until one moves."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt, Scene, Standing
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.engine.state import State
from bonaparte_tui.games.common.placement import bad_position
from bonaparte_tui.games.mikado.common.pile import BY_NAME, CERTAIN, Pile
from bonaparte_tui.kit.sticks import STICKS, Lie, Sort, Stick
from bonaparte_tui.scenes.heap import Heap, Lying

DROP, DROPS = "drop", 3
LYING = re.compile(r"(\w+):(-?[0-9]{1,3}),(-?[0-9]{1,3}),([0-9]{1,2})")

Action: TypeAlias = Stick | str


class Mikado(State[Action]):
    discards = 0  # how many lists of `taken`, after the players' own, belong to nobody
    example = "0/3/r1:-40,25,7 g2:10,0,30 …/w1 y2 …/b1 …"

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.players = setup.players
        self.to_move = 0
        self.drops_left = DROPS
        self.taken: list[list[Stick]] = [[] for _ in range(self.players + self.discards)]
        if setup.position is None:
            self.pile = Pile.dropped(STICKS, referee.chance)
        else:
            self._read(setup.position)

    def owns(self, seat: int, sort: Sort) -> bool:
        return any(stick.sort is sort for stick in self.taken[seat])

    def score(self, seat: int) -> int:
        return sum(stick.sort.points for stick in self.taken[seat])

    def odds(self, stick: Stick) -> int:
        return self.pile.odds(stick, with_tool=self.owns(self.to_move, Sort.YELLOW))

    @property
    def may_drop(self) -> bool:
        return self.drops_left > 0 and len(self.pile.lies) > 1 and self.owns(self.to_move, Sort.WHITE)

    def actions(self) -> Sequence[Action]:
        """From the top of the heap down."""
        return [*reversed(self.pile.lies), *[DROP] * self.may_drop]

    def steady_hand(self, action: Action) -> float | None:
        return None if isinstance(action, str) or self.odds(action) == CERTAIN else self.odds(action) / CERTAIN

    def apply(self, action: Action, referee: Referee) -> None:
        seat, odds = self.to_move, self.steady_hand(action)
        if isinstance(action, str):
            self.drops_left -= 1
            self.pile = Pile.dropped(list(self.pile.lies), referee.chance)
            referee.say("mikado.drops", seat=seat)
        elif odds is None or referee.chance.tremor() < odds:
            self._take(action, referee)
        else:
            referee.say("mikado.fails", seat=seat, sort=as_object(action))
            self.pile = self.pile.disturbed(action, referee.chance)
            self._after_slip(action, referee)

    def _after_slip(self, stick: Stick, referee: Referee) -> None:
        referee.mark([str(stick)])
        self.to_move = (self.to_move + 1) % self.players

    def _announce(self, stick: Stick, referee: Referee) -> None:
        referee.say("mikado.takes", seat=self.to_move, sort=as_object(stick), points=stick.sort.points)

    def _take(self, stick: Stick, referee: Referee) -> None:
        seat, sort = self.to_move, stick.sort
        self._announce(stick, referee)
        if sort is Sort.YELLOW and not self.owns(seat, sort):
            referee.say("mikado.has_tool", seat=seat)
        self.taken[seat].append(stick)
        self.pile = self.pile.without(stick)

    def outcome(self) -> Outcome | None:
        if self.pile.lies:
            return None
        return Outcome.by_score([self.score(seat) for seat in range(self.players)], msg("mikado.empty"))

    def equipment(self) -> Counter[Stick]:
        return Counter([*self.pile.lies, *(stick for hand in self.taken for stick in hand)])

    def refusal(self, picks: Sequence[str]) -> Message | None:
        if picks[-1] == DROP:
            return msg("mikado.no_drop")
        return msg("mikado.gone") if picks[-1] in BY_NAME else None

    def _lying(self) -> tuple[Lying, ...]:
        pile = self.pile
        return tuple(Lying(stick, lie, pile.on_top_of(stick), self.odds(stick)) for stick, lie in pile.lies.items())

    def _badges(self, seat: int) -> str:
        return "★" * self.owns(seat, Sort.WHITE) + "◆" * self.owns(seat, Sort.YELLOW)

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        standings = tuple(
            Standing(msg("mikado.standing", badges=self._badges(other), points=self.score(other)))
            for other in range(self.players)
        )
        return Scene(Heap(self._lying()), standings, status=msg("mikado.status", count=len(self.pile.lies)))

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if self.may_drop:
            return Prompt(msg("mikado.pick_or_drop"), (Button(DROP, msg("mikado.drop", count=self.drops_left)),))
        return Prompt(msg("mikado.pick"))

    def position(self) -> str:
        heap = " ".join(f"{stick}:{lie.x},{lie.y},{lie.turn}" for stick, lie in self.pile.lies.items())
        return "/".join(
            [str(self.to_move), str(self.drops_left), heap, *(" ".join(map(str, hand)) for hand in self.taken)]
        )

    def _read(self, position: str) -> None:
        if not (fields := re.fullmatch(rf"([0-9])/([0-{DROPS}])/([^/]*)/(.*)", position.strip())):
            raise bad_position("error.position_form", example=self.example)
        self.to_move, self.drops_left = int(fields[1]), int(fields[2])
        hands = [hand.split() for hand in fields[4].split("/")]
        if len(hands) != len(self.taken) or self.to_move >= self.players:
            raise bad_position("error.position_players", count=self.players)
        lies = [_read_lying(entry, self.example) for entry in fields[3].split()]
        if sorted([*(name for name, _ in lies), *(name for hand in hands for name in hand)]) != sorted(BY_NAME):
            raise bad_position("mikado.not_the_set")
        self.pile = Pile({BY_NAME[name]: lie for name, lie in lies})
        self.taken = [[BY_NAME[name] for name in hand] for hand in hands]
        if self.drops_left < DROPS and any(stick.sort is Sort.WHITE for stick in self.pile.lies):
            raise bad_position("mikado.dropped_without_white")


def as_object(stick: Stick) -> Message:
    return msg(f"mikado.object.{stick.sort.name.lower()}")


def _read_lying(entry: str, example: str) -> tuple[str, Lie]:
    if not (parts := LYING.fullmatch(entry)):
        raise bad_position("error.position_form", example=example)
    lie = Lie(*map(int, parts.groups()[1:]))
    if lie != lie.on_the_table():
        raise bad_position("mikado.off_the_table", name=parts[1])
    return parts[1], lie


start = Mikado
