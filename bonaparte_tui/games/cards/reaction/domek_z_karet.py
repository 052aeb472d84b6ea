"""House of Cards: each pair or floor is a steady hand step, and whoever brings the house down loses."""

from collections import Counter
from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Prompt, Scene, Standing
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.engine.state import State
from bonaparte_tui.games.common.fields import Field, Number, Several, Switch, Word, read_fields, require, write_fields
from bonaparte_tui.scenes.house import PARTS, House, Part

CARDS = 32
# In thousandths. A floor is as hard as a pair of the storey under it.
STOREY_ODDS = (990, 950, 870, 750, 600)
WOBBLE_COST, MOST_WOBBLES = 10, 30
CLOSE_CALL = 0.8  # the share of the odds beyond which a hand that succeeds still shakes the house
BY_NAME = {str(part): part for part in PARTS}
EXAMPLE = "turn=0 built=a1,b1,ab1 wobbles=0"


class HouseOfCards(State[Part]):
    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.players, self.to_move = setup.players, 0
        self.unbuild = setup.switch("unbuild")
        self.built: frozenset[Part] = frozenset()
        self.wobbles = 0
        self.taking_down = self.has_fallen = False
        if setup.position is not None:
            self._read(setup.position)

    @property
    def cards_used(self) -> int:
        return sum(part.cards for part in self.built)

    def _buildable(self) -> list[Part]:
        left = CARDS - self.cards_used
        return [part for part in PARTS if part not in self.built and part.cards <= left and part.rests_on <= self.built]

    def _is_free(self, part: Part) -> bool:
        return not any(part in other.rests_on for other in self.built)

    def actions(self) -> list[Part]:
        if self.has_fallen:
            return []
        return (
            [part for part in PARTS if part in self.built and self._is_free(part)]
            if self.taking_down
            else self._buildable()
        )

    def steady_hand(self, action: Part) -> float:
        return (STOREY_ODDS[action.storey] - WOBBLE_COST * self.wobbles) / 1000

    def apply(self, action: Part, referee: Referee) -> None:
        seat, odds, tremor = self.to_move, self.steady_hand(action), referee.chance.tremor()
        referee.mark([str(action)])
        if tremor >= odds:
            referee.say("domek_z_karet.knocks_down", seat=seat)
            referee.show(self, Beat.STEP)
            self.has_fallen = True
            return
        self.built ^= {action}
        doing = "takes" if self.taking_down else "lays" if action.is_floor else "leans"
        referee.say(f"domek_z_karet.{doing}", seat=seat, place=str(action))
        if tremor >= CLOSE_CALL * odds and self.wobbles < MOST_WOBBLES:
            self.wobbles += 1
            referee.say("domek_z_karet.shakes")
        if self.unbuild and not self.taking_down and not self._buildable():
            self.taking_down = True
            referee.say("domek_z_karet.now_down")
        self.to_move = (seat + 1) % self.players

    def outcome(self) -> Outcome | None:
        if self.actions():
            return None
        if self.has_fallen:
            others = [seat for seat in range(self.players) if seat != self.to_move]
            return Outcome.won(others, self.players, msg("domek_z_karet.knocks_down", seat=self.to_move))
        reason = msg("domek_z_karet.taken_down" if self.taking_down else "domek_z_karet.stands")
        return Outcome.won(range(self.players), self.players, reason)

    def equipment(self) -> Counter[str]:
        return Counter(card=max(self.cards_used, CARDS))

    def refusal(self, picks: Sequence[str]) -> Message | None:
        part = BY_NAME.get(picks[-1])
        if part is None:
            return None
        if self.taking_down:
            return msg("domek_z_karet.carries") if part in self.built else None
        if part in self.built:
            return msg("common.occupied", place=picks[-1])
        return msg("domek_z_karet.one_left" if part.rests_on <= self.built else "domek_z_karet.no_support")

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        odds = {part: round(100 * self.steady_hand(part)) for part in self.actions()}
        notes = (
            msg("domek_z_karet.left", count=CARDS - self.cards_used),
            msg("domek_z_karet.wobbles", count=self.wobbles),
        )
        return Scene(House(self.built, odds, self.has_fallen), (Standing(),) * self.players, notes=notes)

    def prompt(self, picks: Sequence[str]) -> Prompt:
        return Prompt(msg("domek_z_karet.ask_take" if self.taking_down else "domek_z_karet.ask_build"))

    def _fields(self) -> dict[str, Field]:
        built = Several(Word(BY_NAME), len(PARTS))
        turn, wobbles = Number(0, self.players - 1), Number(0, MOST_WOBBLES)
        return {"turn": turn, "built": built, "wobbles": wobbles, "down": Switch(), "fallen": Switch()}

    def position(self) -> str:
        built = [str(part) for part in PARTS if part in self.built]
        switches = {name: True for name, holds in (("down", self.taking_down), ("fallen", self.has_fallen)) if holds}
        return write_fields(self._fields(), {"turn": self.to_move, "built": built, "wobbles": self.wobbles, **switches})

    def _read(self, position: str) -> None:
        values = read_fields(self._fields(), position, EXAMPLE)
        self.to_move, self.wobbles = values.get("turn", 0), values.get("wobbles", 0)
        self.built = frozenset(BY_NAME[name] for name in values.get("built", ()))
        self.has_fallen = values.get("fallen", False)
        require(self.cards_used <= CARDS and all(part.rests_on <= self.built for part in self.built), "built")
        require(self.unbuild or not values.get("down"), "down")
        self.taking_down = values.get("down", False) or (self.unbuild and not self._buildable())


start = HouseOfCards
