"""The stick pyre: two and two sticks crosswise, for as long as it keeps still."""

import re
from collections import Counter
from collections.abc import Sequence

from bonaparte_tui.engine.message import msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt, Scene, Standing
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.engine.state import State
from bonaparte_tui.games.common.placement import bad_position
from bonaparte_tui.games.mikado.common.pile import BY_NAME, CERTAIN
from bonaparte_tui.kit.sticks import STICKS, Stick
from bonaparte_tui.scenes.pyre import LAY, Pyre

BASE = 4
BEST_ODDS, WORST_ODDS = 96, 20  # per cent
PER_LAYER, PER_LEAN = 2, 3  # what each takes off the odds
WORST_ERROR = 2
EXAMPLE = "0/0/r1 g2 b1 r7/w1 y2 …/b2 g1 …"


class StickPyre(State[str]):
    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.players = setup.players
        self.to_move = 0
        self.lean = 0
        self.share = share = (len(STICKS) - BASE) // self.players
        if setup.position is None:
            sticks = referee.chance.shuffled(STICKS)
            self.laid = sticks[:BASE]
            self.hands = [sticks[BASE + seat * share :][:share] for seat in range(self.players)]
        else:
            self._read(setup.position)

    @property
    def odds(self) -> int:
        layers = (len(self.laid) - BASE) // 2
        return max(BEST_ODDS - PER_LAYER * layers - PER_LEAN * self.lean, WORST_ODDS)

    def actions(self) -> Sequence[str]:
        return [LAY] if all(self.hands) else []

    def steady_hand(self, action: str) -> float:
        return self.odds / CERTAIN

    def apply(self, action: str, referee: Referee) -> None:
        seat, tolerance, tremor = self.to_move, self.steady_hand(action), referee.chance.tremor()
        if tremor >= tolerance:
            referee.say("mikado_hranice.moves", seat=seat)
            self.lean //= 2
            self.to_move = (seat + 1) % self.players
            return
        error = int((WORST_ERROR + 1) * tremor / tolerance)
        self.lean += error
        self.laid.append(self.hands[seat].pop(0))
        referee.say("mikado_hranice.askew" if error else "mikado_hranice.lays", seat=seat, error=error)

    def outcome(self) -> Outcome | None:
        if all(self.hands):
            return None
        return Outcome.won([self.to_move], self.players, msg("mikado_hranice.end", seat=self.to_move))

    def equipment(self) -> Counter[Stick]:
        return Counter([*self.laid, *(stick for hand in self.hands for stick in hand)])

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        hand = tuple(stick.sort for stick in self.hands[self.to_move])
        return Scene(
            Pyre(tuple(stick.sort for stick in self.laid), hand, self.to_move, self.lean, self.odds),
            tuple(Standing(msg("mikado_hranice.standing", count=len(hand))) for hand in self.hands),
            status=msg("mikado_hranice.height", count=(len(self.laid) + 1) // 2),
        )

    def prompt(self, picks: Sequence[str]) -> Prompt:
        return Prompt(msg("mikado_hranice.prompt"), (Button(LAY, msg("mikado_hranice.lay")),))

    def position(self) -> str:
        groups = (" ".join(map(str, sticks)) for sticks in (self.laid, *self.hands))
        return "/".join([str(self.to_move), str(self.lean), *groups])

    def _read(self, position: str) -> None:
        fields = re.fullmatch(r"([0-9])/([0-9]{1,2})/(.*)", position.strip())
        if not fields or not set(fields[3].replace("/", " ").split()) <= BY_NAME.keys():
            raise bad_position("error.position_form", example=EXAMPLE)
        self.to_move, self.lean = int(fields[1]), int(fields[2])
        self.laid, *self.hands = ([BY_NAME[name] for name in group.split()] for group in fields[3].split("/"))
        if len(self.hands) != self.players or self.to_move >= self.players:
            raise bad_position("error.position_players", count=self.players)
        sticks = self.equipment()
        if (
            not len(sticks) == sticks.total() == BASE + self.share * self.players
            or any(len(hand) > self.share for hand in self.hands)
            or any(not hand for seat, hand in enumerate(self.hands) if seat != self.to_move)
        ):
            raise bad_position("mikado_hranice.not_shared")
        if self.lean > WORST_ERROR * (len(self.laid) - BASE):
            raise bad_position("mikado_hranice.too_steep")


start = StickPyre
